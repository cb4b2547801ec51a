// The dialog that adds puzzles to a book, from what is bundled or from a file.
import { ask } from "./api.js";
import { byId, html } from "./dom.js";
import { upload } from "./files.js";
import { complain } from "./toast.js";

const USUAL_COUNT = 5;
const [dialog, which, choice, file, count] = ["adding", "supply", "supply-choice", "supply-file", "supply-count"].map(byId);
const [section, replaces, columnsNote] = ["supply-section", "supply-replaces", "supply-columns"].map(byId);
let offered;

function showFields() {
  const { key, choices, suffixes, columns } = offered.supplies[which.value];
  columnsNote.hidden = !columns;
  columnsNote.textContent = `Each row is a puzzle. Head the columns ${columns}.`;
  choice.replaceChildren(...choices.map((name) => html("option", {}, name)));
  choice.hidden = choice.labels[0].hidden = !choices.length;
  file.hidden = file.labels[0].hidden = byId("supply-note").hidden = !suffixes.length;
  Object.assign(file, { accept: suffixes.join(), required: suffixes.length > 0 });
  const takesAll = key === "from";
  Object.assign(count, { value: takesAll ? "" : USUAL_COUNT, placeholder: takesAll ? "All" : "", required: !takesAll });
}

async function open(dropped) {
  if (!offered) {
    offered = await ask("book/supplies");
    which.append(...offered.supplies.map(({ title, label }, value) => html("option", { value }, `${title}, ${label}`)));
  }
  file.value = section.value = "";
  replaces.checked = false;
  if (dropped) {
    const name = dropped[0].name.toLowerCase();
    const index = offered.supplies.findIndex(({ suffixes }) => suffixes.some((suffix) => name.endsWith(suffix)));
    if (index < 0 || dropped.length > 1) throw new Error("Drop one spreadsheet, or one book as .txt or .epub.");
    which.value = index;
    file.files = dropped;
  }
  showFields();
  if (!dialog.open) dialog.showModal();
}

function add(editor) {
  const { kind, key, suffixes } = offered.supplies[which.value];
  const details = { kind, key, count: Number(count.value) || null, section: section.value, replaces: replaces.checked };
  const action = { name: "add", value: choice.value, details };
  if (!suffixes.length) return editor.act(action);
  const [chosen] = file.files;
  return editor.act(action, (text) => upload("book/upload", { text, action }, chosen, offered.mostBytes));
}

export function connectAdding(editor) {
  byId("add-puzzles").addEventListener("click", () => open().catch(complain));
  byId("adding-cancel").addEventListener("click", () => dialog.close());
  which.addEventListener("change", showFields);
  byId("adding-form").addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    add(editor);
  });
  const book = byId("book");
  const onFiles = (type, then) =>
    byId("workbench").addEventListener(type, (event) => {
      if (book.hidden || byId("add-puzzles").hidden || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      book.classList.toggle("dropping", type === "dragover");
      then?.(event.dataTransfer.files);
    });
  onFiles("dragover");
  onFiles("dragleave");
  onFiles("drop", (files) => open(files).catch(complain));
}
