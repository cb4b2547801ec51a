// The list of faults and remarks under the text.
import { byId, counted, html, redraw, withCode } from "./dom.js";

function entry(problem, form) {
  const { file, line, severity, message, hint, label, buttons = [], details = [], canGo = line && !file } = problem;
  const where = label ?? [file, line && `${file ? "line" : "Line"} ${line}`].filter(Boolean).join(", ");
  const place = html(canGo ? "button" : "span", { class: "place" }, where || "This file");
  if (canGo) place.addEventListener("click", () => form.goTo(problem));
  const offers = buttons.map(({ label, press }) => Object.assign(html("button", {}, label), { onclick: press }));
  const aside = (text) => html("p", { class: "hint" }, ...withCode(text));
  const more = details.length ? [html("details", {}, html("summary", {}, "Details"), ...details.map(aside))] : [];
  const said = [html("p", {}, ...withCode(message)), aside(hint), html("div", { class: "buttons" }, ...offers), ...more];
  return html("li", { class: severity }, place, html("div", {}, ...said));
}

/** Under the form, notes share one line until they are asked for, unless one is all there is. */
function entries(problems, code) {
  const notes = code.isInView && problems.length > 1 ? problems.filter(({ severity }) => severity === "note") : [];
  const items = problems.filter((problem) => !notes.includes(problem)).map((problem) => entry(problem, code));
  if (!notes.length) return items;
  const list = html("ul", {}, ...notes.map((note) => entry(note, code)));
  const fold = html("details", { id: "notes" }, html("summary", {}, counted(notes.length, "note")), list);
  fold.open = byId("notes")?.open ?? false;
  return [...items, html("li", { class: "notes" }, fold)];
}

/** Until `isWhole`, some of a book's puzzles have not been looked at. */
export function showProblems(problems, form, isWhole = true) {
  form.mark(problems);
  problems = [...problems, ...form.doubts()].map((problem) => form.worded(problem));
  // The list takes its room from the text, and must not cover the line being typed.
  if (redraw(byId("problems"), problems, () => entries(problems, form))) form.showCursor();
  const count = (severity) => problems.filter((problem) => problem.severity === severity).length;
  const [errors, warnings] = [count("error"), count("warning")];
  const verdict = errors ? `${counted(errors, "mistake")} to mend` : warnings ? counted(warnings, "warning") : isWhole ? "No mistakes" : "Not all checked yet";
  redraw(byId("verdict"), verdict, () => [verdict]);
  byId("verdict").className = errors ? "error" : warnings ? "warning" : isWhole ? "good" : "";
}
