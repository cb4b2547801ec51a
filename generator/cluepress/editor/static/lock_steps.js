// A change to a book's lock takes its turn in Undo, together with any change to the text.
import * as cm from "./vendor/codemirror.js";

const stepped = cm.StateEffect.define();
const stepsOf = ({ effects }) => effects.filter((effect) => effect.is(stepped)).map(({ value }) => value);

export const lockStep = (step) => stepped.of({ step, is_done: true });

/** `restore` is called for each step that is undone or redone. */
export const lockSteps = (restore) => [
  cm.invertedEffects.of((transaction) => stepsOf(transaction).map(({ step, is_done }) => stepped.of({ step, is_done: !is_done }))),
  cm.EditorView.updateListener.of(({ transactions }) => {
    const fromHistory = transactions.filter((one) => one.isUserEvent("undo") || one.isUserEvent("redo"));
    for (const step of fromHistory.flatMap(stepsOf)) restore(step);
  }),
];
