// The workbench of a book: its puzzles, any of which can be shown.
import { byId, counted, html, moveWithArrows, redraw } from "./dom.js";

export class Outline {
  /** `choose` gets a puzzle's index, or null for the first pages. */
  constructor(choose) {
    moveWithArrows(byId("outline"));
    byId("outline").addEventListener("click", ({ target }) => {
      const index = target.closest("button")?.dataset.index;
      if (index !== undefined) choose(index ? Number(index) : null);
    });
  }

  show({ outline, chosen, total }) {
    const entry = ({ section, index, title, about }) =>
      section === undefined
        ? html("button", { "data-index": index }, html("strong", {}, title), " ", html("span", {}, about))
        : html("h3", {}, section);
    const opening = { index: "", title: "First pages", about: "" };
    redraw(byId("outline"), outline, () => [opening, ...outline].map(entry));
    for (const button of byId("outline").querySelectorAll("button")) {
      const isChosen = button.dataset.index === `${chosen ?? ""}`;
      button.ariaCurrent = isChosen;
      button.tabIndex = isChosen ? 0 : -1;
      if (isChosen && button === document.activeElement) {
        requestAnimationFrame(() => button.scrollIntoView({ block: "nearest" }));
      }
    }
    return counted(total, "puzzle");
  }
}
