// The start screen: what the user has, and the cards that turn it into a spec.
import { ask } from "./api.js";
import { byId } from "./dom.js";
import { draftName, recall } from "./memory.js";
import { openFile } from "./opening.js";
import { askBook } from "./start-book.js";
import { Cards } from "./start-cards.js";
import { Material } from "./start-material.js";
import { askKinds } from "./start-set.js";
import { complain } from "./toast.js";

const cards = new Cards();
const material = new Material(() => cards.show(material.chosen));
let isOpening = false; // A double click must not make two files.

async function make(name) {
  material.commit();
  if (name === "book") return askBook(material.chosen, material.form.elements);
  if (isOpening) return;
  isOpening = true;
  try {
    const wanted = name === "set" ? await askKinds(await cards.kindsInSet()) : { kinds: [name] };
    isOpening = Boolean(wanted);
    if (!wanted) return;
    const made = await ask("new/sheets", { ...material.chosen, ...wanted });
    material.markUsed();
    openFile(made);
  } catch (error) {
    isOpening = false;
    complain(error);
  }
}

addEventListener("pageshow", () => (isOpening = false));
for (const card of document.querySelectorAll("[data-card]")) card.addEventListener("click", () => make(card.dataset.card));
for (const link of document.querySelectorAll("#specs a")) link.querySelector(".draft").hidden = !recall(draftName(link.dataset.path));
cards.show(material.chosen);
byId("start").hidden = false; // Until now, what was typed would have been overwritten.
