// The File menu: Rename, Duplicate, Next volume and Earlier versions.
import { ask } from "./api.js";
import { choose } from "./choices.js";
import { byId } from "./dom.js";
import { keyName, recall, remember } from "./memory.js";
import { askName } from "./naming.js";
import { openFile } from "./opening.js";
import { withProgress } from "./progress.js";
import { complain } from "./toast.js";
import { showVersions } from "./versions.js";

export function connectFileMenu(editor) {
  const menu = byId("file-menu");
  const { path } = byId("file-name").dataset;
  const lastPart = (name) => name.split(/[\\/]/).pop();
  const stem = lastPart(path).replace(/\.[^.]*$/, "");

  /** The new file gets all that was typed, and this one's choice of answer key. */
  const making = (route) => async (name, more = {}) => {
    await editor.saveAll();
    const made = await editor.inTurnOrFail(() => withProgress(ask(route, { name, text: editor.code.text, ...more })));
    if (!made.name) return made;
    remember(keyName(path.slice(0, -lastPart(path).length) + lastPart(made.name)), recall(keyName(path)));
    return made;
  };
  const nextVolume = async () => {
    const made = await making("next-volume")();
    if (made.name) return openFile(made);
    const chosen = await choose("This book has a next volume already.", [
      { label: `Open ${lastPart(made.next)}`, lines: [], action: async () => ({ name: made.next }) },
      {
        label: "Make another volume",
        lines: [`It will come after ${lastPart(made.last)}.`],
        action: () => making("next-volume")(undefined, { is_agreed: true }),
      },
    ]);
    if (chosen) openFile(await chosen());
  };
  const items = {
    rename: () => askName("What shall it be called?", "Rename", stem, making("rename")),
    duplicate: () => askName("What shall the copy be called?", "Duplicate", `${stem} copy`, making("duplicate")),
    "next-volume": () => nextVolume().catch(complain),
    "earlier-versions": () => showVersions(editor).catch(complain),
  };
  for (const [id, press] of Object.entries(items)) {
    byId(id).addEventListener("click", () => {
      menu.open = false;
      menu.firstElementChild.focus();
      press();
    });
  }
  addEventListener("click", ({ target }) => menu.contains(target) || (menu.open = false));
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.firstElementChild.focus();
  });
  byId("home").addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || byId("editor").inert) return;
    event.preventDefault();
    editor.saveAll().then(() => location.assign(byId("home").href), complain);
  });
  menu.hidden = false;
}
