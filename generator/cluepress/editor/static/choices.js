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
    html("h2", { id: "choices-title" }, ...withCode(question)),
    html("ul", {}, ...items),
    // With one choice only, it is something to agree to, and a stray Enter must not.
    html("button", choices.length > 1 ? { value: "" } : { value: "", autofocus: "" }, "Cancel"),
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
