// The boxes that are typed in: when they send what was typed, and what they show meanwhile.
import { complain } from "./toast.js";

const refusals = new WeakMap(); // A box whose text was refused has the spec's own text here, once that is seen.

/** Names a run of typing, all of which is one step for Undo. */
export const newRun = () => Math.random().toString(36).slice(2);

/** Sends off a word or clue that is still being typed. */
export const commitTyping = () => document.querySelector("[data-typing]")?.dispatchEvent(new Event("commit"));

/** Keeps what was typed in its box, marked, so that it can be mended and need not be typed again. */
export function refuse(box, error) {
  complain(error);
  if (!box.value.trim()) return;
  refusals.set(box, {});
  box.classList.add("refused");
  box.title = `Not saved: ${error.message.replaceAll("`", "")}`;
}

export function dropRefusal(box) {
  if (!refusals.delete(box)) return;
  box.classList.remove("refused");
  box.title = "";
}

/** True while a box holds refused text, and the spec still has the `text` that it had then. */
export function keepsRefused(box, text) {
  const refusal = refusals.get(box);
  if (refusal && (refusal.over ??= `${text}`) !== `${text}`) dropRefusal(box);
  return refusals.has(box);
}

/** Shows the spec's text in a box, unless the user's own is waiting there. */
export function showText(box, text) {
  if (!box.dataset.typing && !keepsRefused(box, text) && box.value !== text) box.value = text;
}

/**
 * Calls `commit` with what was typed and its run, on Enter or on leaving the box. It returns a
 * promise, which fails if the text is refused. Escape puts back what the box held.
 */
export function onCommit(box, stored, commit, { savesAsTyped = true } = {}) {
  let run;
  const send = () => {
    if (stored() === undefined || box.value === run.sent) return;
    run.sent = box.value;
    commit(box.value, run.id).then(() => dropRefusal(box), (error) => refuse(box, error));
  };
  const finish = () => {
    if (!box.dataset.typing) return;
    delete box.dataset.typing;
    send();
  };
  box.addEventListener("input", () => {
    if (!box.dataset.typing) run = { id: newRun(), first: stored(), sent: stored() };
    box.dataset.typing = "yes";
    dropRefusal(box);
  });
  box.addEventListener("blur", finish);
  box.addEventListener("commit", finish);
  // An emptied box is on its way to something else.
  box.addEventListener("autosave", () => savesAsTyped && box.value.trim() && send());
  box.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") {
      if (box.dataset.typing || refusals.has(box)) box.value = box.dataset.typing ? run.first : stored();
      dropRefusal(box);
    }
    finish();
  });
}
