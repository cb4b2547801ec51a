// The list of faults and remarks under the form or the text.
import { editEntry } from "./book-entry.js";
import { byId, counted, html, redraw, withCode } from "./dom.js";

const pressable = (attributes, label, onclick) => Object.assign(html("button", attributes, label), { onclick });

/** A remark on one puzzle of a book must not lead to a box that changes them all. */
const isAboutOne = ({ puzzles }, editor) => puzzles?.length === 1 && editor.workbench.book.isEditable;

/** The name that a box has among a puzzle's own, unless it is only the book's. */
const ownName = ({ name, entry }) => (entry.length || name === "seed" ? name : name.match(/^defaults\.(.*)/)?.[1]);

function goToBox(box, problem, editor) {
  if (isAboutOne(problem, editor) && ownName(box)) return editor.workbench.book.changeBoxes(problem.puzzles[0], [ownName(box)]);
  if (!box.entry.length) return editor.form.focus(box.name);
  const wanted = [box, problem.box, ...problem.namedBoxes].filter((one) => one?.entry.length).map(({ name }) => name);
  return editEntry(editor, box.entry, { title: problem.message, hint: problem.hint, wanted });
}

/** Those of a book that it is about. One line may order many, of which it may name one. */
function puzzlesOf({ line, file, message, puzzles = [] }, outline) {
  if (puzzles.length) return outline.filter(({ index }) => puzzles.includes(index));
  const onLine = outline.filter(({ lines }) => !file && lines?.includes(line));
  const named = onLine.filter(({ title }) => message.includes(`“${title}”`));
  return named.length ? named : onLine;
}

/** A table's row is in the message, and need not be said twice. */
const inFile = ({ file, line, message }) => (line && !/^Row \d/.test(message) ? `${file}, line ${line}` : file);

function placeInText(problem, editor) {
  if (problem.file) return { label: inFile(problem) };
  return problem.line ? { label: `Line ${problem.line}`, go: () => editor.code.goTo(problem) } : { label: "This file" };
}

/** What to call its place, and how to go there. `isBox` and `isPuzzle` say where that leads. */
function placeInForm(problem, editor) {
  const { box, file, line, isInWorkbench } = problem;
  const toBox = box && { label: box.label, go: () => goToBox(box, problem, editor), isBox: true };
  const puzzles = box && !box.entry.length && !(isAboutOne(problem, editor) && ownName(box)) ? [] : puzzlesOf(problem, editor.outline);
  const toPuzzle = puzzles.length && { label: puzzles.length > 1 ? counted(puzzles.length, "puzzle") : puzzles[0].title, go: () => editor.choosePuzzle(puzzles[0].index), isPuzzle: true };
  if (file) return { label: inFile(problem), go: toPuzzle.go };
  const toRow = () => {
    const words = byId("workbench").querySelectorAll(".workbench:not([hidden], [inert]) li input");
    const word = words[problem.row] ?? words[0];
    if (word) word.focus();
    else editor.form.goToText(problem);
  };
  const toWorkbench = isInWorkbench && { label: "Workbench", go: toRow };
  const toText = line && !problem.remedies?.length && { label: `Text, line ${line}`, go: () => editor.form.goToText(problem) };
  return toPuzzle || toBox || toWorkbench || toText || { label: "This file" };
}

function buttonsOf(problem, place, editor) {
  const { remedies = [], buttons = [], box } = problem;
  const all = [...buttons, ...remedies.map(({ label, action }) => ({ label, press: () => editor.act(action) }))];
  const wouldLose = remedies.some(({ action }) => action.name === "drop_corrections");
  if (wouldLose && !byId("undo").disabled) all.unshift({ label: "Undo my change", press: () => editor.travel("undo") });
  if (box && editor.form.isInView && !place.isBox) all.push({ label: `Change “${box.label}”`, press: () => goToBox(box, problem, editor) });
  // A book's list leads to a puzzle, but what is wrong with it may be in keys that have no box.
  const isStuck = problem.severity === "error" && !all.length && place.isPuzzle && problem.line;
  if (isStuck) all.push({ label: "Show it in the text", press: () => editor.form.goToText(problem) });
  return all.map(({ label, press }) => pressable({}, label, press));
}

/** Advice in which the name of each box leads to it, but for the box that the place leads to. */
function withLinks(hint, problem, editor) {
  const boxes = editor.form.isInView ? (problem.namedBoxes ?? []).filter(({ name }) => name !== problem.box?.name) : [];
  return hint.split(/(“[^”]*”)/).flatMap((part) => {
    const box = boxes.find(({ label }) => part === `“${label}”` || part.startsWith(`“${label}: `));
    return box ? [pressable({ class: "link" }, part, () => goToBox(box, problem, editor))] : withCode(part);
  });
}

function entry(problem, editor) {
  const { isInView } = editor.form;
  const { message, hint, details = [] } = (!isInView && problem.inText) || problem;
  const place = (isInView ? placeInForm : placeInText)(problem, editor);
  const where = place.go ? pressable({ class: "place" }, place.label, place.go) : html("span", { class: "place" }, place.label);
  const aside = (...parts) => html("p", { class: "hint" }, ...parts);
  const more = details.length ? [html("details", {}, html("summary", {}, "Details"), ...details.map((text) => aside(...withCode(text))))] : [];
  const advice = aside(...(hint.includes("`") ? withCode(hint) : withLinks(hint, problem, editor)));
  const said = [html("p", {}, ...withCode(message)), advice, html("div", { class: "buttons" }, ...buttonsOf(problem, place, editor)), ...more];
  return html("li", { class: problem.severity }, where, html("div", {}, ...said));
}

/** Under the form, notes share one line until they are asked for, unless one is all there is. */
function entries(problems, editor) {
  const notes = editor.form.isInView && problems.length > 1 ? problems.filter(({ severity }) => severity === "note") : [];
  const items = problems.filter((problem) => !notes.includes(problem)).map((problem) => entry(problem, editor));
  if (!notes.length) return items;
  const list = html("ul", {}, ...notes.map((note) => entry(note, editor)));
  const fold = html("details", { id: "notes" }, html("summary", {}, counted(notes.length, "note")), list);
  fold.open = byId("notes")?.open ?? false;
  return [...items, html("li", { class: "notes" }, fold)];
}

/** Until `isWhole`, some of a book's puzzles have not been looked at. */
export function showProblems(problems, editor, isWhole = true) {
  const { form, outline } = editor;
  form.mark(problems);
  problems = [...problems, ...form.doubts()];
  const shown = [problems, problems.map((problem) => puzzlesOf(problem, outline)), form.isInView, byId("undo").disabled];
  // The list takes its room from the text, and must not cover the line being typed.
  if (redraw(byId("problems"), shown, () => entries(problems, editor))) editor.code.showCursor();
  const count = (severity) => problems.filter((problem) => problem.severity === severity).length;
  const [errors, warnings] = [count("error"), count("warning")];
  const verdict = errors ? `${counted(errors, "mistake")} to mend` : warnings ? counted(warnings, "warning") : isWhole ? "No mistakes" : "Not all checked yet";
  redraw(byId("verdict"), verdict, () => [verdict]);
  byId("verdict").className = errors ? "error" : warnings ? "warning" : isWhole ? "good" : "";
}
