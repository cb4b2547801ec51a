// The word grid workbench: the board, and the path of whichever word is pointed at.
import { byId, counted, html, moveWithArrows, redraw, svg } from "../../static/dom.js";

const CELL = 10;

export default class WordGridWorkbench {
  #grid = null;
  #isBatch = false;

  constructor(editor) {
    byId("roll").addEventListener("click", () => editor.act({ name: "another" }));
    byId("keep-board").addEventListener("click", () => editor.act(this.#isBatch ? { name: "make_book" } : { name: "keep_board", details: this.#grid.shown }));
    const words = byId("words");
    moveWithArrows(words);
    for (const type of ["pointerover", "focusin"]) {
      words.addEventListener(type, ({ target }) => target.matches("button") && this.#trace(target));
    }
  }

  show(grid, hasActions, isBatch) {
    [this.#grid, this.#isBatch] = [grid, isBatch];
    byId("grid-buttons").hidden = !hasActions && !isBatch;
    byId("roll").textContent = isBatch ? "Roll them all again" : "Roll again";
    byId("roll").disabled = isBatch && grid.isKept;
    byId("keep-board").disabled = grid.isKept;
    byId("keep-board").textContent = grid.isKept ? "Board is kept" : isBatch ? "Keep these boards" : "Keep this board";
    if (redraw(byId("words"), grid, () => this.#wordLists())) {
      byId("words").querySelector("button")?.setAttribute("tabindex", 0);
      this.#trace(null);
    }
    return `${counted(Object.keys(grid.paths).length, "word")}, ${counted(grid.score, "point")}`;
  }

  #wordLists() {
    const { byLength, hidden } = this.#grid;
    const common = new Set(this.#grid.common);
    const tone = (word) => (hidden.includes(word) ? "planted" : common.has(word) ? "" : "rare");
    const groups = [...byLength].reverse().map(([length, words]) => [counted(length, "letter"), words]);
    return [["Hidden", hidden], ...groups].flatMap(([title, words], index) => {
      const listed = index ? words.filter((word) => !hidden.includes(word)) : words;
      const buttons = listed.map((word) => html("button", { class: tone(word), tabindex: -1 }, word));
      return listed.length ? [html("h3", {}, title), html("div", {}, ...buttons)] : [];
    });
  }

  #trace(button) {
    const { rows, paths } = this.#grid;
    const word = button?.textContent;
    const path = paths[word] ?? [];
    const columns = rows[0].length;
    const cellAt = (cell) => [cell % columns, Math.floor(cell / columns)];
    const centre = (cell) => cellAt(cell).map((n) => (n + 0.5) * CELL);
    const tiles = rows.flat().map((tile, cell) => {
      const [x, y] = centre(cell);
      const tone = !tile ? "blocked" : cell === path[0] ? "first" : path.includes(cell) ? "on" : "";
      return svg("rect", { x: x - 4.5, y: y - 4.5, width: 9, height: 9, rx: 1.4, class: tone });
    });
    const letters = rows.flat().map((tile, cell) => {
      const [x, y] = centre(cell);
      return svg("text", { x, y, "font-size": Math.min(5.2, 12 / (tile.length || 1)) }, tile);
    });
    const board = byId("board");
    board.setAttribute("viewBox", `0 0 ${columns * CELL} ${rows.length * CELL}`);
    board.setAttribute("aria-label", `The board: ${rows.map((row) => row.join(" ")).join("; ")}`);
    board.replaceChildren(...tiles, svg("polyline", { points: path.map(centre).join(" ") }), ...letters);

    byId("words").querySelector(".traced")?.classList.remove("traced");
    button?.classList.add("traced");
    const steps = path.map(cellAt).map(([x, y]) => `row ${y + 1} column ${x + 1}`);
    const spoken = html("span", { class: "unseen" }, `: ${steps.join(", ")}`);
    byId("traced").replaceChildren(...(word ? [html("strong", {}, word), spoken] : ["Point at a word to see its path."]));
  }
}
