// The workbench of a book: its puzzles in order, and the clues of the one that is chosen.
import { connectAdding, openAdding } from "./book-adding.js";
import { Cover } from "./book-cover.js";
import { editEntry } from "./book-entry.js";
import { Preflight } from "./book-preflight.js";
import { changeSection } from "./book-section.js";
import { choose } from "./choices.js";
import { byId, counted, html, moveWithArrows, redraw } from "./dom.js";
import { toPage } from "./pages.js";
import { complain } from "./toast.js";
import { onCommit, showText } from "./typing.js";

const NOTES = {
  isClassSet: "These are versions of one puzzle. A change to its words or clues reaches them all.",
  isBatch: "These are all made afresh whenever you change the form. To change one alone, press Change one by one.",
};

const showCurrent = () => byId("outline").querySelector("[aria-current='true']")?.scrollIntoView({ block: "nearest" });

/** A changed word makes another grid, with other numbers. Its row must not move from under the cursor. */
function inOrderOf(before, now) {
  const isKnown = ({ answer }) => before.some((row) => row.answer === answer);
  const fresh = now.filter((row) => !isKnown(row));
  const kept = before.flatMap(({ answer }) => now.find((row) => row.answer === answer) ?? fresh.splice(0, 1));
  return now.every(({ word }) => word) && kept.length + fresh.length === now.length && fresh.length < 2 ? [...kept, ...fresh] : now;
}

export class Book {
  #puzzle = null;
  #outline = [];
  #place = "";
  #isFirstView = true;
  #wanted; // the boxes to open when their puzzle is shown

  constructor(editor) {
    this.editor = editor;
    this.cover = new Cover(editor);
    this.preflight = new Preflight(editor);
    connectAdding(editor);
    moveWithArrows(byId("outline"));
    // The list gives up room to the chosen puzzle's workbench, which is drawn after it.
    new ResizeObserver(showCurrent).observe(byId("outline"));
    byId("outline").addEventListener("click", ({ target }) => {
      const { index, section, entry } = target.closest("button")?.dataset ?? {};
      if (section) changeSection(editor, this.#outline, Number(section));
      if (entry) editor.act({ name: "remove_failed", row: Number(entry), word: target.closest("button").firstChild.textContent });
      if (index === undefined) return;
      this.#place = "";
      this.cover.putAway();
      editor.choosePuzzle(index ? Number(index) : null);
    });
    const buttons = {
      "move-up": () => this.#act("move", "up"),
      "move-down": () => this.#act("move", "down"),
      "change-puzzle": () => this.#change(),
      "puzzle-versions": () => this.#act("set_versions"),
      "redo-puzzle": () => this.#act("redo"),
      "remove-puzzle": () => this.#act("remove"),
      "keep-puzzles": () => editor.act({ name: "make_book" }),
      "show-whole": () => editor.refresh("whole"),
    };
    for (const [id, press] of Object.entries(buttons)) byId(id).addEventListener("click", press);
    onCommit(byId("move-to"), () => this.#puzzle?.number, (number) => this.#send("move", number), { savesAsTyped: false });
    onCommit(byId("puzzle-title"), () => this.#puzzle?.title, (title) => this.#send("set_title", title), { savesAsTyped: false });
  }

  /** Opens these boxes of one puzzle, as soon as it is the chosen one. */
  changeBoxes(index, wanted) {
    this.#wanted = { index, wanted };
    this.editor.choosePuzzle(index);
  }

  #change(wanted = []) {
    const { entry, item, kind, implied, passage, number, changedTogether: count } = this.#puzzle;
    const name = `“${byId("chosen-title").textContent}”`;
    const title = count > 1 ? `Change ${count} puzzles: ${name} and the ${counted(count - 1, "other")} added with it` : `Change ${name} alone`;
    const hint = "Each change takes effect at once. To take it back, press Done and then Undo.";
    editEntry(this.editor, entry, { title, hint, kind, implied, item, wanted, passage: count > 1 ? "" : passage, index: number - 1 });
  }

  #send(name, value = "", { label, answer } = { label: "", answer: "" }, run = "") {
    return this.editor.actOrFail({ name, value, run, word: answer, details: { id: this.#puzzle.id, index: this.#puzzle.number - 1, label } });
  }

  #act(...action) {
    this.#send(...action).catch(complain);
  }

  /** Also for a preview that is not a book's, to put away what belongs to one. */
  show(preview) {
    const { collection, hasActions } = preview;
    this.cover.show(preview);
    this.preflight.show(preview);
    this.isEditable = false;
    if (!collection) return "";
    this.collection = collection;
    const isEditable = (this.isEditable = hasActions && collection.isBook);
    byId("add-puzzles").hidden = byId("chosen-buttons").hidden = !isEditable;
    // A book that opens with no puzzles is waiting for the user's own.
    if (this.#isFirstView && isEditable && !collection.outline.length) openAdding(this.editor).catch(complain);
    this.#isFirstView = false;
    byId("keep-puzzles").hidden = !hasActions || !collection.isBatch;
    byId("book").classList.toggle("class-set", collection.isClassSet);
    byId("book-note").textContent = Object.entries(NOTES).find(([name]) => hasActions && collection[name])?.[1] ?? "";
    byId("show-whole").hidden = collection.isWhole;
    const line = collection.outline.find(({ index }) => index === collection.chosen);
    this.#showChosen(collection, line, isEditable, hasActions);
    this.#showOutline(collection, line, isEditable);
    if (this.#wanted?.index === collection.chosen) {
      this.#change(this.#wanted.wanted);
      this.#wanted = undefined;
    }
    return counted(collection.total, "puzzle");
  }

  #showOutline({ outline, chosen, isWhole, isBound }, line, isEditable) {
    this.#outline = outline;
    const item = ({ section, entry, index, title, about, page, fault }, place) => {
      if (section !== undefined) {
        const change = html("button", { "data-section": place - 1 }, section, " ", html("small", {}, "Rename or remove"));
        return html("h3", {}, isEditable ? change : section);
      }
      if (entry !== undefined) {
        const parts = [html("strong", {}, title), " ", html("span", {}, about), " ", html("small", {}, "Remove")];
        return html("button", { "data-entry": entry, class: "error" }, ...parts);
      }
      const note = [{ error: "mistake", warning: "warning" }[fault], page && `p. ${page}`].filter(Boolean).join(", ");
      const parts = [html("strong", {}, title), " ", html("span", {}, about), " ", html("small", {}, note)];
      return html("button", { "data-index": index, class: fault ?? "" }, ...parts);
    };
    const list = byId("outline");
    const hadFocus = list.contains(document.activeElement);
    const isNew = redraw(list, [outline, isBound], () => [{ index: "", title: isBound ? "First pages" : "All the sheets", about: "" }, ...outline].map(item));
    for (const button of list.querySelectorAll("button")) {
      button.ariaCurrent = button.dataset.index === `${chosen ?? ""}`;
      button.tabIndex = button.ariaCurrent === "true" ? 0 : -1;
    }
    const current = list.querySelector("[aria-current='true']");
    if (isNew && hadFocus) current.focus();
    // The reader may have scrolled since, so only a change of place moves the pages.
    const place = `${chosen} ${line?.id} ${line?.page} ${isWhole}`;
    if (place === this.#place) return;
    if (line || !this.#place) toPage(line?.page ?? 1);
    this.#place = place;
    showCurrent();
  }

  #showChosen({ puzzle, chosen, total }, line, isEditable, hasActions) {
    const list = byId("clues");
    // Outside a book, a puzzle's id changes as its clue is typed.
    const isSamePlace = this.#puzzle?.number === `${chosen + 1}` && (!isEditable || list.querySelector("[data-typing]"));
    if (puzzle?.id !== this.#puzzle?.id && !isSamePlace) list.replaceChildren();
    else if (puzzle && this.#puzzle) puzzle = { ...puzzle, answers: inOrderOf(this.#puzzle.answers, puzzle.answers) };
    this.#puzzle = puzzle && { ...puzzle, number: `${chosen + 1}` };
    byId("chosen").hidden = !puzzle;
    if (!puzzle) return;
    byId("chosen-title").textContent = line.title;
    byId("chosen-remarks").textContent = puzzle.remarks.join(" ");
    byId("chosen-passage").textContent = puzzle.passage;
    byId("puzzle-versions").hidden = !puzzle.canHaveVersions;
    byId("redo-puzzle").disabled = !puzzle.canRedo;
    byId("move-to").max = total;
    showText(byId("move-to"), `${chosen + 1}`);
    showText(byId("puzzle-title"), puzzle.title);
    byId("puzzle-title").placeholder = puzzle.subject;
    list.classList.toggle("unclued", puzzle.answers.every(({ label }) => !label));
    // Rows are updated in place, so that one being typed in keeps its focus.
    while (list.children.length > puzzle.answers.length) list.lastElementChild.remove();
    puzzle.answers.forEach((row, index) => {
      const [label, answer, word, clue, others, replace, remove] = (list.children[index] ?? list.appendChild(this.#newRow(index))).children;
      label.textContent = row.label;
      answer.textContent = row.answer;
      answer.hidden = Boolean(row.word);
      word.hidden = remove.hidden = !row.word;
      clue.hidden = others.hidden = !row.label;
      // A changed word may move, and a box that is being typed in must go on meaning its own.
      if (!word.dataset.typing) word.dataset.word = row.word ?? "";
      showText(word, row.word ?? "");
      word.ariaLabel = `Word ${row.word}`;
      remove.ariaLabel = `Remove ${row.word}`;
      word.readOnly = remove.disabled = !isEditable;
      const isNewWord = !clue.dataset.typing && clue.dataset.answer !== row.answer;
      if (isNewWord) clue.dataset.answer = row.answer;
      showText(clue, row.clue);
      // A clue that arrives under the cursor gives way to whatever is typed next.
      if (isNewWord && clue === document.activeElement) clue.select();
      clue.ariaLabel = `Clue ${row.label}`;
      others.ariaLabel = `Other clues for ${row.label}`;
      replace.ariaLabel = `Replace ${row.label}`;
      clue.readOnly = !hasActions;
      replace.disabled = !isEditable;
      replace.hidden = !puzzle.canReplace;
      others.disabled = !hasActions || !row.other_clues.length;
    });
  }

  #newRow(index) {
    const item = byId("clue-row").content.firstElementChild.cloneNode(true);
    const [, , word, clue, others, replace, remove] = item.children;
    const row = () => this.#puzzle.answers[index];
    const shown = () => ({ label: "", answer: word.dataset.word });
    // Half a word would make another puzzle, or none.
    onCommit(word, () => word.dataset.word, (text) => this.#send("set_word", text, shown()), { savesAsTyped: false });
    remove.addEventListener("click", () => this.#act("set_word", "", shown()));
    const clued = () => (row()?.answer === clue.dataset.answer ? row() : (this.#puzzle?.answers.find(({ answer }) => answer === clue.dataset.answer) ?? (row()?.word ? row() : undefined)));
    onCommit(clue, () => clued()?.clue, (text, run) => this.#send("set_clue", text, clued(), run));
    replace.addEventListener("click", () => this.#act("replace_answer", "", row()));
    others.addEventListener("click", async () => {
      const choices = row().other_clues.map((text) => ({ label: text, lines: [], action: text }));
      const text = await choose(`Other clues for ${row().answer}`, choices);
      if (text) this.#act("set_clue", text, row());
    });
    return item;
  }
}
