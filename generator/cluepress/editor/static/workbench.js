// Shows whichever workbenches suit the spec.
import { AcrosticBench } from "./acrostic.js";
import { byId } from "./dom.js";
import { GridBench } from "./grid.js";
import { Outline } from "./outline.js";

export class Workbench {
  constructor(code, act, choosePuzzle) {
    this.acrostic = new AcrosticBench(code, act);
    this.grid = new GridBench(act);
    this.outline = new Outline(choosePuzzle);
  }

  show({ acrostic, grid, collection, hasActions }) {
    const isLive = Boolean(acrostic || grid || collection);
    // While the spec cannot be read, the last workbench stays in view but out of use.
    byId("bench").classList.toggle("stale", !isLive);
    for (const id of ["acrostic", "grid", "outline"]) byId(id).inert = !isLive;
    if (!isLive) return;
    byId("bench-idle").hidden = true;
    byId("acrostic").hidden = !acrostic;
    byId("grid").hidden = !grid;
    byId("outline").hidden = !collection;
    const summaries = [
      collection && this.outline.show(collection),
      acrostic && this.acrostic.show(acrostic, hasActions),
      grid && this.grid.show(grid, hasActions && !collection),
    ];
    byId("bench-summary").textContent = summaries.find(Boolean);
  }
}
