// The list of faults and remarks under the text.
import { byId, counted, html, redraw, withCode } from "./dom.js";

function entry(problem, form) {
  const { file, line, severity, message, hint, label, buttons = [] } = problem;
  const where = label ?? [file, line && `${file ? "line" : "Line"} ${line}`].filter(Boolean).join(", ");
  const canGo = line && !file;
  const place = html(canGo ? "button" : "span", { class: "place" }, where || "This file");
  if (canGo) place.addEventListener("click", () => form.goTo(problem));
  const offers = buttons.map(({ label, press }) => Object.assign(html("button", {}, label), { onclick: press }));
  return html(
    "li",
    { class: severity },
    place,
    html("div", {}, html("p", {}, ...withCode(message)), html("p", { class: "hint" }, ...withCode(hint)), html("div", { class: "buttons" }, ...offers)),
  );
}

/** Until `isWhole`, some of a book's puzzles have not been looked at. */
export function showProblems(problems, form, isWhole = true) {
  form.mark(problems);
  problems = [...problems, ...form.doubts()].map((problem) => form.worded(problem));
  // The list takes its room from the text, and must not cover the line being typed.
  if (redraw(byId("problems"), problems, () => problems.map((problem) => entry(problem, form)))) form.showCursor();
  const count = (severity) => problems.filter((problem) => problem.severity === severity).length;
  const [errors, warnings] = [count("error"), count("warning")];
  const verdict = errors ? `${counted(errors, "mistake")} to mend` : warnings ? counted(warnings, "warning") : isWhole ? "No mistakes" : "Not all checked yet";
  redraw(byId("verdict"), verdict, () => [verdict]);
  byId("verdict").className = errors ? "error" : warnings ? "warning" : isWhole ? "good" : "";
}
