// Ties the text to its pages, its workbench and the controls.
import { ask, send } from "./api.js";
import { choose } from "./choices.js";
import { Code } from "./code.js";
import { byId, html, select } from "./dom.js";
import { SpecFile } from "./file.js";
import { connectFileMenu } from "./file_menu.js";
import { Form } from "./form.js";
import { keyName, recall, remember } from "./memory.js";
import { showPages } from "./pages.js";
import { connectPictureMenu } from "./picture.js";
import { showProblems } from "./problems.js";
import { cancel, withProgress } from "./progress.js";
import { complain, tell } from "./toast.js";
import { commitTyping } from "./typing.js";
import { Workbench } from "./workbench.js";

const TYPING_PAUSE_MS = 90;
const SAVE_WITHIN_MS = 500; // However long the typing goes on, it is sent this often.
const LONG_ACTION_MS = 1000;
const KEY = keyName(byId("file-name").dataset.path);

export class Editor {
  #jobs = Promise.resolve();
  #waiting = 0; // jobs that are not done yet
  #actions = 0; // those of them that are actions
  #settings = { layout: byId("layout").value, paper: "" };
  #problems;
  #coverProblems = [];
  #newest = 0;
  #pause;
  #puzzle = null;
  #actingSince = null; // when the button was pressed whose action is running
  #saving; // the timer that will send what has been typed
  #key = (byId("key").value = recall(KEY) ?? "after");
  outline = []; // a book's puzzles, each with its lines
  #news = ""; // what the last action did, told once its result is in view

  constructor(schema, text, file) {
    this.code = new Code(text, schema, (isTyped) => this.#changed(isTyped));
    this.file = new SpecFile(this, file);
    this.form = new Form(this, () => this.#problems && this.showProblems(...this.#problems));
    this.workbench = new Workbench(this);
    this.#connectControls();
    this.#connectTyping();
    connectFileMenu(this);
    connectPictureMenu(this, () => this.#puzzle);
    this.refresh();
  }

  #connectControls() {
    for (const name of ["layout", "paper"]) {
      byId(name).addEventListener("change", ({ target }) => this.act({ name, value: target.value }));
    }
    byId("key").addEventListener("change", ({ target: { value } }) =>
      this.inTurn(async () => {
        await this.file.save();
        await this.file.save("", [this.#key, value]);
        this.#setKey(value);
      }),
    );
    byId("another").addEventListener("click", () => this.act({ name: "another" }));
    byId("paper").addEventListener("change", ({ target: { value } }) => ["letter", "a4"].includes(value) && remember("paper", value));
    byId("download").addEventListener("click", () => this.#downloadPdfs());
    for (const way of ["undo", "redo"]) byId(way).addEventListener("click", () => this.travel(way));
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
      const name = { s: "save", z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      // The boxes of a dialog, or of Find, have an Undo of their own.
      if (!name || (name !== "save" && event.target.matches("dialog *, .cm-panel *"))) return;
      event.preventDefault();
      if (byId("editor").inert) return;
      commitTyping();
      if (name === "save") this.saveAll().then(() => tell("Saved. The editor saves as you go."), complain);
      else this.travel(name);
    });
  }

  async travel(way) {
    tell((this.#news = ""));
    this.#newest += 1;
    byId("editor").ariaBusy = true;
    await this.inTurn(async () => this.#setKey(await this.file.travel(way)));
    this.refresh();
  }

  #connectTyping() {
    byId("editor").addEventListener("input", ({ target }) => target.dataset.typing && this.#saveSoon());
    // What is typed in a box would wait, unsaved, until a long action ends.
    byId("editor").addEventListener("beforeinput", (event) => {
      if (this.#actingSince === null || performance.now() - this.#actingSince < LONG_ACTION_MS) return;
      if (!event.target.matches("input, textarea")) return;
      event.preventDefault();
      tell("Wait until this is done, or cancel it.");
    });
  }

  #setKey(value) {
    if (!value) return;
    remember(KEY, (this.#key = byId("key").value = value));
    this.refresh();
  }

  get isWorking() {
    return this.#waiting > 0;
  }

  get isTyping() {
    return Boolean(this.#saving);
  }

  /** True while something that the user did has yet to reach the text. */
  get hasUnsent() {
    return this.isTyping || this.isWorking;
  }

  /** Jobs run in order, so that a download includes the clue that was typed just before it. */
  inTurnOrFail(job) {
    this.#waiting += 1;
    this.file.show();
    const result = this.#jobs.then(job).finally(() => {
      this.#waiting -= 1;
      this.file.show();
    });
    this.#jobs = result.catch(() => {});
    return result;
  }

  inTurn(job) {
    return this.inTurnOrFail(job).catch(complain);
  }

  saveAll() {
    commitTyping();
    return this.inTurnOrFail(() => this.file.save());
  }

  #saveSoon() {
    this.#saving ??= setTimeout(async () => {
      await this.#jobs;
      this.#saving = null;
      document.querySelector("[data-typing]")?.dispatchEvent(new Event("autosave"));
      this.inTurn(() => this.file.save());
    }, SAVE_WITHIN_MS);
    this.file.show();
  }

  #changed(isTyped) {
    if (isTyped) {
      this.file.noteTyping();
      this.#saveSoon();
      if (this.#actingSince !== null) cancel();
    }
    this.#newest += 1;
    byId("editor").ariaBusy = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.refresh(), TYPING_PAUSE_MS);
  }

  /** What the server needs to make the pages. */
  get request() {
    const { value } = byId("key");
    return { text: this.code.text, key: value === "separate" ? "after" : value };
  }

  /** A book's puzzle by its index, or null for none. It waits for a clue that was just typed. */
  choosePuzzle(index) {
    this.inTurn(() => {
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
    showProblems([...ofCover, ...problems], this, isWhole);
  }

  /** The cover is made apart from the pages, but its mistakes are listed with theirs. */
  showCoverProblems(problems) {
    this.#coverProblems = problems;
    if (this.#problems) this.showProblems(...this.#problems);
  }

  /** Not while a change is on its way, or a control would jump back from under the user's keys. */
  #showSettings() {
    for (const name of this.#actions ? [] : ["layout", "paper"]) {
      select(byId(name), this.#settings[name]);
      byId(name).ariaInvalid = this.#settings.refused?.includes(name) ?? false;
    }
  }

  #show(preview) {
    this.outline = preview.collection?.outline ?? [];
    this.showProblems(preview.problems, preview.collection?.isWhole);
    showPages(preview);
    this.workbench.show(preview);
    if (this.#news) tell(this.#news);
    this.#news = "";
    for (const id of ["layout", "paper", "another"]) byId(id).disabled = !preview.hasActions;
    if (preview.kind) byId("next-volume").hidden = !preview.collection?.hasNextVolume;
    this.#settings = preview.settings ?? this.#settings;
    this.#showSettings();
    if (!preview.settings) return;
    this.form.showImplied(preview.implied);
    this.#nameChoices(preview);
    byId("another").textContent = preview.collection && !preview.collection.isClassSet ? "Remake all puzzles" : "Another puzzle";
  }

  /** Some choices of the toolbar mean one thing for a sheet, and another for a book. */
  #nameChoices({ collection, settings, usualPaper }) {
    const option = (id, value) => byId(id).querySelector(`[value="${value}"]`);
    option("key", "after").text = collection ? "At the back" : "After the puzzle";
    // A cover's spine is measured for one PDF.
    option("key", "separate").disabled = Boolean(collection?.printer);
    const usual = !settings.paper && usualPaper && (option("paper", CSS.escape(usualPaper))?.text ?? usualPaper);
    option("paper", "").text = usual ? `${usual} (not set)` : "Not set";
  }

  /** A workbench's question about the spec as it will be once the actions before it are done. */
  async ask(action) {
    await this.#jobs;
    return ask("ask", { text: this.code.text, action });
  }

  /** Tells the user of a refusal, and then resolves to nothing. */
  act(action, request) {
    return this.actOrFail(action, request).catch(complain);
  }

  /** `request` gets the text, and asks the server for the reply. Resolves to that, unless the user backs out. */
  actOrFail(action, request = (text) => ask("act", { text, action, run: action.run })) {
    // A view from before this typing would put older words back in the workbench.
    const dropViews = () => action.run && (this.#newest += 1);
    dropViews();
    this.#actions += 1;
    return this.inTurnOrFail(async () => {
      dropViews();
      const { text } = this.code;
      const waitFor = (asked) => {
        // Typing ends a search, but must not lose what was typed elsewhere.
        this.#actingSince = action.run || action.name === "set_clue" ? null : performance.now();
        return withProgress(asked).finally(() => (this.#actingSince = null));
      };
      try {
        await this.file.save();
        let reply = await waitFor(request(text));
        while (reply.choices?.length && this.code.text === text) {
          const chosen = await choose(reply.message, reply.choices);
          if (!chosen) return undefined;
          reply = await waitFor(ask("act", { text, action: chosen }));
        }
        await this.#apply(reply, text, action.run ?? "");
        this.#puzzle = reply.chosen ?? this.#puzzle;
        tell("");
        this.#news = reply.message;
        return reply;
      } finally {
        this.#actions -= 1;
        // Also after a refusal, to put the control back to what the spec says.
        this.refresh();
      }
    });
  }

  /** Shows and saves the reply to an action on `text`. A book's action has saved it already. */
  async #apply(reply, text, run) {
    if (reply.saved) this.file.take(reply.text, reply.saved);
    if (this.code.text === text) {
      this.code.replace(reply.text);
      await this.file.save(run);
    } else if (reply.text !== text) {
      if (reply.saved) this.file.take(text, await ask("undo", { version: reply.saved.version }));
      throw new Error("You were typing, so nothing was changed. Try it again.");
    }
  }

  async #downloadPdfs() {
    const { value } = byId("key");
    if (value !== "separate") return this.download("pdf", value === "only" ? "-key" : "");
    const puzzles = await this.download("pdf", "", { key: "none" });
    const keys = puzzles && (await this.download("pdf", "-key", { key: "only" }));
    if (keys) tell(`Downloaded ${puzzles} and ${keys}. If your browser asks, allow both.`);
  }

  /** `more` goes into the request. Resolves to the file's name, or to nothing after a failure. */
  async download(route, ending, more = {}) {
    try {
      await this.saveAll();
    } catch (error) {
      return complain(error);
    }
    const { text, key } = this.request;
    const stem = byId("file-name").textContent.replace(/\.[^.]*$/, "");
    const name = `${stem}${ending}.${more.format ?? "pdf"}`;
    byId("download").disabled = true;
    try {
      const href = URL.createObjectURL(await (await withProgress(send(route, { text, key, ...more }))).blob());
      html("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      tell(`Downloaded ${name}.`);
      return name;
    } catch (error) {
      // A whole book may have faults that its first pages do not.
      if (error.details?.problems && !more.format && text === this.code.text) this.showProblems(error.details.problems);
      complain(error);
    } finally {
      byId("download").disabled = false;
    }
  }
}
