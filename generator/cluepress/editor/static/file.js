// Keeping the text safe: saving, noticing changes on disk, and outliving a reload.
import { ask } from "./api.js";
import { byId } from "./dom.js";
import { complain, tell } from "./toast.js";

const UNSAVED = "cluepress-unsaved";
const WATCH_EVERY_MS = 2000;
const name = byId("file-name").textContent;

/** What this tab held before it was reloaded, if that was not saved. */
export function unsavedText() {
  try {
    const unsaved = JSON.parse(sessionStorage.getItem(UNSAVED));
    return unsaved?.name === name ? unsaved : null;
  } catch {
    return null;
  }
}

function askAboutConflict() {
  const dialog = byId("conflict");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

export class SpecFile {
  #saved; // the text on disk, or null if the editor's text is known to be no copy of it
  #version; // of the file that the text was taken from
  #onDisk;
  #saves = 0;

  constructor(code, saved, version) {
    this.code = code;
    this.#settle(saved, version);
    addEventListener("beforeunload", (event) => {
      if (this.isUnsaved || document.querySelector("[data-typing]")) event.preventDefault();
    });
    const watch = () => this.#watch().catch(() => {}); // the offline banner tells of a failure
    addEventListener("focus", watch);
    setInterval(watch, WATCH_EVERY_MS);
    watch();
    byId("disk-load").addEventListener("click", () => this.#load().catch(complain));
    byId("disk-keep").addEventListener("click", () => this.#settle(null, this.#onDisk));
  }

  get isUnsaved() {
    return this.code.text !== this.#saved;
  }

  noteChange() {
    const { isUnsaved } = this;
    const state = isUnsaved ? "Not saved" : "Saved";
    if (byId("saved").textContent !== state) byId("saved").textContent = state;
    byId("saved").classList.toggle("unsaved", isUnsaved);
    document.title = `${isUnsaved ? "• " : ""}${name} – cluepress`;
    try {
      sessionStorage.removeItem(UNSAVED);
      if (isUnsaved) sessionStorage.setItem(UNSAVED, JSON.stringify({ name, text: this.code.text, version: this.#version }));
    } catch {
      // The browser's store is full or switched off. Leaving the page still warns.
    }
  }

  async save(version = this.#version) {
    const { text } = this.code;
    this.#saves += 1;
    try {
      this.#settle(text, (await ask("save", { text, version })).version);
      tell(`Saved ${name}.`);
    } catch (error) {
      if (error.status !== 409) throw error;
      const now = error.details.version;
      const choice = now === null ? "overwrite" : await askAboutConflict();
      if (choice === "overwrite") await this.save(now);
      if (choice === "load") await this.#load();
    } finally {
      this.#saves += 1;
    }
  }

  #settle(saved, version) {
    this.#saved = saved;
    this.#version = version;
    byId("disk").hidden = true;
    this.noteChange();
  }

  async #load() {
    const { text, version } = await ask("file");
    if (version === null) return;
    this.code.replace(text);
    this.#settle(text, version);
  }

  async #watch() {
    const before = this.#saves;
    const { version } = await ask("version");
    // The count is odd during a save, and what a save changes is no news.
    if (this.#saves !== before || before % 2) return;
    this.#onDisk = version;
    const hasChanged = version !== this.#version;
    if (hasChanged) byId("disk-message").textContent = `${name} has ${version ? "changed on disk" : "been moved or deleted"}.`;
    byId("disk-load").hidden = !version;
    byId("disk").hidden = !hasChanged;
  }
}
