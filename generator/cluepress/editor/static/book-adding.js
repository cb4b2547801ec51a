// The dialog that adds puzzles to a book, from what is bundled or from a file.
import { ask } from "./api.js";
import { byId, html, withCode } from "./dom.js";
import { upload } from "./files.js";
import { labelled } from "./labels.js";
import { cancel } from "./progress.js";
import { complain } from "./toast.js";

const USUAL_COUNT = 5;
const [dialog, which, choice, file, count] = ["adding", "supply", "supply-choice", "supply-file", "supply-count"].map(byId);
const [section, replaces, columnsNote] = ["supply-section", "supply-replaces", "supply-columns"].map(byId);
const [fault, addButton] = ["adding-fault", "adding-add"].map(byId);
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
  fault.replaceChildren();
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

function showFault({ message, details: { problems, choices = [] } = {} }, editor) {
  const said = problems?.map(({ message, hint }) => `${message} ${hint}`) ?? [message];
  const list = html("ul", { tabindex: 0 }, ...said.map((text) => html("li", {}, ...withCode(labelled(text)))));
  const offers = choices.map(({ label, action: { details } }) => {
    const onclick = () => add(editor, { copies_rows: details.copies_rows, byline: details.byline });
    return Object.assign(html("button", { type: "button" }, label), { onclick });
  });
  const ways = ["Mend the spreadsheet and choose it again, or leave out what is named above.", ...(choices[0]?.lines ?? [])];
  fault.replaceChildren(html("strong", {}, "Nothing was added."), list, ...(offers.length ? [html("p", {}, ways.join(" "))] : []), ...offers);
}

/** The dialog stays until the puzzles are in, so that a refusal loses none of the choices. */
async function add(editor, agreed = {}) {
  const { kind, key, suffixes } = offered.supplies[which.value];
  const details = { kind, key, count: Number(count.value) || null, section: section.value, replaces: replaces.checked, ...agreed };
  const action = { name: "add", value: choice.value, details };
  const [chosen] = file.files;
  if (!byId("adding-form").reportValidity()) return;
  const request = (text) => (suffixes.length ? upload("book/upload", { text, action }, chosen, offered.mostBytes) : ask("act", { text, action }));
  const refused = (error) => {
    if (dialog.open) showFault(error, editor);
    throw Object.assign(error, { isShown: dialog.open });
  };
  fault.replaceChildren();
  Object.assign(addButton, { disabled: true, textContent: "Adding…" });
  const outcome = await editor.act(action, (text) => request(text).catch(refused));
  Object.assign(addButton, { disabled: false, textContent: "Add" });
  if (outcome) dialog.close();
  else fault.querySelector("ul")?.focus();
}

export function connectAdding(editor) {
  byId("add-puzzles").addEventListener("click", () => open().catch(complain));
  byId("adding-cancel").addEventListener("click", () => dialog.close());
  which.addEventListener("change", showFields);
  byId("adding-form").addEventListener("submit", (event) => {
    event.preventDefault();
    add(editor);
  });
  file.addEventListener("click", () => (file.value = "")); // or the same file, once mended, is not read again
  dialog.addEventListener("close", () => addButton.disabled && cancel());
  for (const control of [which, file]) control.addEventListener("change", () => fault.replaceChildren());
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
