// Saves the text as it changes, follows changes made elsewhere, and stops edits that cannot be kept.
import { ask, connection } from "./api.js";
import { choose } from "./choices.js";
import { byId } from "./dom.js";
import { tell } from "./toast.js";
import { newRun } from "./typing.js";

const WATCH_EVERY_MS = 1000;
const PATIENCE_MS = 3000; // A server that is silent for this long is taken to be suspended.
const RUN_PAUSE_MS = 1000; // Typing in the text becomes a new step for Undo after such a pause,
const LONGEST_RUN_MS = 5000; // or after this long.
const name = byId("file-name").textContent;

export class SpecFile {
  #saved; // The file had this text when it had `#status`.
  #status;
  #trouble = null; // This says why the text cannot be saved, though the server answers.
  #run = { began: 0, last: 0 };
  #focused;

  constructor(editor, { text, ...status }) {
    Object.assign(this, { editor, code: editor.code });
    this.take(text, status);
    connection.addEventListener("change", () => this.show());
    addEventListener("beforeunload", (event) => {
      if (this.#isUnsaved) event.preventDefault();
    });
    this.#watch();
    byId("disk-load").addEventListener("click", () => editor.inTurn(() => this.#load()));
    byId("disk-keep").addEventListener("click", () => editor.inTurn(() => this.#overwrite()));
  }

  get #isUnsaved() {
    return this.code.text !== this.#saved || this.editor.hasUnsent;
  }

  /** Notes that the file now holds this text. */
  take(text, status) {
    [this.#saved, this.#status, this.#trouble] = [text, status, null];
    this.show();
  }

  show() {
    const isHeld = !connection.isUp || Boolean(this.#trouble);
    const state = !connection.isUp ? "Not connected" : this.#trouble ? "Not saved" : this.#isUnsaved ? "Saving…" : "Saved";
    if (byId("saved").textContent !== state) byId("saved").textContent = state;
    byId("saved").classList.toggle("unsaved", isHeld);
    // A press may wait behind a change that is on its way.
    byId("undo").disabled = !this.#status.canUndo && !this.#isUnsaved;
    byId("redo").disabled = !this.#status.canRedo;
    byId("disk").hidden = !this.#trouble || !connection.isUp;
    if (isHeld === byId("editor").inert) return;
    if (isHeld) this.#focused = document.activeElement;
    for (const id of ["editor", "controls", "file-menu"]) byId(id).inert = isHeld;
    if (!isHeld) this.#focused?.focus();
  }

  noteTyping() {
    const now = performance.now();
    if (!this.#run.id || now - this.#run.last > RUN_PAUSE_MS || now - this.#run.began > LONGEST_RUN_MS) this.#run = { id: newRun(), began: now };
    this.#run.last = now;
  }

  /** Saves of the same `run` are one step for Undo. `keys` is the Answer key control, before and after. */
  async save(run = this.#run.id, keys = null) {
    const { text } = this.code;
    if (text === this.#saved && !keys) return;
    try {
      this.take(text, await ask("save", { text, version: this.#status.version, run, keys }));
    } catch (error) {
      if (error.details?.isStale) await this.#conflict();
      else if (connection.isUp) this.#stop(`${name} cannot be saved. ${error.message}`, "Try again", this.#status.version);
      throw Object.assign(error, { isShown: true });
    }
  }

  #stop(message, keeping, version, canLoad = true) {
    this.#trouble = { version };
    byId("disk-message").textContent = message;
    byId("disk-keep").textContent = keeping;
    byId("disk-load").hidden = !version || !canLoad;
    this.show();
  }

  async #conflict() {
    const { version } = await ask("version");
    if (!version) return this.#stop(`${name} has been renamed, moved or deleted.`, "Save it under this name again", version);
    const both = "Whichever you choose, the other stays under Earlier versions.";
    return this.#stop(`${name} was changed in another tab or program while you typed. ${both}`, "Keep my text", version);
  }

  async #overwrite() {
    [this.#saved, this.#status.version] = [null, this.#trouble.version];
    await this.save("");
    this.editor.refresh();
  }

  async #load() {
    this.#showLoaded(await ask("file"));
  }

  #showLoaded({ text, ...status }) {
    this.code.replace(text);
    this.take(text, status);
    this.editor.refresh();
  }

  /** Undoes or redoes a step, and resolves to the Answer key choice if that was the step. */
  async travel(way) {
    await this.save();
    const { version } = this.#status;
    let reply = await ask(way, { version });
    if (reply.question) {
      const agreement = { label: "Go ahead", lines: ["Their change stays under Earlier versions."], action: true };
      if (!(await choose(reply.question, [agreement]))) return null;
      reply = await ask(way, { version, is_agreed: true });
    }
    // What was typed meanwhile is newer, and is saved over the result.
    if (this.code.text === this.#saved) this.#showLoaded(reply);
    else this.take(reply.text, reply);
    return reply.key;
  }

  async restore(time) {
    await this.save();
    this.#showLoaded(await ask("restore", { time, version: this.#status.version }));
  }

  async #watch() {
    const before = this.#status;
    const status = await ask("version", null, AbortSignal.timeout(PATIENCE_MS)).catch(() => null);
    setTimeout(() => this.#watch(), WATCH_EVERY_MS);
    if (!status || before !== this.#status || this.editor.isWorking) return;
    if (this.#trouble && status.version === this.#trouble.version) return;
    if (JSON.stringify(status, Object.keys(status)) === JSON.stringify(before, Object.keys(status)) && !this.#trouble && this.code.text === this.#saved) return;
    this.editor.inTurn(() => this.#catchUp(status));
  }

  /** Saves what an outage held back, or else shows what another tab or program has done. */
  async #catchUp(status) {
    if (this.code.text !== this.#saved) return this.save();
    if (!status.version) return this.#conflict();
    if (status.version === this.#status.version) {
      if (status.lockVersion !== this.#status.lockVersion || this.#trouble) this.editor.refresh();
      return this.take(this.#saved, status);
    }
    if (this.editor.isTyping) return undefined; // Its save will meet the change, and ask.
    const loaded = await ask("file").catch((error) => ({ error }));
    if (loaded.error) return connection.isUp && this.#stop(`${name} can no longer be read. ${loaded.error.message}`, "Replace it with my text", status.version, false);
    if (this.code.text !== this.#saved || !loaded.version) return undefined;
    this.#showLoaded(loaded);
    return tell(`${name} was changed in another tab or program. This is the new version.`);
  }
}
