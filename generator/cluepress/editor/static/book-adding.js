// The dialog that adds puzzles to a book, from what is bundled or from a file.
import { ask } from "./api.js";
import { byId, html, withCode } from "./dom.js";
import { pastedFile, upload, uploadReader } from "./files.js";
import { cancel } from "./progress.js";
import { Reading } from "./reading.js";
import { complain } from "./toast.js";

const USUAL_COUNT = 5;
const TYPING_PAUSE_MS = 300;
const [dialog, which, choice, file, count] = ["adding", "supply", "supply-choice", "supply-file", "supply-count"].map(byId);
const [section, replaces, columnsNote] = ["supply-section", "supply-replaces", "supply-columns"].map(byId);
const [fault, addButton] = ["adding-fault", "adding-add"].map(byId);
const [paste, table] = ["supply-paste", "supply-reading"].map(byId);
const kinds = dialog.querySelector(".kinds");
let offered;
let reading;

const chosenFile = () => (!paste.hidden && paste.value.trim() ? pastedFile(paste.value) : file.files[0]);

function showReading(editor) {
  const { kind, key } = offered.supplies[which.value];
  const chosen = key === "from" && chosenFile();
  file.required = !file.hidden && !chosenFile();
  reading = chosen ? new Reading(uploadReader({ text: editor.code.text, kind }, chosen, offered.mostBytes)) : undefined;
  table.replaceChildren(...(reading ? [reading.element] : []));
  columnsNote.hidden = key !== "from" || Boolean(reading) || !offered.supplies[which.value].columns;
  fault.replaceChildren();
}

function showFields(editor) {
  const { kind, key, choices, suffixes, columns } = offered.supplies[which.value];
  kinds.hidden = kind !== "mix";
  const kept = choice.value;
  columnsNote.textContent = `Each row is a puzzle. Head the columns ${columns}.`;
  choice.replaceChildren(...choices.map((name) => html("option", {}, name)));
  if (choices.includes(kept)) choice.value = kept;
  choice.hidden = choice.labels[0].hidden = !choices.length;
  file.hidden = file.labels[0].hidden = byId("supply-note").hidden = !suffixes.length;
  file.accept = suffixes.join();
  const takesAll = key === "from";
  paste.hidden = paste.labels[0].hidden = !takesAll;
  showReading(editor);
  Object.assign(count, { value: takesAll ? "" : kinds.hidden ? USUAL_COUNT : 2 * kinds.elements.length, placeholder: takesAll ? "All" : "", required: !takesAll });
}

/** `wanted` is the key of the way of adding to offer first, if it is not the last one used. */
export async function openAdding(editor, { dropped, wanted } = {}) {
  if (!offered) {
    offered = await ask("book/supplies");
    which.append(...offered.supplies.map(({ title, label }, value) => html("option", { value }, `${title}, ${label}`)));
  }
  file.value = paste.value = section.value = "";
  replaces.checked = false;
  fault.replaceChildren();
  if (wanted) which.value = offered.supplies.findIndex(({ key }) => key === wanted);
  if (dropped) {
    const name = dropped[0].name.toLowerCase();
    const index = offered.supplies.findIndex(({ suffixes }) => suffixes.some((suffix) => name.endsWith(suffix)));
    if (index < 0 || dropped.length > 1) throw new Error("Drop one spreadsheet, or one book as .txt or .epub.");
    which.value = index;
    file.files = dropped;
  }
  showFields(editor);
  if (!dialog.open) dialog.showModal();
}

function showFault({ message, details: { problems, choices = [] } = {} }, editor) {
  const said = problems?.map(({ message, hint }) => `${message} ${hint}`) ?? [message];
  const list = html("ul", { tabindex: 0 }, ...said.map((text) => html("li", {}, ...withCode(text))));
  const offers = choices.map(({ label, action: { details } }) => {
    const onclick = () => add(editor, { copies_rows: details.copies_rows });
    return Object.assign(html("button", { type: "button" }, label), { onclick });
  });
  const ways = ["Mend the spreadsheet and choose it again, or leave out what is named above.", ...(choices[0]?.lines ?? [])];
  fault.replaceChildren(html("strong", {}, "Nothing was added."), list, ...(offers.length ? [html("p", {}, ways.join(" "))] : []), ...offers);
}

/** The dialog stays until the puzzles are in, so that a refusal loses none of the choices. */
async function add(editor, agreed = {}) {
  const { kind, key, suffixes } = offered.supplies[which.value];
  await reading?.settled;
  if (reading?.isAsking) return table.querySelector("button, select")?.focus();
  const ticked = [...kinds.querySelectorAll(":checked")].map((box) => box.value);
  const details = { kind, kinds: ticked, key, reading: reading?.keys ?? {}, count: Number(count.value) || null, section: section.value, replaces: replaces.checked, ...agreed };
  const action = { name: "add", value: choice.value, details };
  const chosen = chosenFile();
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
  byId("add-puzzles").addEventListener("click", () => openAdding(editor).catch(complain));
  byId("adding-cancel").addEventListener("click", () => dialog.close());
  which.addEventListener("change", () => showFields(editor));
  byId("adding-form").addEventListener("submit", (event) => {
    event.preventDefault();
    add(editor);
  });
  file.addEventListener("click", () => (file.value = "")); // or the same file, once mended, is not read again
  dialog.addEventListener("close", () => addButton.disabled && cancel());
  let pause;
  file.addEventListener("change", () => {
    paste.value = "";
    showReading(editor);
  });
  paste.addEventListener("input", () => {
    file.value = "";
    file.required = !paste.value.trim();
    reading = undefined;
    clearTimeout(pause);
    pause = setTimeout(() => showReading(editor), TYPING_PAUSE_MS);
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
  onFiles("drop", (files) => openAdding(editor, { dropped: files }).catch(complain));
}
