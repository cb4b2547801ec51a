// The crisscross workbench: the solved grid, and fields for each word and its clue.
import { byId, counted, redraw, svg } from "../../static/dom.js";
import { WordRows } from "../../static/word-rows.js";

const SIDE = 10;

export default class CrisscrossWorkbench {
  #words = [];

  constructor(editor) {
    this.list = new WordRows(editor, byId("crisscross-words"), (row) => highlight(this.#words[row].cells));
    byId("crisscross-another").addEventListener("click", () => editor.act({ name: "another" }));
    byId("crisscross-keep").addEventListener("click", () => editor.act({ name: "keep_grid" }));
  }

  show({ rows, words, hasClues, isKept }, hasActions) {
    this.#words = words;
    const [grid, keep] = ["grid", "keep"].map((name) => byId(`crisscross-${name}`));
    byId("crisscross-buttons").hidden = !hasActions;
    keep.disabled = isKept || !rows.length;
    keep.textContent = isKept ? "Grid is kept" : "Keep this grid";
    grid.setAttribute("viewBox", `-1 -1 ${(rows[0]?.length ?? 0) * SIDE + 2} ${rows.length * SIDE + 2}`);
    grid.setAttribute("aria-label", rows.length ? "The solved grid" : "No grid could be made");
    redraw(grid, rows, () => rows.flatMap((text, row) => [...text].flatMap((letter, column) => cell(row, column, letter))));
    this.list.show(words, hasActions, hasClues);
    return counted(words.length, "word");
  }
}

function cell(row, column, letter) {
  if (letter === ".") return [];
  const [x, y] = [column * SIDE, row * SIDE];
  const square = svg("rect", { x, y, width: SIDE, height: SIDE, "data-cell": [row, column] });
  return [square, svg("text", { x: x + SIDE / 2, y: y + SIDE / 2 }, letter)];
}

function highlight(cells) {
  const wanted = new Set(cells.map(String));
  for (const square of byId("crisscross-grid").querySelectorAll("rect")) square.classList.toggle("on", wanted.has(square.dataset.cell));
}
