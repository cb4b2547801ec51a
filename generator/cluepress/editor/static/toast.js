// A passing message at the foot of the window.
import { byId, withCode } from "./dom.js";

const toast = byId("toast");
let timer;

export function tell(message, tone = "") {
  clearTimeout(timer);
  toast.className = tone;
  toast.replaceChildren(...(message ? withCode(message) : []));
  if (message) timer = setTimeout(() => tell(""), 3000 + 50 * message.length);
}

export function complain(error) {
  if (!error.isShown) tell(error.message, error.details?.cancelled ? "" : "error");
}

toast.addEventListener("click", () => tell(""));
