// Ask for the whole PDF to be preflighted once editing pauses.
import { ask } from "./api.js";
import { byId, counted } from "./dom.js";

const PAUSE_MS = 1500;

function say(text, tone = "") {
  Object.assign(byId("preflight"), { textContent: text, className: tone });
}

export class Preflight {
  #pause;
  #checked = {}; // the last request that was answered, and its problems

  constructor(editor) {
    this.editor = editor;
  }

  show(preview) {
    const { collection, problems } = preview;
    byId("printer-caution").textContent = collection?.caution ?? "";
    clearTimeout(this.#pause);
    this.#pause = null;
    if (!collection?.printer) return say(collection?.isBound ? "This book is set up for your own printer." : "");
    if (problems.some(({ severity }) => severity === "error")) return say("Not ready to print: mend the mistakes first.", "error");
    if (!collection.isWhole) return say("Preflight waits for the whole book.");
    const { request } = this.editor;
    const subject = JSON.stringify([request, collection.filesVersion]);
    if (subject === this.#checked.subject) return this.#tell(this.#checked.problems, preview);
    say("Preflight is checking the PDF…");
    const pause = (this.#pause = setTimeout(async () => {
      const reply = await ask("book/preflight", request).catch(() => ({}));
      if (pause !== this.#pause || request.text !== this.editor.code.text) return;
      // A download goes first, and no new preview follows it.
      if (reply.superseded) return this.show(preview);
      if (!reply.problems) return say("Preflight was stopped. It runs again after your next change.");
      this.#checked = { subject, problems: reply.problems };
      return this.#tell(reply.problems, preview);
    }, PAUSE_MS));
  }

  #tell(all, { problems: known, collection: { printer } }) {
    this.editor.showProblems(all);
    const own = all.filter(({ message }) => !known.some((problem) => problem.message === message));
    const [errors, warnings] = ["error", "warning"].map((severity) => own.filter((one) => one.severity === severity));
    if (errors.length) say(`Fails preflight for ${printer}: ${errors[0].message}`, "error");
    else if (warnings.length) say(`Passes preflight for ${printer}, with ${counted(warnings.length, "warning")}.`, "warning");
    else say(`Passes preflight for ${printer}.`, "good");
  }
}
