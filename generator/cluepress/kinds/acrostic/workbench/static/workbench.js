// The acrostic workbench: letters, initials, and a row for each answer.
import { byId, counted, html, redraw } from "../../static/dom.js";
import { onCommit, showText } from "../../static/typing.js";
import { findWord } from "./finder.js";

const total = (letters) => Object.values(letters).reduce((sum, count) => sum + count, 0);

function letterLine(title, letters, tone) {
  if (!total(letters)) return [];
  const tiles = Object.entries(letters).flatMap(([letter, count]) => [
    html("span", { class: "tile" }, letter, ...(count > 1 ? [html("small", {}, `×${count}`)] : [])),
    " ",
  ]);
  return [html("p", { class: `line ${tone}` }, html("b", {}, title), " ", html("span", {}, ...tiles))];
}

function letterLines({ letters, unused, overused, composedFrom, deadEnd }) {
  const faults = [...letterLine("Unused", unused, "unused"), ...letterLine("Overused", overused, "overused")];
  if (deadEnd) faults.unshift(html("p", { id: "dead-end" }, `The letters left cannot be finished: ${deadEnd}.`));
  if (faults.length) return faults;
  const verdict = html("span", { class: "good" }, letters ? `All ${letters} are used` : "None yet");
  return [
    html("p", { class: "line" }, html("b", {}, "Letters"), " ", verdict),
    ...letterLine("Composed from", composedFrom, ""),
  ];
}

const isAmiss = (row) => Boolean(row.initial && row.word) && row.first !== row.initial;

function initialsLine({ rows, target, source }) {
  const spelling = target ? rows.filter((row) => row.initial) : rows;
  const letters = spelling.map((row) => {
    const tone = !row.word ? "missing" : isAmiss(row) ? "wrong" : "";
    return html("span", { class: tone }, row.first || row.initial);
  });
  const off = spelling.filter((row) => !row.word || isAmiss(row)).length;
  let verdict = source ? `They do not spell “${source}”` : "They need not spell anything";
  if (target) verdict = off ? `${off} to go to spell “${target}”` : `They spell “${target}”`;
  if (target && !off && spelling.length < rows.length) verdict = `The first ${spelling.length} spell “${target}”`;
  const tone = target && !off ? "good" : source && !target ? "lost" : "";
  const details = [html("span", { class: "spelled" }, ...letters), html("span", { class: `about ${tone}`, title: verdict }, verdict)];
  return [html("p", { class: "line" }, html("b", {}, "Initials"), " ", html("span", {}, ...details))];
}

export default class AcrosticWorkbench {
  #rows = [];
  #rejected = new Set();
  #wordWidth = 116;

  constructor(editor) {
    this.editor = editor;
    byId("acrostic-buttons").addEventListener("click", ({ target }) => {
      if (target.dataset.action) editor.act({ name: target.dataset.action });
    });
    byId("finder-unlock").addEventListener("click", () => {
      byId("finder").close();
      editor.act({ name: "unlock_few" });
    });
  }

  show(view, hasActions) {
    const { rows } = view;
    this.#rows = rows;
    redraw(byId("letters"), { ...view, rows: null }, () => letterLines(view));
    byId("initials").replaceChildren(...initialsLine(view));
    const locked = rows.filter((row) => row.locked).length;
    const filled = rows.filter((row) => row.word).length;
    byId("compose").textContent = locked ? "Compose the unlocked" : filled ? "Compose again" : "Compose";
    byId("acrostic-buttons").hidden = !hasActions;
    byId("fill").disabled = !filled || !total(view.unused) || total(view.overused) > 0;
    byId("unlock-few").hidden = byId("finder-unlock").hidden = !view.deadEnd || !filled;
    const allLocked = filled > 0 && locked === filled;
    byId("lock-all").textContent = allLocked ? "Unlock all" : "Lock all";
    byId("lock-all").dataset.action = allLocked ? "unlock_all" : "lock_all";
    byId("lock-all").disabled = byId("start-empty").disabled = !filled;
    byId("clear").disabled = !rows.some((row) => row.word && !row.locked && !row.own);
    byId("write-answers").disabled = !rows.some((row) => row.composed);

    // Rows are updated in place, so that one being typed in keeps its focus.
    const list = byId("answers");
    while (list.children.length > rows.length) list.lastElementChild.remove();
    rows.forEach((row, index) => {
      const item = list.children[index] ?? list.appendChild(this.#newRow(index));
      this.#update(item, row, hasActions);
    });
    this.#fitWords(list);
    return counted(filled, "answer") + (locked ? `, ${locked} locked` : "");
  }

  /** The answers' column grows to the longest. It never shrinks, which would move the clues. */
  #fitWords(list) {
    const ruler = html("canvas").getContext("2d");
    ruler.font = 'bold 14px "Source Sans", sans-serif';
    const widths = this.#rows.map(({ word }) => Math.ceil(ruler.measureText(word.toUpperCase()).width) + 16);
    this.#wordWidth = Math.max(this.#wordWidth, ...widths);
    list.style.setProperty("--word-width", `min(${this.#wordWidth}px, 55%)`);
  }

  #newRow(index) {
    const item = byId("answer-row").content.firstElementChild.cloneNode(true);
    const action = (name) => ({ name, row: index, word: this.#rows[index].word });
    for (const name of ["word", "clue"]) {
      onCommit(item.querySelector(`.${name}`), () => this.#rows[index]?.[name], (value, run) => {
        const sent = this.editor.actOrFail({ ...action(name), value, run });
        // The next action on this row may come before the new view does.
        if (name === "word") this.#rows[index].word = value;
        return sent;
      });
    }
    // A typed word locks itself, perhaps before the press that ended the typing is over.
    const lock = item.querySelector(".lock");
    let wasLocked;
    lock.addEventListener("pointerdown", () => (wasLocked = this.#rows[index].locked));
    lock.addEventListener("click", ({ detail }) => this.editor.act(action((detail ? wasLocked : this.#rows[index].locked) ? "unlock" : "lock")));
    item.querySelector(".replace").addEventListener("click", () => {
      const { word } = this.#rows[index];
      this.editor.act({ name: "replace", row: index, word, details: { rejected: [...this.#rejected.add(word)] } });
    });
    item.querySelector(".find").addEventListener("click", () => findWord(this.editor, index, this.#rows[index]));
    return item;
  }

  #update(item, row, hasActions) {
    const [label, word, clue, replace, find, lock] = item.children;
    item.classList.toggle("empty", !row.word);
    item.classList.toggle("locked", row.locked);
    item.classList.toggle("own", row.own);
    label.textContent = row.label;
    label.title = row.own ? "You wrote this, so it stays when you compose again" : "";
    for (const [field, value] of [[word, row.word], [clue, row.clue]]) {
      showText(field, value);
      field.readOnly = !hasActions;
    }
    word.placeholder = row.initial ? `${row.initial}…` : "Add a word";
    word.ariaLabel = `Answer ${row.label}`;
    word.ariaInvalid = isAmiss(row);
    if (!word.matches(".refused")) word.title = isAmiss(row) ? `The source needs ${row.initial} here` : "";
    clue.ariaLabel = `Clue ${row.label}`;
    find.ariaLabel = `Find a word for ${row.label}`;
    replace.ariaLabel = `Replace ${row.label}`;
    lock.ariaLabel = `Lock ${row.label}`;
    lock.ariaPressed = row.locked;
    find.disabled = lock.disabled = !hasActions;
    replace.disabled = !hasActions || !row.word;
  }
}
