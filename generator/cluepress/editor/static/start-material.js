// The start screen's boxes. They keep what was typed, so that one list can become several sheets.
import { Field } from "./controls.js";
import { byId } from "./dom.js";
import { fromElsewhere, upload } from "./files.js";
import { recall, remember } from "./memory.js";
import { review, reviewPastedWords } from "./reading.js";
import { complain } from "./toast.js";
import { commitTyping } from "./typing.js";

const TYPING_PAUSE_MS = 500;
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"];
const { listBox, mostBytes, seed } = JSON.parse(byId("start").dataset.given);

/** Returns the paper that was last chosen in this browser, or else the usual one in its country. */
function usualPaper() {
  const { region } = new Intl.Locale(navigator.language).maximize();
  return recall("paper") ?? (LETTER_COUNTRIES.includes(region) ? "letter" : "a4");
}

/** Returns what a menu of topics and its box for another one say, and shows that box if it is wanted. */
export function topicIn({ topic, other }) {
  other.hidden = topic.value !== "other";
  const [have, text = ""] = other.hidden ? topic.value.split(" ") : ["topic", other.value];
  return { have: have === "bible" ? have : "topic", text };
}

export class Material {
  form = byId("material");
  #list;
  #pasted = []; // These words and clues were taken from a table, and are not read again.
  #pause;
  #used; // A file was made from this list.
  #oldHeading; // It was typed at an earlier visit, for other material.

  constructor(changed) {
    this.changed = changed;
    const send = async (value, run, pasted = []) => {
      this.#pasted.push(...pasted);
      this.commit();
      return value;
    };
    this.#list = new Field(listBox, send, () => this.#chooseFile().catch(complain), reviewPastedWords);
    this.#list.control.name = "words";
    this.#list.element.querySelector("label").className = "unseen";
    this.form.querySelector("[data-have=words]").append(this.#list.element);
    this.#restore();
    this.#listen();
  }

  #restore() {
    const { pasted = [], isUsed, ...values } = recall("material", "sessionStorage") ?? {};
    this.#pasted = pasted;
    for (const [name, value] of Object.entries(values)) this.form.elements[name].value = value;
    this.#oldHeading = values.title;
    this.#used = isUsed ? values.words : undefined;
    this.form.elements.paper.value = usualPaper();
  }

  /** Notes that the list is in a file, where its corrections are made from now on. */
  markUsed() {
    this.#used = this.form.elements.words.value;
  }

  #listen() {
    const { have, other, topic, paper } = this.form.elements;
    for (const panel of this.form.querySelectorAll("[data-have]")) {
      // Focus alone must not choose a panel, or Tab could not pass one on the way to the cards.
      const choose = () => {
        if (have.value !== panel.dataset.have) this.#dropOldHeading();
        have.value = panel.dataset.have;
      };
      for (const type of ["click", "input", "paste"]) panel.addEventListener(type, choose, true);
    }
    for (const box of [topic, ...have]) box.addEventListener("change", () => this.#dropOldHeading());
    paper.addEventListener("change", () => remember("paper", paper.value));
    byId("start-afresh").addEventListener("click", () => {
      for (const name of ["words", "quote", "credit", "topic", "title"]) this.form.elements[name].value = "";
      this.#pasted = [];
    });
    this.form.addEventListener("click", () => this.commit());
    this.form.addEventListener("input", ({ target }) => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.commit(), target.matches("select, [type=radio]") ? 0 : TYPING_PAUSE_MS);
    });
    topic.addEventListener("change", () => topicIn(this.form.elements) && !other.hidden && other.focus());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    addEventListener("pagehide", () => this.#remember());
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#restore();
      this.changed();
    });
  }

  get chosen() {
    const { have, words, quote, credit, title, audience, paper } = Object.fromEntries(new FormData(this.form));
    const own = { words: { have, text: words, pasted: this.#pasted }, quote: { have, text: quote, credit }, topic: topicIn(this.form.elements) };
    return { have: "", text: "", ...own[have], title, audience, paper, seed };
  }

  #dropOldHeading() {
    const { title } = this.form.elements;
    if (title.value === this.#oldHeading) title.value = "";
    this.#oldHeading = undefined;
  }

  #remember() {
    const isUsed = this.#used === this.form.elements.words.value;
    remember("material", { ...Object.fromEntries(new FormData(this.form)), pasted: this.#pasted, isUsed }, "sessionStorage");
  }

  /** Acts at once on whatever is still being typed. */
  commit() {
    clearTimeout(this.#pause);
    commitTyping();
    this.#remember();
    this.changed();
  }

  async #chooseFile() {
    const file = await fromElsewhere(listBox.suffixes);
    const reading = file && (await review(file.name, (keys) => upload("new/read-upload", { keys }, file, mostBytes), true));
    if (!reading) return;
    this.#pasted = reading.entries;
    this.#list.control.value = reading.entries.map((entry) => entry.filter(Boolean).join(": ")).join("\n");
    this.#dropOldHeading();
    this.commit();
  }
}
