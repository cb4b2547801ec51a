// The dialog that asks which kinds a set of sheets is to have.
import { byId, html } from "./dom.js";

const dialog = byId("new-set");
const ticked = () => [...dialog.querySelectorAll(":checked")].map(({ value }) => value);

byId("new-set-cancel").addEventListener("click", () => dialog.close());
dialog.addEventListener("change", () => (dialog.querySelector(".primary").disabled = !ticked().length));

/** Resolves to those of the `kinds` that the user ticks, or to nothing. */
export function askKinds(kinds) {
  const titleOf = (kind) => document.querySelector(`[data-card="${kind}"] button`).textContent;
  byId("set-kinds").replaceChildren(...kinds.map((value) => html("label", {}, html("input", { type: "checkbox", value, checked: "" }), " ", titleOf(value))));
  dialog.querySelector(".primary").disabled = false;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue ? ticked() : undefined), { once: true }));
}
