// A bound book's other views: facing pages, and the cover as it is edited.
import { address, ask } from "./api.js";
import { byId, html } from "./dom.js";
import { setFacing } from "./pages.js";

const isOn = (id) => byId(id).ariaPressed === "true" && !byId(id).hidden;

export class Cover {
  #newest = 0;
  #isWhole = false;
  #faults = [];

  constructor(editor) {
    this.editor = editor;
    for (const id of ["facing", "show-cover"]) {
      byId(id).addEventListener("click", () => {
        byId(id).ariaPressed = !isOn(id);
        if (id === "facing") byId("show-cover").ariaPressed = false;
        this.#update();
      });
    }
    byId("cover-download").addEventListener("click", () => editor.download("book/cover.pdf", "-cover"));
  }

  show({ collection }) {
    byId("facing").hidden = byId("show-cover").hidden = byId("cover-download").hidden = !collection?.isBound;
    this.#isWhole = collection?.isWhole;
    this.#update();
  }

  reveal() {
    byId("show-cover").ariaPressed = true;
  }

  putAway() {
    byId("show-cover").ariaPressed = false;
  }

  #list(faults) {
    if (faults.length || this.#faults.length) this.editor.showCoverProblems((this.#faults = faults));
  }

  async #update() {
    const ticket = (this.#newest += 1);
    byId("pages").hidden = isOn("show-cover");
    setFacing(isOn("facing"));
    byId("cover").hidden = !isOn("show-cover");
    if (byId("show-cover").hidden || !this.#isWhole) this.#list([]);
    // A cover with faults is checked out of sight too, until they are mended.
    if (!isOn("show-cover") && !this.#faults.length) return;
    const note = byId("cover-note");
    if (!this.#isWhole) return note.replaceChildren("The cover appears once the whole book is made.");
    const cover = await ask("book/cover", this.editor.request).catch(({ message, details }) => (details?.problems ? details : { measures: message }));
    if (ticket !== this.#newest || cover.superseded) return;
    const remarks = (cover.problems ?? []).map(({ message, hint }) => `${message} ${hint}`);
    note.textContent = [cover.measures ?? [], remarks].flat().join("\n").replaceAll("`", "");
    this.#list((cover.problems ?? []).filter(({ severity }) => severity !== "note"));
    if (!cover.pdf && byId("cover-picture").firstChild) note.prepend("This is the last good cover.\n");
    if (!cover.pdf || !isOn("show-cover")) return;
    const width = Math.ceil(byId("cover").clientWidth * Math.max(devicePixelRatio, 1.8));
    const image = html("img", { src: address(`book/cover/${cover.pdf}?width=${width}`), alt: "The cover" });
    await image.decode().catch(() => {});
    if (ticket === this.#newest) byId("cover-picture").replaceChildren(image);
  }
}
