// The dialog that asks what a new book is to hold.
import { ask } from "./api.js";
import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";
import { openFile } from "./opening.js";
import { topicIn } from "./start-material.js";

const dialog = byId("new-book");
const form = dialog.querySelector("form");
const { topic, other, title, author, audience, printer, difficulty } = form.elements;
const note = byId("new-book-note");
let newest = 0;
let paper; // A book for the user's own printer is on the start screen's paper.

function chosen() {
  const typed = new FormData(form);
  return { ...Object.fromEntries(typed), ...topicIn(form.elements), kinds: typed.getAll("kinds"), paper };
}

/** `counts` says how many puzzles each kind would have. */
function say(message, isFault = false, counts = {}) {
  for (const box of form.querySelectorAll("[name=kinds]")) box.nextElementSibling.value = counts[box.value] ?? "";
  note.textContent = message.replaceAll("`", "");
  note.classList.toggle("fault", isFault);
}

/** Shows only the choices that apply, and says how far the topic goes. */
async function update() {
  const ticket = (newest += 1);
  const { have, text } = topicIn(form.elements);
  const isOwn = topic.value === "own";
  other.required = !other.hidden;
  for (const part of form.querySelectorAll(".from-stock, .kinds")) part.hidden = isOwn;
  for (const box of form.querySelectorAll("[name=kinds]")) {
    box.disabled = box.parentElement.hidden = !document.querySelector(`[data-sources~=${have}][data-card="${box.value}"]`);
  }
  // A default value is shown only until the user types a title.
  const subject = have === "bible" ? "Bible" : text === "any" ? "Variety" : other.hidden && text ? topic.selectedOptions[0].text : text.trim();
  title.defaultValue = subject && `${subject.replace(/(^|\s)(?!and\b)\p{Ll}/gu, (start) => start.toUpperCase())} Puzzles`;
  if (!text.trim() || !form.elements.count.validity.valid) return say("");
  const reply = await ask("new/book/supply", chosen()).catch((error) => ({ message: error.message, isFault: true }));
  if (ticket === newest) say(reply.message, reply.isFault, reply.counts);
}

const suitLevel = () => (difficulty.value = audience.value === "general" ? "rising" : "easy");

topic.required = true;
audience.addEventListener("change", suitLevel);
form.addEventListener("input", ({ target }) => target !== title && target !== author && update());
byId("new-book-cancel").addEventListener("click", () => dialog.close());
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form.querySelector(".primary");
  button.disabled = true;
  newest += 1;
  try {
    const made = await ask("new/book", chosen());
    remember("publisher", { author: author.value, printer: printer.value });
    dialog.close();
    openFile(made);
  } catch (error) {
    say(error.message, true);
  }
  button.disabled = false;
});

/** Opens the dialog, with what has been chosen in the start screen's `boxes`. */
export function askBook(material, boxes) {
  const last = recall("publisher") ?? {};
  if (["topic", "bible"].includes(material.have)) [topic.value, other.value] = [boxes.topic.value, boxes.other.value];
  if (material.title.trim()) title.value = material.title;
  [audience.value, paper] = [material.audience, material.paper];
  suitLevel();
  author.value ||= last.author ?? "";
  printer.value = last.printer ?? printer.value;
  update();
  dialog.showModal();
}
