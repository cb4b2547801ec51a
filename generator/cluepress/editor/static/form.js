// The spec as a form, and the tabs that switch between it and the text.
import { ask } from "./api.js";
import { entryField } from "./book-entry.js";
import { Field } from "./controls.js";
import { byId, html } from "./dom.js";
import { chooseFile, pastedFile } from "./files.js";
import { followList, recall, remember } from "./memory.js";
import { review } from "./reading.js";
import { complain } from "./toast.js";
import { newRun } from "./typing.js";

const VIEWS = ["form", "text"];

/** Text that the spec has under More choices, such as a passage, follows the first box instead. */
function withFilledInFront([front, ...others], values) {
  const more = others.pop();
  const filled = more.fields.filter(({ path, control }) => ["prose", "words", "pairs", "line"].includes(control) && values[path.join(".")]);
  const rest = more.fields.filter((field) => !filled.includes(field));
  return [{ ...front, fields: [front.fields[0], ...filled, ...front.fields.slice(1)] }, ...others, { ...more, fields: rest }];
}

const EACH_ALONE = "These are loose sheets. Choose one in the workbench to change its title or its words.";
const UNPRINTED = "Loose sheets print none of this. For a title page and a cover, untick “Loose sheets” under More choices.";

export class Form {
  #kind = "";
  #fields = new Map();
  #entryFields = new Map(); // These are in front, in a book of loose sheets.
  #front;
  #values = {};
  #words; // the list as it was last shown
  #doubt;
  #view;
  #problems = [];

  constructor(editor, redrawProblems) {
    Object.assign(this, { editor, redrawProblems, code: editor.code });
    for (const view of VIEWS) {
      byId(`show-${view}`).addEventListener("click", () => {
        remember("view", view);
        this.#switchTo(view);
      });
    }
    byId("form-mend").addEventListener("click", () => this.goToText(this.#problems.find(({ line }) => line)));
    this.#switchTo(byId("editor").dataset.form === "no" ? "text" : (recall("view") ?? "form"));
  }

  #switchTo(view) {
    this.#view = view;
    for (const name of VIEWS) byId(`show-${name}`).setAttribute("aria-pressed", name === view);
    byId("form").hidden = view !== "form";
    byId("code").hidden = byId("code-note").hidden = view !== "text";
    this.redrawProblems();
  }

  async refresh() {
    const { text } = this.code;
    const { kind, sections, values, entryFields = [] } = await ask("form/show", { text, kind: this.#kind });
    if (text !== this.code.text) return;
    byId("form-unread").hidden = Boolean(kind);
    byId("fields").hidden = !kind;
    this.#values = values ?? {};
    if (!kind) return;
    if (kind !== this.#kind && sections) this.#build(kind, kind === "book" ? sections : withFilledInFront(sections, values));
    for (const [name, field] of this.#fields) field.show(values[name]);
    this.#showEntry(entryFields, values.loose_sheets === "true");
    const { words, title } = entryFields.length ? Object.fromEntries(entryFields.map(({ name, value }) => [name, value])) : values;
    if (this.#words !== undefined && words !== this.#words && words?.includes("\n")) followList(words, title ?? "");
    this.#words = words;
  }

  /** What a box that loose sheets share holds, if there is such a box. */
  shared(name) {
    return this.#entryFields.get(name)?.control.value ?? "";
  }

  /** A box that is emptied stays, so that it keeps the focus. */
  #showEntry(described, isLoose) {
    const isNew = described.some(({ name }) => !this.#entryFields.has(name));
    const isFewer = described.every(({ isShared }) => isShared) && described.length < this.#entryFields.size;
    if (isNew || isFewer || isLoose !== this.#front.isLoose) {
      this.#front.isLoose = isLoose;
      this.#entryFields = new Map(described.map((one) => [one.name, entryField(this.editor, undefined, "sheets", one)]));
      const grid = html("div", { class: "fields" }, ...[...this.#entryFields.values()].map(({ element }) => element));
      const help = (text) => html("p", { class: "help" }, text);
      const asBook = () => html("details", {}, html("summary", {}, "As a book"), help(UNPRINTED), this.#front.grid);
      this.#front.holder.replaceChildren(...(isLoose ? [described.length ? grid : help(EACH_ALONE), asBook()] : [this.#front.grid]));
    }
    for (const [name, field] of this.#entryFields) {
      const now = described.find((one) => one.name === name);
      field.note.textContent = field.help = now?.help ?? field.help;
      field.show(now?.value ?? "");
    }
  }

  /** Each menu says what leaving it unset means for this puzzle. */
  showImplied(implied) {
    for (const [name, field] of this.#fields) field.showImplied(this.#kind === "book" ? "" : implied[name]);
    for (const [name, field] of this.#entryFields) field.showImplied(field.control.value ? "" : implied[name]);
  }

  #build(kind, sections) {
    this.#kind = kind;
    this.#fields.clear();
    this.#entryFields.clear();
    const element = (described) => {
      const name = described.path.join(".");
      const send = (value, run, pasted) => this.#set(name, value, run, pasted);
      this.#fields.set(name, new Field(described, send, () => this.#chooseFile(name).catch(complain), (text) => this.#paste(name, text).catch(complain)));
      return this.#fields.get(name).element;
    };
    const section = ({ title, help, fields }) => {
      const grid = html("div", { class: "fields" }, ...fields.map(element));
      if (title) return html("details", {}, html("summary", {}, title), html("p", { class: "help" }, help), grid);
      this.#front = { grid, holder: html("div", {}, grid), isLoose: false };
      return this.#front.holder;
    };
    byId("fields").replaceChildren(...sections.map(section));
  }

  /** All that is typed in one visit to a field is one step for Undo. */
  async #set(field, value, run, pasted) {
    const action = { name: "set_field", run: (run.id ??= newRun()) };
    const reply = await this.editor.actOrFail(action, (text) => ask("form/set", { text, field, value, pasted }));
    return this.#after(field, reply);
  }

  /** Resolves to the words that the user takes from a paste. Pasted puzzles become a file. */
  async #paste(field, paste) {
    const { label, reads } = this.#fields.get(field);
    if (reads === "puzzles") return this.#chooseFile(field, pastedFile(paste));
    const read = (keys) => ask("form/read", { text: this.code.text, field, paste, keys });
    return (await review(`${label}: what you pasted`, read, true))?.entries;
  }

  async #chooseFile(field, pasted) {
    const request = await chooseFile(this.code.text, field, this.#fields.get(field), pasted);
    if (request) this.#after(field, await this.editor.act({ name: "set_field" }, request));
  }

  #after(field, reply) {
    if (reply?.doubt && !this.doubts().length) this.#doubt = { ...reply.doubt, value: this.#values[reply.doubt.key], cause: field, before: this.#values[field] };
    if (reply && field.startsWith("cover.")) this.editor.workbench.book.cover.reveal();
    return reply?.value;
  }

  /** A warning about a field that another's change may have left untrue, until either is seen to. */
  doubts() {
    const { key, message, value, cause, before } = this.#doubt ?? {};
    if (!key || this.#values[key] !== value || this.#values[cause] === before) return [];
    const settle = () => {
      this.#doubt = null;
      this.redrawProblems();
    };
    const empty = () => this.editor.act({ name: "set_keys", details: { [key]: "" } });
    const buttons = [{ label: "Empty it", press: empty }, { label: "It is right", press: settle }];
    const box = { name: key, label: this.#fields.get(key).label, entry: [] };
    return [{ severity: "warning", message, hint: "", file: "", box, buttons }];
  }

  goToText(problem) {
    this.#switchTo("text");
    if (problem) this.code.goTo(problem);
  }

  // The list of problems uses these.

  mark(problems) {
    this.#problems = problems;
    this.code.mark(problems);
    const faulty = problems.filter(({ severity, box }) => severity === "error" && box && !box.entry.length).map(({ box }) => box.name);
    for (const [name, field] of this.#fields) field.control.ariaInvalid = faulty.includes(name);
  }

  get isInView() {
    return this.#view === "form";
  }

  /** Puts the focus in a box of the form or of the toolbar. */
  focus(name) {
    (this.#fields.get(name) ?? byId(name)).focus();
  }
}
