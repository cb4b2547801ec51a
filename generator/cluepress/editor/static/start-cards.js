// The start screen's cards, each with a picture of the page that it would make.
import { ask } from "./api.js";
import { byId, html } from "./dom.js";

const list = byId("cards");
const cardNamed = (name) => list.querySelector(`[data-card="${name}"]`);
const NOTES = {
  "": "These are examples. Fill in a box above to see your own, or open one to change it.",
  words: "These are examples until you give your words.",
  quote: "These are examples until you give your quotation.",
  topic: "These are examples until you choose a topic.",
};

function showOn(card, pictures, fault = "") {
  card.querySelector(".picture").replaceChildren(...pictures.map((src) => html("img", { src, alt: "" })));
  const about = card.querySelector(".about");
  about.textContent = fault.replaceAll("`", "") || about.dataset.usual;
  card.classList.toggle("faulty", Boolean(fault));
  card.classList.remove("waiting");
}

export class Cards {
  #shown; // This is the material that the cards are for, as JSON.
  #drawing = Promise.resolve([]);

  show(material) {
    const signature = JSON.stringify(material);
    if (signature === this.#shown) return;
    this.#shown = signature;
    const isGiven = Boolean(material.text.trim());
    byId("cards-note").textContent = isGiven ? "Choose one. You can change everything about it afterwards." : NOTES[material.have];
    for (const item of list.children) {
      item.hidden = Boolean(material.have) && !item.dataset.sources.split(" ").includes(material.have);
      item.classList.add("waiting");
    }
    cardNamed("set").hidden = !isGiven;
    // Those who come with a topic mostly want a book.
    const book = cardNamed("book");
    const isFirst = ["topic", "bible"].includes(material.have);
    if (book !== (isFirst ? list.firstElementChild : list.lastElementChild)) list[isFirst ? "prepend" : "append"](book);
    list.ariaBusy = true;
    // One request at a time leaves the server free for the card that the user chooses.
    this.#drawing = this.#drawing.then(() => this.#draw(material, () => signature !== this.#shown));
  }

  /** Resolves to the kinds that could be made, and can share a set. */
  async #draw(material, isStale) {
    const made = new Map();
    for (const card of list.querySelectorAll("li:not([hidden])")) {
      const { card: name } = card.dataset;
      if (isStale()) return [];
      if (name === "set") {
        showOn(card, [...made.values()].map(({ picture }) => picture).slice(0, 3).reverse(), made.size ? "" : "None of these can be made yet.");
        continue;
      }
      const reply = await ask(name === "book" ? "new/book/picture" : "new/sheets/picture", { ...material, kinds: [name] }).catch((error) => ({ error }));
      if (isStale()) return [];
      showOn(card, reply.picture ? [reply.picture] : [], reply.error?.message);
      if (reply.suitsSet) made.set(name, reply);
    }
    list.ariaBusy = false;
    return [...made].map(([name, { mayDropClues }]) => ({ name, mayDropClues }));
  }

  /** A set leaves out any kind that cannot be made, which would keep the rest from being printed. */
  async kindsInSet() {
    const kinds = await this.#drawing;
    if (!kinds.length) throw new Error("None of these can be made yet. Open one to see why.");
    return kinds;
  }
}
