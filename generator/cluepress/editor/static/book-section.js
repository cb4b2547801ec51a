// The dialog that renames or removes one section of a book.
import { byId, counted } from "./dom.js";

/** `at` is the section's place in the outline. */
export function changeSection(editor, outline, at) {
  const [dialog, title, remove] = ["section", "section-title", "section-remove"].map(byId);
  const isSection = ({ section }) => section !== undefined;
  const puzzles = [...outline.slice(at + 1), { section: "" }].findIndex(isSection);
  const { section: word } = outline[at];
  Object.assign(remove, { hidden: !puzzles, textContent: `Remove it and its ${counted(puzzles, "puzzle")}` });
  title.value = word;
  dialog.returnValue = "";
  dialog.onclose = () => {
    const { returnValue: way } = dialog;
    const details = { heading: outline.slice(0, at).filter(isSection).length, with_puzzles: way === "all" };
    if (way) editor.act({ name: way === "rename" ? "rename_section" : "remove_section", value: title.value, word, details });
  };
  dialog.showModal();
  title.select();
}
