// Copies of the user's work in the browser, each under its file's whole path.
import { isOffline } from "./api.js";
import { byId, html } from "./dom.js";
import { draftName, recall, remember } from "./memory.js";

export const path = byId("file-name").dataset.path;
const DRAFT = draftName(path);
const COPY = `copy ${path}`;

/** This tab's own unsaved work if it was reloaded, or else what another left behind. */
export function unsavedDraft() {
  const copy = lastCopy();
  return copy?.isUnsaved ? copy : recall(DRAFT);
}

/** What this tab last held, saved or not. */
export const lastCopy = () => recall(COPY, "sessionStorage");

const labelOf = (field) => field.ariaLabel ?? field.labels?.[0]?.textContent;
const selectorOf = (field) => (field.id ? `#${CSS.escape(field.id)}` : `[aria-label="${CSS.escape(field.ariaLabel)}"]`);

export class Draft {
  #state;
  #typed; // what is in fields but not yet in the text, by selector
  #waiting; // the same, from before this page was opened
  #stored;

  constructor(earlier) {
    this.#waiting = earlier?.typed ?? {};
    this.#typed = { ...this.#waiting };
    this.#stored = earlier?.stamp;
    byId("editor").addEventListener("input", ({ target }) => {
      if (!target.dataset.typing) return;
      this.#typed[selectorOf(target)] = { label: labelOf(target), value: target.value };
      this.#store();
    });
    addEventListener("pagehide", () => this.#forgetSent());
    byId("rescue").addEventListener("click", () => this.#download());
  }

  get hasTyping() {
    return Boolean(document.querySelector("[data-typing]")) || (isOffline() && Object.keys(this.#typed).length > 0);
  }

  keep(text, version, isUnsaved) {
    this.#state = { text, version, isUnsaved };
    this.#forgetSent();
  }

  forget() {
    remember(COPY, null, "sessionStorage");
  }

  /** Once the fields are in the page, types in again what was left in them. */
  retype() {
    const waiting = Object.entries(this.#waiting);
    this.#waiting = {};
    this.#forgetSent();
    for (const [selector, { value }] of waiting) {
      const field = document.querySelector(selector);
      if (!field) continue;
      field.value = value;
      for (const name of ["input", "commit"]) field.dispatchEvent(new Event(name, { bubbles: true }));
    }
  }

  #forgetSent() {
    for (const selector of isOffline() ? [] : Object.keys(this.#typed)) {
      if (!this.#waiting[selector] && !document.querySelector(selector)?.dataset.typing) delete this.#typed[selector];
    }
    this.#store();
  }

  #store() {
    const isUnsaved = this.#state.isUnsaved || Object.keys(this.#typed).length > 0;
    const draft = { ...this.#state, isUnsaved, typed: this.#typed };
    const work = JSON.stringify(draft);
    if (work === this.last) return;
    this.last = work;
    draft.stamp = Math.random();
    // Another tab's draft of the same file is not this one's to remove.
    if (isUnsaved || recall(DRAFT)?.stamp === this.#stored) remember(DRAFT, isUnsaved ? draft : null);
    remember(COPY, draft, "sessionStorage");
    this.#stored = draft.stamp;
  }

  #download() {
    const notes = Object.values(this.#typed).map(({ label, value }) => `\n# ${label}: ${value.replaceAll("\n", "\n# ")}\n`);
    const href = URL.createObjectURL(new Blob([this.#state.text, ...notes]));
    html("a", { href, download: path.split(/[\\/]/).pop() }).click();
  }
}
