// The spec's text, in CodeMirror.
import { completionsFrom, leaveFinishedValue } from "./completion.js";
import { byId } from "./dom.js";
import * as cm from "./vendor/codemirror.js";

const colours = cm.HighlightStyle.define([
  { tag: cm.tags.definition(cm.tags.propertyName), class: "yaml-key" },
  { tag: cm.tags.comment, class: "yaml-comment" },
  { tag: [cm.tags.separator, cm.tags.punctuation, cm.tags.bracket], class: "yaml-mark" },
]);
const SEVERITIES = { error: "error", warning: "warning", note: "info" };

/** The one stretch in which two texts differ. */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from += 1;
  let tail = 0;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** Left to itself, Chrome styles what is typed over a selection, which the page's policy forbids. */
function typeOverSelection({ type, inputType, data }, view) {
  const isTyping = type === "compositionstart" || (inputType === "insertText" && data);
  if (!isTyping || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(inputType ? data : ""), { userEvent: "input.type", scrollIntoView: true });
  return Boolean(inputType);
}

export class Code {
  #isReplacing = false;

  /** `onChange` is told whether the user typed the change. */
  constructor(text, schema, onChange) {
    this.view = new cm.EditorView({
      parent: byId("code"),
      doc: text,
      extensions: [
        cm.EditorView.cspNonce.of(document.querySelector("script[nonce]").nonce),
        cm.EditorView.contentAttributes.of({ "aria-label": "Spec text" }),
        cm.EditorView.domEventHandlers({ beforeinput: typeOverSelection, compositionstart: typeOverSelection }),
        cm.EditorView.lineWrapping,
        cm.lintGutter(),
        cm.lineNumbers(),
        cm.highlightActiveLine(),
        cm.highlightSpecialChars(),
        cm.yaml(),
        cm.syntaxHighlighting(colours),
        cm.Prec.highest(cm.keymap.of([{ key: "Enter", run: leaveFinishedValue }])),
        cm.autocompletion({ override: [completionsFrom(schema)], icons: false }),
        cm.keymap.of([
          { key: "Tab", run: cm.acceptCompletion },
          ...cm.defaultKeymap,
          ...cm.searchKeymap,
          ...cm.lintKeymap,
        ]),
        cm.EditorView.updateListener.of((update) => update.docChanged && onChange(!this.#isReplacing)),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  replace(text) {
    if (text === this.text) return;
    const changes = difference(this.text, text);
    this.#isReplacing = true;
    this.view.dispatch({ changes, effects: cm.EditorView.scrollIntoView(changes.from, { y: "nearest", yMargin: 120 }) });
    this.#isReplacing = false;
  }

  #rangeOf({ line, column }) {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    const start = Math.max(text.search(/\S/), (column ?? 1) - 1);
    return { from: start < text.length ? from + start : from, to };
  }

  mark(problems) {
    const marks = problems
      .filter((problem) => problem.line && !problem.file)
      .map((problem) => ({
        ...this.#rangeOf(problem),
        severity: SEVERITIES[problem.severity],
        message: `${problem.inText.message}\n${problem.inText.hint}`.trim(),
      }));
    this.view.dispatch(cm.setDiagnostics(this.view.state, marks));
  }

  showCursor() {
    if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
  }

  goTo(problem) {
    this.view.dispatch({ selection: { anchor: this.#rangeOf(problem).from }, scrollIntoView: true });
    this.view.focus();
  }
}
