// One field of the form: its label, its control, and when it sends what was typed.
import { html, select } from "./dom.js";
import { complain } from "./toast.js";
import { dropRefusal, keepsRefused, refuse } from "./typing.js";

const TYPING_PAUSE_MS = 700;
const OTHER = "\0other";
const PLACEHOLDERS = { words: "Type or paste words, one on each line", lines: "One on each line", pairs: "WORD: its clue" };

function textBox({ control, default: usual }) {
  const placeholder = PLACEHOLDERS[control] ?? usual;
  if (["prose", "words", "lines", "pairs"].includes(control)) return html("textarea", { rows: control === "lines" ? 1 : 4, placeholder, class: control });
  return html("input", { placeholder, autocomplete: "off", ...(control === "number" && { inputmode: "numeric" }) });
}

function menu({ choices, default: usual, takes_others: takesOthers }) {
  const isListed = choices.some(([value]) => value === usual);
  const all = [...(isListed ? [] : [["", "Not set"]]), ...choices, ...(takesOthers ? [[OTHER, "Other…"]] : [])];
  return html("select", {}, ...all.map(([value, label]) => html("option", { value }, label)));
}

export class Field {
  #known; // what the spec was last seen to hold
  #sent;
  #sending = 0;
  #pause;
  #isKeyed = false; // Arrow keys pass over “Other…”, and must not lose the focus there.
  #text; // where text is typed: the control, or the box for a choice that is not listed

  /** `send` gets a value and the run of typing that it is part of, and resolves to what the spec then holds, or fails. */
  constructor(described, send, chooseFile, review) {
    const { path, label, help, control, suffixes, reads } = described;
    const id = `field-${path.join("-")}`;
    Object.assign(this, { label, send, help, reads, suffixes, usual: described.default, run: {} });
    this.control = control === "tick" ? html("input", { type: "checkbox" }) : control === "choice" ? menu(described) : textBox(described);
    this.control.id = id;
    this.control.setAttribute("aria-describedby", `${id}-help`);
    this.note = html("p", { id: `${id}-help`, class: "help" }, help);
    this.#text = control === "choice" ? html("input", { "aria-label": `${label}: other`, hidden: "" }) : this.control;
    const name = html("label", { for: id }, label);
    const parts = control === "tick" ? [this.control, name] : [name, ...new Set([this.control, this.#text])];
    if (suffixes.length) {
      const pick = html("button", { class: "quiet pick", "aria-label": `Choose a file: ${label}` }, "Choose a file…");
      pick.addEventListener("click", chooseFile);
      parts.push(pick);
    }
    this.element = html("div", { class: `field ${control}` }, ...parts, this.note);
    if (control !== "tick") this.#listenToTyping();
    if (reads === "puzzles" || (reads && control !== "line")) this.control.addEventListener("paste", (event) => this.#pasted(event, review));
    if (control === "tick") this.control.addEventListener("change", () => this.#send(`${this.control.checked}`, {}));
    if (control !== "choice") return;
    this.control.addEventListener("change", () => this.#chosen());
    for (const type of ["keydown", "pointerdown"]) this.control.addEventListener(type, () => (this.#isKeyed = type === "keydown"));
  }

  #listenToTyping() {
    const box = this.#text;
    const commit = () => {
      clearTimeout(this.#pause);
      if (!box.dataset.typing) return;
      delete box.dataset.typing;
      this.#send(box.value, this.run);
    };
    box.addEventListener("input", () => {
      box.dataset.typing = "yes";
      dropRefusal(box);
      clearTimeout(this.#pause);
      this.#pause = setTimeout(commit, TYPING_PAUSE_MS);
    });
    box.addEventListener("focus", () => (this.run = {}));
    box.addEventListener("blur", commit);
    for (const type of ["commit", "autosave"]) box.addEventListener(type, commit);
    box.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && box.matches("input") && commit());
  }

  /** A pasted list is shown as a table first. Its words then replace the selection, a line each. */
  async #pasted(event, review) {
    const text = event.clipboardData.getData("text/plain");
    const { value, selectionStart: start, selectionEnd: end } = this.control;
    const isFile = (name) => !name.includes("\n") && this.suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
    const [before, after] = isFile(value) ? ["", ""] : [value.slice(0, start), value.slice(end)];
    const isWithinLine = before.split("\n").at(-1).trim() && this.reads === "words" && !text.trim().includes("\n");
    if (isWithinLine || isFile(text.trim()) || !/[\n\t,;:(—]| .* /.test(text.trim())) return;
    event.preventDefault();
    const entries = await review(text);
    if (!entries) return;
    const lines = entries.map((entry) => entry.filter(Boolean).join(": "));
    this.control.value = [before.trim(), ...lines, after.trim()].filter(Boolean).join("\n");
    await this.#send(this.control.value, {}, entries);
    if (this.#known && !this.control.dataset.typing) this.control.value = this.#sent = this.#known;
  }

  #chosen() {
    this.#text.hidden = this.control.value !== OTHER;
    if (this.#text.hidden) this.#send(this.control.value, {});
    else {
      this.#text.value = "";
      if (!this.#isKeyed) this.#text.focus();
    }
  }

  async #send(value, run, pasted) {
    if (value === this.#sent) return;
    this.#sent = value;
    this.#sending += 1;
    dropRefusal(this.#text);
    const isTyped = this.#text.type !== "checkbox" && !this.#text.hidden;
    // After a refusal nothing is known, so the next view puts the control back, unless it holds typed text.
    this.#known = await this.send(value, run, pasted).catch((error) => (isTyped ? refuse(this.#text, error) : complain(error)));
    if (this.#known === undefined) this.#sent = undefined;
    this.#sending -= 1;
  }

  /** What was typed is left as it is, spaces and all, unless the spec has come to say something else. */
  show(value) {
    if (this.#sending || this.#text.dataset.typing || keepsRefused(this.#text, value) || value === this.#known) return;
    this.#known = this.#sent = value;
    const { control } = this;
    control.disabled = value === null;
    this.note.textContent = value === null ? "This is set in a way that only the Text tab can show." : this.help;
    if (control.type === "checkbox") {
      control.checked = value === "true";
      control.indeterminate = !["true", "false"].includes(value);
      if (control.indeterminate && value) this.note.textContent = `This says “${value}”, which is neither yes nor no.`;
    } else this.#text.value = value ?? "";
    if (control === this.#text) return;
    const isOffered = (wanted) => [...control.options].some((option) => option.value === wanted);
    this.#text.hidden = value === null || isOffered(value) || !isOffered(OTHER);
    select(control, this.#text.hidden ? (value ?? "") : OTHER);
  }

  /** Says what holds while the box is not set, such as the heading that is printed for want of a title. */
  showImplied(value) {
    if (this.control.matches("input")) this.control.placeholder = value || this.usual;
    const [unset, ...others] = this.control.options ?? [];
    const meant = others.find((option) => option.value === value);
    if (unset?.value === "") unset.text = meant ? `${meant.text} (not set)` : "Not set";
  }

  focus() {
    this.element.closest("details")?.setAttribute("open", "");
    this.control.focus();
  }
}
