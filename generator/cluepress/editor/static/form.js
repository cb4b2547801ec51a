// The spec as a form, and the tabs that switch between it and the text.
import { ask } from "./api.js";
import { Field } from "./controls.js";
import { byId, counted, html } from "./dom.js";
import { chooseFile, pastedFile } from "./files.js";
import { labelled, parted, useLabels } from "./labels.js";
import { recall, remember } from "./memory.js";
import { review } from "./reading.js";
import { complain } from "./toast.js";
import { newRun } from "./typing.js";

const VIEWS = ["form", "text"];

export class Form {
  #kind = "";
  #fields = new Map();
  #lines = {};
  #toolbarLines = {};
  #keyLines = {};
  #labels = {};
  #values = {};
  #doubt;
  #view;
  #problems = [];
  outline = []; // a book's puzzles, each with its lines

  constructor(editor, redrawProblems) {
    Object.assign(this, { editor, redrawProblems, code: editor.code });
    for (const view of VIEWS) {
      byId(`show-${view}`).addEventListener("click", () => {
        remember("view", view);
        this.#switchTo(view);
      });
    }
    byId("form-mend").addEventListener("click", () => this.#goToText(this.#problems.find(({ line }) => line)));
    this.#switchTo(byId("editor").dataset.form === "no" ? "text" : (recall("view") ?? "form"));
  }

  #switchTo(view) {
    this.#view = view;
    useLabels(this.isInView ? this.#labels : {});
    for (const name of VIEWS) byId(`show-${name}`).setAttribute("aria-pressed", name === view);
    byId("form").hidden = view !== "form";
    byId("code").hidden = byId("code-note").hidden = view !== "text";
    this.redrawProblems();
  }

  async refresh() {
    const { text } = this.code;
    const { kind, sections, values, lines, toolbarLines, keyLines, labels } = await ask("form/show", { text, kind: this.#kind });
    if (text !== this.code.text) return;
    byId("form-unread").hidden = Boolean(kind);
    byId("fields").hidden = !kind;
    this.#lines = lines ?? {};
    this.#toolbarLines = toolbarLines ?? {};
    this.#keyLines = keyLines ?? {};
    this.#labels = labels ?? this.#labels;
    useLabels(this.isInView ? this.#labels : {});
    this.#values = values ?? {};
    if (!kind) return;
    if (kind !== this.#kind && sections) this.#build(kind, sections);
    for (const [name, field] of this.#fields) field.show(values[name]);
  }

  #build(kind, sections) {
    this.#kind = kind;
    this.#fields.clear();
    const element = (described) => {
      const name = described.path.join(".");
      const send = (value, run, pasted) => this.#set(name, value, run, pasted);
      this.#fields.set(name, new Field(described, send, () => this.#chooseFile(name).catch(complain), (text) => this.#paste(name, text).catch(complain)));
      return this.#fields.get(name).element;
    };
    const section = ({ title, help, fields }) => {
      const grid = html("div", { class: "fields" }, ...fields.map(element));
      return title ? html("details", {}, html("summary", {}, title), html("p", { class: "help" }, help), grid) : grid;
    };
    byId("fields").replaceChildren(...sections.map(section));
  }

  /** All that is typed in one visit to a field is one step for Undo. */
  async #set(field, value, run, pasted) {
    const action = { name: "set_field", run: (run.id ??= newRun()) };
    const reply = await this.editor.act(action, (text) => ask("form/set", { text, field, value, pasted }));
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
    return [{ severity: "warning", message, hint: "", file: "", line: this.#lines[key]?.[0], buttons }];
  }

  #fieldOf({ line, file, message }) {
    const holds = ([, lines]) => lines && !file && lines[0] <= line && line <= lines[1];
    const names = Object.entries(this.#lines).filter(holds).map(([name]) => name);
    if (!names.length && !file) names.push(/^`(\w+)` is missing/.exec(message)?.[1]);
    if (this.#view !== "form") return undefined;
    const [id] = Object.entries(this.#toolbarLines).find(holds) ?? [];
    if (id && !names[0]) return { label: byId(id).labels[0].firstChild.data.trim(), focus: () => byId(id).focus() };
    return names.length === 1 ? this.#fields.get(names[0]) : undefined;
  }

  /** Those of a book that it is about. One line may order many, of which it may name one. */
  #puzzlesOf({ line, file, message, puzzles = [] }) {
    if (this.#view !== "form") return [];
    if (puzzles.length) return this.outline.filter(({ index }) => puzzles.includes(index));
    const onLine = this.outline.filter(({ lines }) => !file && lines?.includes(line));
    const named = onLine.filter(({ title }) => message.includes(`“${title}”`));
    return named.length ? named : onLine;
  }

  #keyOf({ line, file }) {
    return Object.entries(this.#keyLines).find(([, lines]) => lines && !file && lines[0] <= line && line <= lines[1])?.[0];
  }

  /** What to call its place, where that is no field. */
  #placeOf(problem) {
    const puzzles = this.#puzzlesOf(problem);
    const key = this.#keyOf(problem);
    if (puzzles.length) return puzzles.length > 1 ? counted(puzzles.length, "puzzle") : puzzles[0].title;
    if (problem.file) return problem.file;
    if (key && key !== "kind") return key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");
    return problem.line && !key ? `Text, line ${problem.line}` : "This file";
  }

  #goToText(problem) {
    this.#switchTo("text");
    if (problem) this.code.goTo(problem);
  }

  // The list of problems uses these, and speaks of fields or of lines, whichever is in view.

  mark(problems) {
    this.#problems = problems;
    this.code.mark(problems);
    const faulty = problems.filter(({ severity }) => severity === "error").map((problem) => this.#fieldOf(problem));
    for (const field of this.#fields.values()) field.control.ariaInvalid = faulty.includes(field);
  }

  get isInView() {
    return this.#view === "form";
  }

  worded(problem) {
    if (!this.isInView) return problem;
    const group = this.#keyOf(problem);
    const [forForm, forText] = parted(problem.hint, group);
    const isRemovable = problem.severity === "error" && !problem.remedies?.length && this.#puzzlesOf(problem).length && !byId("add-puzzles").hidden;
    const hint = forForm || (isRemovable ? "In the workbench, remove each puzzle that is marked “mistake”. Add puzzles offers others." : "");
    const details = [...(problem.details ?? []).map((text) => labelled(text)), ...forText.map((text) => `In the Text tab: ${text}`)];
    const label = this.#fieldOf(problem)?.label ?? this.#placeOf(problem);
    // The line of another file is not in its label, and a table's row is in the message.
    const where = problem.file && problem.line && !/^Row \d/.test(problem.message) ? `Line ${problem.line}: ` : "";
    const canGo = Boolean(problem.line && !problem.file) || this.#puzzlesOf(problem).length > 0;
    return { ...problem, unworded: problem, message: where + labelled(problem.message, group), hint, details, label, canGo };
  }

  showCursor() {
    this.code.showCursor();
  }

  goTo(worded) {
    const problem = worded.unworded ?? worded;
    const field = this.#fieldOf(problem);
    const [puzzle] = this.#puzzlesOf(problem);
    const answer = this.isInView && this.#keyOf(problem) === "answers" && document.querySelector(".workbench:not([hidden], [inert]) input");
    if (field) field.focus();
    else if (puzzle && (problem.severity !== "error" || problem.file)) this.editor.choosePuzzle(puzzle.index);
    else if (answer) answer.focus();
    else this.#goToText(problem);
  }
}
