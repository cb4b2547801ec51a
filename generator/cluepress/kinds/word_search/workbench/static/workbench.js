// The word search workbench: the solved grid, and a field for each word and clue.
import { byId, counted, redraw, svg } from "../../static/dom.js";
import { WordRows } from "../../static/word-rows.js";

const CELL = 10;
const middle = (index) => (index + 0.5) * CELL;

export default class WordSearchWorkbench {
  constructor(editor) {
    this.list = new WordRows(editor, byId("search-words"), highlight);
    byId("search-another").addEventListener("click", () => editor.act({ name: "another" }));
    byId("search-keep").addEventListener("click", () => editor.act({ name: "keep_grid" }));
  }

  show({ rows, words, hasClues, isKept }, hasActions) {
    byId("search-another").parentElement.hidden = !hasActions;
    byId("search-keep").disabled = isKept || !rows.length;
    byId("search-keep").textContent = isKept ? "Grid is kept" : "Keep this grid";
    const grid = byId("search-grid");
    const columns = rows[0]?.length ?? 0;
    grid.setAttribute("viewBox", `0 0 ${columns * CELL} ${rows.length * CELL}`);
    grid.setAttribute("aria-label", columns ? `The grid, ${columns} letters by ${rows.length}, with its words marked` : "No grid could be made");
    redraw(grid, [rows, words], () => (columns ? [...words.map(band), ...letters(rows)] : []));
    this.list.show(words, hasActions, hasClues);
    return counted(words.length, "word") + (columns ? `, ${columns} × ${rows.length}` : "");
  }
}

function band({ cells }) {
  const [[y1, x1], [y2, x2]] = [cells[0], cells.at(-1)].map((cell) => cell.map(middle));
  return svg("line", { x1, y1, x2, y2 });
}

const letters = (rows) =>
  rows.flatMap((row, r) =>
    row.flatMap((letter, c) => (letter === "." ? [] : [svg("text", { x: middle(c), y: middle(r) }, letter)])),
  );

function highlight(row) {
  byId("search-grid").querySelectorAll("line").forEach((line, index) => line.classList.toggle("on", index === row));
}
