// The scramble workbench: each jumble, with boxes for its word and its clue.
import { byId, counted } from "../../static/dom.js";
import { WordRows } from "../../static/word-rows.js";

export default class ScrambleWorkbench {
  constructor(editor) {
    this.rows = new WordRows(editor, byId("scramble-words"));
  }

  show({ words }, hasActions) {
    this.rows.show(words.map((word) => ({ ...word, label: word.jumble })), hasActions);
    return counted(words.length, "word");
  }
}
