// The rows of a workbench for a list of words, each with a box for the word and one for its clue.
import { html } from "./dom.js";
import { onCommit, showText } from "./typing.js";

export class WordRows {
  #words = [];

  /** `pointed` gets the index of the row that the pointer or the focus enters. */
  constructor(editor, list, pointed = () => {}) {
    Object.assign(this, { editor, list, pointed });
  }

  /** A word has `text` and `clue`. It may have a `label` to go before it, and a `bundled` clue. */
  show(words, hasActions, hasClues = true) {
    // A row whose word has gone goes too, so that typing in another is not interrupted.
    const texts = words.map(({ text }) => text);
    for (const [row, { text }] of [...this.#words.entries()].reverse()) {
      if (!texts.includes(text) && this.list.children.length > words.length) this.list.children[row].remove();
    }
    while (this.list.children.length > words.length) this.list.lastElementChild.remove();
    this.#words = words;
    words.forEach((word, row) => {
      const [label, text, clue] = (this.list.children[row] ?? this.list.appendChild(this.#newRow())).children;
      Object.assign(label, { textContent: word.label ?? "", hidden: word.label === undefined });
      Object.assign(text, { ariaLabel: `Word ${row + 1}`, readOnly: !hasActions });
      Object.assign(clue, { ariaLabel: `Clue ${row + 1}`, readOnly: !hasActions, hidden: !hasClues, placeholder: word.bundled || "No clue" });
      showText(text, word.text);
      showText(clue, word.clue);
    });
  }

  #newRow() {
    const item = html("li", {}, html("span"));
    const row = () => [...this.list.children].indexOf(item);
    for (const [part, name] of [["text", "set_word"], ["clue", "set_clue"]]) {
      const box = item.appendChild(html("input", { class: part, autocomplete: "off" }));
      const send = (value, run) => {
        const { text: word } = this.#words[row()];
        // Another box may be sent before the next view arrives, and must name the words as they will be.
        const at = this.#words.slice(0, row()).filter(({ text }) => text).length;
        if (part === "text") this.#words[row()].text = value.trim();
        return this.editor.actOrFail({ name, row: at, word, value, run });
      };
      // Half a word would make another puzzle, or none.
      onCommit(box, () => this.#words[row()]?.[part], send, { savesAsTyped: part === "clue" });
    }
    for (const type of ["pointerover", "focusin"]) item.addEventListener(type, () => this.pointed(row()));
    return item;
  }
}
