// The dialog that offers bank words for one answer.
import { ask } from "./api.js";
import { byId, html } from "./dom.js";
import { complain } from "./toast.js";

const dialog = byId("finder");
const search = byId("finder-search");
let newest = 0;

byId("finder-close").addEventListener("click", () => dialog.close());

/** `choose` gets the name of the action that suits the chosen word, and the word. */
export async function findWord(text, index, row, choose) {
  function fill(list, words, action) {
    const items = words.map(({ word, clue }) => {
      const button = html("button", {}, html("strong", {}, word), " ", html("span", {}, clue.replaceAll("*", "")));
      button.addEventListener("click", () => {
        dialog.close();
        choose(action, word);
      });
      return html("li", {}, button);
    });
    list.replaceChildren(...(items.length ? items : [html("li", { class: "none" }, "No other word of the bank fits.")]));
  }

  async function look() {
    const ticket = (newest += 1);
    const found = await ask("words", { text, row: index, word: row.word, search: search.value });
    if (ticket !== newest) return;
    fill(byId("fitting"), found.fitting, "word");
    fill(byId("wider"), found.wider, "word_and_compose");
  }

  search.value = "";
  search.oninput = () => look().catch(complain);
  const beginning = row.initial ? `, beginning with ${row.initial}` : "";
  byId("finder-title").textContent = `Words for answer ${row.label}${beginning}`;
  await look().then(() => dialog.showModal(), complain);
}
