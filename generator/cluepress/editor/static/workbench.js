// Shows whichever workbenches suit the spec. Each kind's script is served from its own folder.
import { Book } from "./book.js";
import { byId } from "./dom.js";

const names = [...document.querySelectorAll(".workbench")].map(({ id }) => id);
const scripts = await Promise.all(names.map((name) => import(`../workbench/${name}/workbench.js`)));

export class Workbench {
  constructor(editor) {
    this.kinds = scripts.map((script) => new script.default(editor));
    this.book = new Book(editor);
  }

  show(preview) {
    const { collection, hasActions } = preview;
    const isLive = Boolean(preview.pdf || collection || names.some((name) => preview[name]));
    // While the spec cannot be read, the last workbench stays in view but out of use.
    byId("workbench").classList.toggle("stale", !isLive);
    for (const id of [...names, "book"]) byId(id).inert = !isLive;
    if (!isLive) return;
    byId("book").hidden = !collection;
    const isBatch = hasActions && collection?.isBatch;
    const summaries = [this.book.show(preview)].filter(Boolean);
    names.forEach((name, index) => {
      byId(name).hidden = !preview[name];
      if (preview[name]) summaries.push(this.kinds[index].show(preview[name], hasActions && (!collection || collection.isClassSet), isBatch));
    });
    byId("workbench-idle").hidden = true;
    byId("editor").classList.toggle("no-workbench", !summaries.length);
    byId("workbench-summary").textContent = summaries[0] ?? "";
  }
}
