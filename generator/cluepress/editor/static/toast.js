// A passing message at the foot of the window.
import { byId, withCode } from "./dom.js";

const toast = byId("toast");
let timer;

/** With the tone `lasting`, it stays until it is clicked, or something else is done. */
export function tell(message, tone = "") {
  clearTimeout(timer);
  toast.className = tone;
  toast.replaceChildren(...(message ? withCode(message) : []));
  if (message && tone !== "lasting") timer = setTimeout(() => tell(""), 3000 + 50 * message.length);
}

export function complain(error) {
  if (!error.isShown) tell(error.message, error.details?.cancelled ? "" : "error");
}

toast.addEventListener("click", () => tell(""));
