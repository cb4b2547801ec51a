// The start screen's boxes. They keep what was typed, so that one list can become several sheets.
import { ask } from "./api.js";
import { Field } from "./controls.js";
import { byId } from "./dom.js";
import { fromElsewhere, upload } from "./files.js";
import { recall, remember } from "./memory.js";
import { review } from "./reading.js";
import { complain } from "./toast.js";
import { commitTyping } from "./typing.js";

const TYPING_PAUSE_MS = 500;
const { listBox, mostBytes, seed } = JSON.parse(byId("start").dataset.given);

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

  constructor(changed) {
    this.changed = changed;
    const send = (value, run, pasted = []) => {
      this.#pasted.push(...pasted);
      this.commit();
      return value;
    };
    const readPaste = async (paste) => (await review("What you pasted", (keys) => ask("new/read", { paste, keys }), true))?.entries;
    this.#list = new Field(listBox, send, () => this.#chooseFile().catch(complain), (paste) => readPaste(paste).catch(complain));
    this.#list.control.name = "words";
    this.#list.element.querySelector("label").className = "unseen";
    this.form.querySelector("[data-have=words]").append(this.#list.element);
    const { pasted = [], ...values } = recall("material", "sessionStorage") ?? {};
    this.#pasted = pasted;
    for (const [name, value] of Object.entries(values)) this.form.elements[name].value = value;
    this.#listen();
  }

  #listen() {
    const { have, other } = this.form.elements;
    for (const panel of this.form.querySelectorAll("[data-have]")) {
      // Focus alone must not choose a panel, or Tab could not pass one on the way to the cards.
      for (const type of ["click", "input", "paste"]) panel.addEventListener(type, () => (have.value = panel.dataset.have), true);
    }
    this.form.addEventListener("click", () => this.commit());
    this.form.addEventListener("input", ({ target }) => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.commit(), target.matches("select, [type=radio]") ? 0 : TYPING_PAUSE_MS);
    });
    this.form.elements.topic.addEventListener("change", () => topicIn(this.form.elements) && !other.hidden && other.focus());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    addEventListener("pagehide", () => this.#remember());
  }

  get chosen() {
    const { have, words, quote, credit, title, audience } = Object.fromEntries(new FormData(this.form));
    const own = { words: { have, text: words, pasted: this.#pasted }, quote: { have, text: quote, credit }, topic: topicIn(this.form.elements) };
    return { have: "", text: "", ...own[have], title, audience, seed };
  }

  #remember() {
    remember("material", { ...Object.fromEntries(new FormData(this.form)), pasted: this.#pasted }, "sessionStorage");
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
    const typed = this.#list.control.value.trim();
    this.#pasted.push(...reading.entries);
    this.#list.control.value = [typed, ...reading.entries.map((entry) => entry.filter(Boolean).join(": "))].filter(Boolean).join("\n");
    this.commit();
  }
}
