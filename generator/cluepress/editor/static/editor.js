// Ties the text to its pages, its workbench and the controls.
import { ask, send } from "./api.js";
import { choose } from "./choices.js";
import { Code } from "./code.js";
import { byId, commitTyping, html, select } from "./dom.js";
import { SpecFile } from "./file.js";
import { Form } from "./form.js";
import { chooseKey } from "./key_choice.js";
import { showPages } from "./pages.js";
import { showProblems } from "./problems.js";
import { cancel, withProgress } from "./progress.js";
import { complain, tell } from "./toast.js";
import { Workbench } from "./workbench.js";

const TYPING_PAUSE_MS = 90;

export class Editor {
  #jobs = Promise.resolve();
  #waiting = 0; // jobs that are not done yet
  #settings = { layout: byId("layout").value, paper: "" };
  #problems;
  #coverProblems = [];
  #newest = 0;
  #pause;
  #puzzle = null;
  #isActing = false;
  #news = ""; // what the last action did, told once its result is in view

  constructor(schema, text, savedText, version, draft) {
    this.code = new Code(text, schema, () => this.#changed(), (step) => this.#restoreLock(step));
    this.file = new SpecFile(this.code, savedText, version, draft);
    this.form = new Form(this, () => this.#problems && this.showProblems(...this.#problems));
    this.workbench = new Workbench(this);
    this.#connectControls();
    this.refresh();
  }

  #connectControls() {
    for (const name of ["layout", "paper"]) {
      byId(name).addEventListener("change", ({ target }) => this.act({ name, value: target.value }));
    }
    byId("key").addEventListener("change", ({ target: { value } }) => this.#inTurn(() => chooseKey(this.code.view, value)));
    byId("another").addEventListener("click", () => this.act({ name: "another" }));
    byId("download").addEventListener("click", () => this.download("pdf", byId("key").value === "only" ? "-key" : ""));
    const inTurn = {
      save: () => this.#inTurn(() => this.file.save()),
      undo: () => this.#inTurn(() => this.code.undo()),
      redo: () => this.#inTurn(() => this.code.redo()),
    };
    for (const [id, run] of Object.entries(inTurn)) byId(id).addEventListener("click", run);
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
      const name = { s: "save", z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      // A field that is being typed in has an Undo of its own.
      if (!name || (name !== "save" && event.target.matches("[data-typing], dialog *, .cm-editor *"))) return;
      event.preventDefault();
      commitTyping();
      inTurn[name]();
    });
  }

  /** Jobs run in order, so that a save includes the clue that was typed just before it. */
  #inTurn(job) {
    this.#waiting += 1;
    this.#jobs = this.#jobs.then(job).catch(complain).finally(() => (this.#waiting -= 1));
    return this.#jobs;
  }

  #changed() {
    this.file.noteChange();
    if (this.#isActing) cancel();
    this.#newest += 1;
    byId("editor").ariaBusy = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.refresh(), TYPING_PAUSE_MS);
  }

  #restoreLock(step) {
    this.#newest += 1;
    byId("editor").ariaBusy = true;
    this.#inTurn(() => ask("book/restore", step).finally(() => this.refresh()));
  }

  /** What the server needs to make the pages. */
  get request() {
    return { text: this.code.text, key: byId("key").value };
  }

  /** A book's puzzle by its index, or null for none. It waits for a clue that was just typed. */
  choosePuzzle(index) {
    this.#inTurn(() => {
      this.#puzzle = index;
      this.refresh();
    });
  }

  async refresh(extent = "quick") {
    clearTimeout(this.#pause);
    const ticket = (this.#newest += 1);
    byId("editor").ariaBusy = true;
    const request = { ...this.request, puzzle: this.#puzzle, extent };
    const form = this.form.refresh().catch(() => {}); // the preview tells of a failure
    const preview = await withProgress(ask("preview", request)).catch(complain);
    await form;
    if (ticket !== this.#newest) return;
    if (preview?.superseded) {
      // By another tab: give it time to finish.
      this.#pause = setTimeout(() => this.refresh(), 500 + 1500 * Math.random());
      return;
    }
    byId("editor").ariaBusy = false;
    if (preview) this.#show(preview);
    if (extent === "quick" && preview?.collection && !preview.collection.isWhole) this.refresh("whole");
  }

  showProblems(problems, isWhole) {
    this.#problems = [problems, isWhole];
    const ofCover = this.#coverProblems.filter(({ message }) => !problems.some((problem) => problem.message === message));
    showProblems([...ofCover, ...problems], this.form, isWhole);
  }

  /** The cover is made apart from the pages, but its mistakes are listed with theirs. */
  showCoverProblems(problems) {
    this.#coverProblems = problems;
    if (this.#problems) this.showProblems(...this.#problems);
  }

  /** Not while a change is on its way, or a control would jump back from under the user's keys. */
  #showSettings() {
    for (const name of this.#waiting ? [] : ["layout", "paper"]) {
      select(byId(name), this.#settings[name]);
      byId(name).ariaInvalid = this.#settings.refused?.includes(name) ?? false;
    }
  }

  #show(preview) {
    this.form.outline = preview.collection?.outline ?? [];
    for (const problem of preview.problems) {
      problem.buttons = problem.remedies?.map(({ label, action }) => ({ label, press: () => this.act(action) }));
    }
    this.showProblems(preview.problems, preview.collection?.isWhole);
    showPages(preview);
    this.workbench.show(preview);
    if (this.#news) tell(this.#news);
    this.#news = "";
    for (const id of ["layout", "paper", "another"]) byId(id).disabled = !preview.hasActions;
    this.file.draft.retype();
    this.#settings = preview.settings ?? this.#settings;
    this.#showSettings();
    if (!preview.settings) return;
    byId("another").textContent = preview.collection ? "Remake all puzzles" : "Another puzzle";
  }

  /** A workbench's question about the spec as it will be once the actions before it are done. */
  async ask(action) {
    await this.#jobs;
    return ask("ask", { text: this.code.text, action });
  }

  /** `request` gets the text, and asks the server for the reply. Resolves to that, unless it failed. */
  act(action, request = (text) => ask("act", { text, action })) {
    return this.#inTurn(async () => {
      const { text } = this.code;
      const waitFor = (asked) => {
        this.#isActing = action.name !== "set_clue"; // typing ends a search, but must not lose a clue
        return withProgress(asked).finally(() => (this.#isActing = false));
      };
      try {
        let reply = await waitFor(request(text));
        while (reply.choices?.length && this.code.text === text) {
          const chosen = await choose(reply.message, reply.choices);
          if (!chosen) return undefined;
          reply = await waitFor(ask("act", { text, action: chosen }));
        }
        if (this.code.text === text) this.code.replace(reply.text, reply);
        else if (reply.text === text) this.code.replace(this.code.text, { step: reply.step });
        else {
          if (reply.step) await ask("book/restore", { step: reply.step, is_done: false });
          throw new Error("You were typing, so nothing was changed. Try it again.");
        }
        this.#puzzle = reply.chosen ?? this.#puzzle;
        tell("");
        this.#news = reply.message;
        return reply;
      } finally {
        // Also after a refusal, to put the control back to what the spec says.
        this.refresh();
      }
    });
  }

  async download(route, ending) {
    await this.#jobs;
    const { text, key } = this.request;
    const stem = byId("file-name").textContent.replace(/\.[^.]*$/, "");
    const name = `${stem}${ending}.pdf`;
    byId("download").disabled = true;
    try {
      const href = URL.createObjectURL(await (await withProgress(send(route, { text, key }))).blob());
      html("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      tell(`Downloaded ${name}.`);
    } catch (error) {
      // A whole book may have faults that its first pages do not.
      if (error.details?.problems && text === this.code.text) this.showProblems(error.details.problems);
      complain(error);
    } finally {
      byId("download").disabled = false;
    }
  }
}
