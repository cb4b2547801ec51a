// The dialog that asks which kinds a set of sheets is to have.
import { byId, html } from "./dom.js";

const dialog = byId("new-set");
const clues = byId("set-clues");
const ticked = () => [...byId("set-kinds").querySelectorAll(":checked")].map(({ value }) => value);
const titleOf = (kind) => document.querySelector(`[data-card="${kind}"] button`).textContent;

byId("new-set-cancel").addEventListener("click", () => dialog.close());

/** Resolves to the names of the `kinds` that the user ticks and whether clues may repeat, or to nothing. */
export function askKinds(kinds) {
  byId("set-kinds").replaceChildren(...kinds.map(({ name }) => html("label", {}, html("input", { type: "checkbox", value: name, checked: "" }), " ", titleOf(name))));
  dialog.onchange = () => {
    dialog.querySelector(".primary").disabled = !ticked().length;
    const optional = kinds.filter(({ name, mayDropClues }) => mayDropClues && ticked().includes(name));
    clues.hidden = !optional.length || ticked().length < 2;
    clues.querySelector("span").textContent = optional.map(({ name }) => titleOf(name).toLowerCase()).join(" and ");
  };
  dialog.onchange();
  dialog.returnValue = "";
  dialog.showModal();
  const answer = () => ({ kinds: ticked(), repeats_clues: !clues.hidden && clues.querySelector("input").checked });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue ? answer() : undefined), { once: true }));
}
