// The dialog that adds puzzles to a book, from what is bundled or from a file.
import { ask } from "./api.js";
import { byId, html, withCode } from "./dom.js";
import { pastedFile, upload, uploadReader } from "./files.js";
import { cancel } from "./progress.js";
import { Reading } from "./reading.js";
import { complain } from "./toast.js";

const TYPING_PAUSE_MS = 300;
const [dialog, which, choice, file, count] = ["adding", "supply", "supply-choice", "supply-file", "supply-count"].map(byId);
const [section, replaces, columnsNote] = ["supply-section", "supply-replaces", "supply-columns"].map(byId);
const [title, words, quote, credit] = ["supply-title", "supply-words", "supply-quote", "supply-credit"].map(byId);
const [fault, addButton] = ["adding-fault", "adding-add"].map(byId);
const [paste, table, kinds, place] = ["supply-paste", "supply-reading", "supply-kinds", "supply-place"].map(byId);
let offered;
let reading;
let isList; // This is true if each row of the spreadsheet is one word.
let isCountTyped;

const supply = () => offered.supplies.find(({ key }) => key === which.value);
const ticked = () => [...kinds.querySelectorAll(":checked")].map((box) => box.value);
const isPasted = () => !paste.hidden && Boolean(paste.value.trim());
const chosenFile = () => (isPasted() ? pastedFile(paste.value) : file.files[0]);
const reveal = (box, isShown) => (box.hidden = box.labels[0].hidden = !isShown);

function showReading(editor) {
  const [kind] = ticked();
  const columns = which.value === "from" && supply().kinds.find(({ name }) => name === kind).columns;
  const chosen = which.value === "from" && chosenFile();
  file.required = !file.hidden && !chosenFile();
  const read = async (keys) => {
    const reply = await uploadReader({ text: editor.code.text, kind }, chosen, offered.mostBytes)(keys);
    isList = reply.noun === "word";
    Object.assign(columnsNote, { hidden: !isList, textContent: "Each row is one word, so these will be one list." });
    return reply;
  };
  isList = false;
  reading = chosen ? new Reading(read) : undefined;
  table.replaceChildren(...(reading ? [reading.element] : []));
  columnsNote.textContent = `Each row is a puzzle. Head the columns ${columns}.`;
  columnsNote.hidden = !columns || Boolean(reading);
  fault.replaceChildren();
}

/** Until the user types a number, there is one puzzle of each kind, or every row of a spreadsheet. */
function showCount() {
  const takesAll = which.value === "from";
  if (!isCountTyped) count.value = takesAll || count.hidden ? "" : ticked().length || 1;
  Object.assign(count, { placeholder: takesAll ? "All" : "", required: !takesAll && !count.hidden });
}

/** What is chosen for the book starts with the kinds that the book has, and what is typed with one kind. */
function showKinds({ key, kinds: all }, isTyped, inBook) {
  const [usual, isOne] = [all.filter(({ name }) => inBook.includes(name)), key === "from"];
  const first = (isTyped && all.find(({ takesAnyText }) => takesAnyText)) || all[0];
  const starting = isTyped || isOne ? [first] : usual.length ? usual : all;
  const box = (kind) => Object.assign(html("input", { type: isOne ? "radio" : "checkbox", name: "supply-kind", value: kind.name }), { checked: starting.includes(kind) });
  const legend = isOne ? "Each row makes" : isTyped ? "Make one of each of these" : "Kinds, which take turns";
  kinds.replaceChildren(html("legend", {}, legend), ...all.map((kind) => html("label", {}, box(kind), " ", kind.title)));
  kinds.hidden = all.length < 2;
}

function showFields(editor) {
  const { key, choices, suffixes } = supply();
  const { topic, kinds: inBook } = editor.workbench.book.collection;
  const isTyped = key === "words" || key === "quote";
  const own = key === "topic" && topic ? [topic] : [];
  // A book that has no topic yet is not given the first of the alphabet.
  const blank = key === "topic" && !topic ? [html("option", { value: "" }, "Choose a topic")] : [];
  choice.replaceChildren(...blank, ...[...new Set([...own, ...choices])].map((name) => html("option", {}, name)));
  const shown = [[choice, choices.length], [title, key === "words"], [words, key === "words"], [quote, key === "quote"], [credit, key === "quote"]];
  for (const [box, isShown] of [...shown, [file, suffixes.length], [paste, key === "from"], [count, !isTyped && key !== "sheet"]]) reveal(box, isShown);
  for (const box of [choice, words, quote]) box.required = !box.hidden;
  // One more sheet for a pack is most likely from the pack's own list.
  if (key === "words" && !words.value && editor.form.shared("words").includes("\n")) {
    [words.value, title.value] = [editor.form.shared("words"), editor.form.shared("title")];
  }
  byId("supply-note").hidden = !suffixes.length;
  byId("supply-copy").hidden = key !== "sheet";
  file.accept = suffixes.join();
  isCountTyped = false;
  showKinds(supply(), isTyped, inBook);
  showCount();
  showReading(editor);
}

export async function openAdding(editor, { dropped } = {}) {
  offered = await ask("book/supplies");
  const { topic, outline, chosen } = editor.workbench.book.collection;
  let key = which.value || (topic ? "topic" : "words");
  for (const box of [file, paste, section, title, words, quote, credit]) box.value = "";
  replaces.checked = false;
  if (dropped) {
    const name = dropped[0].name.toLowerCase();
    // Plain text is taken for a book's, which is offered after a spreadsheet.
    key = offered.supplies.findLast(({ suffixes }) => suffixes.some((suffix) => name.endsWith(suffix)))?.key;
    if (!key || dropped.length > 1) throw new Error("Drop one spreadsheet, or one book as .txt or .epub.");
    file.files = dropped;
  }
  which.replaceChildren(...offered.supplies.map(({ key: value, label }) => html("option", { value }, label)));
  which.selectedIndex = Math.max(0, offered.supplies.findIndex((one) => one.key === key));
  const line = outline.find(({ index }) => index === chosen);
  place.replaceChildren(html("option", { value: "" }, "At the end"), ...(line ? [html("option", { value: line.id }, `After ${line.title}`)] : []));
  reveal(place, line);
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

/** Moves a spreadsheet's words to the box for a list, where they can be given a title and kinds. */
function offerAsList(editor) {
  const [kind] = ticked();
  words.value = reading.entries.map((entry) => entry.filter(Boolean).join(": ")).join("\n");
  which.value = "words";
  showFields(editor);
  const boxes = [...kinds.elements];
  if (boxes.some(({ value }) => value === kind)) for (const box of boxes) box.checked = box.value === kind;
  Object.assign(columnsNote, { hidden: false, textContent: "Each row was one word, so they are now one list. Give it a title, and press Add." });
  title.focus();
}

/** The dialog stays until the puzzles are in, so that a refusal loses none of the choices. */
async function add(editor, agreed = {}) {
  const { key, suffixes } = supply();
  if (key === "from" && !reading) showReading(editor);
  await reading?.settled;
  if (isList) return offerAsList(editor);
  if (reading?.isAsking) return table.querySelector("button, select")?.focus();
  const wanted = { key, kinds: ticked(), title: title.hidden ? "" : title.value, credit: credit.value, reading: reading?.keys ?? {}, count: Number(count.value) || null };
  const details = { ...wanted, is_pasted: isPasted(), after: place.value, section: section.value, replaces: replaces.checked, ...agreed };
  const action = { name: "add", value: ({ words, quote }[key] ?? choice).value, details };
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
  count.addEventListener("input", () => (isCountTyped = true));
  kinds.addEventListener("change", () => {
    showCount();
    showReading(editor);
  });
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
