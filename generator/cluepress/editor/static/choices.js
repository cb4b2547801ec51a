// The dialog in which an action asks which way to go.
import { html, withCode } from "./dom.js";

/** Resolves to the chosen one's action, or to nothing. */
export function choose(question, choices) {
  const plain = (text) => text.replaceAll("*", "");
  const items = choices.map(({ label, lines }, index) => {
    const details = lines.map((line) => html("span", {}, line));
    return html("li", {}, html("button", { value: index }, html("strong", {}, plain(label)), " ", ...details));
  });
  const form = html(
    "form",
    { method: "dialog" },
    // The question may appear while the user is typing, and a stray space or Enter must not answer it.
    html("h2", { id: "choices-title", tabindex: -1, autofocus: "" }, ...withCode(question)),
    html("ul", {}, ...items),
    html("button", { value: "" }, "Cancel"),
  );
  const dialog = document.body.appendChild(html("dialog", { id: "choices", "aria-labelledby": "choices-title" }, form));
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(choices[dialog.returnValue]?.action);
    }),
  );
}
