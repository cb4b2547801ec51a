// The table that shows how a pasted list or a chosen file is read, and lets the user change that.
import { ask } from "./api.js";
import { counted, html, withCode } from "./dom.js";

const MOST_SHOWN = 300;

function menu(label, options, value, change) {
  const control = html("select", { "aria-label": label }, ...Object.entries(options).map(([value, text]) => html("option", { value }, text)));
  control.value = value;
  control.addEventListener("change", () => change(control.value));
  return control;
}

export class Reading {
  element = html("div", { class: "reading" });
  settled = Promise.resolve(); // It resolves once every request has been answered.
  #keys = {};
  #table;
  #leftOut = new Set(); // These are rows' indexes.

  /** `request` takes the keys that would stand beside `from`, and resolves to a table. */
  constructor(request, { isPaste = false, changed = () => {} } = {}) {
    Object.assign(this, { request, isPaste, changed });
    this.#load(null);
  }

  get isAsking() {
    return Boolean(this.#table?.question?.stops);
  }

  get isUsable() {
    return Boolean(this.#table && !this.isAsking && this.#used().length);
  }

  /** The keys that make a build read the file as it is shown. */
  get keys() {
    if (!this.#table) return this.#keys;
    const shown = new Set(this.#table.rows.flatMap(({ names }) => names));
    const unseen = this.#table.hasMore ? (this.#keys.leave_out ?? []).filter((name) => !shown.has(name)) : [];
    const names = [...this.#leftOut].flatMap((index) => this.#table.rows[index].names);
    return { ...this.#keys, leave_out: [...new Set([...unseen, ...names])] };
  }

  /** Each word that is kept, with its clue. */
  get entries() {
    return this.#used().flatMap(({ entries }) => entries);
  }

  #used() {
    return this.#table.rows.filter(({ names }, index) => names.length && !this.#leftOut.has(index));
  }

  #load(keys) {
    this.element.ariaBusy = true;
    this.settled = this.settled.then(async () => {
      const focused = this.element.querySelector(":focus")?.ariaLabel;
      try {
        this.#take(await this.request(keys));
        this.#draw();
      } catch (error) {
        // A choice that cannot be followed leaves the last reading in place.
        if (this.#table) this.#draw();
        this.element.prepend(html("p", { class: "asking", role: "alert" }, ...withCode(error.message)));
      }
      [...this.element.querySelectorAll("select")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
      this.element.ariaBusy = false;
      this.changed();
    });
  }

  #take(table) {
    const isSame = this.#table?.rows.length === table.rows.length && this.#keys.sheet === table.keys.sheet;
    [this.#table, this.#keys] = [table, table.keys];
    if (isSame) return;
    const seen = new Set();
    const isRepeat = ({ entries }) => this.isPaste && (seen.has(`${entries}`.toLowerCase()) || !seen.add(`${entries}`.toLowerCase()));
    const isNamed = ({ names }) => names.some((name) => table.keys.leave_out?.includes(name));
    this.#leftOut = new Set(table.rows.flatMap((row, index) => (row.isAside || isRepeat(row) || isNamed(row) ? [index] : [])));
  }

  /** A role that another column had is swapped with it, except that several may hold words. */
  #setRole(at, role) {
    const { columns, readAs, noun } = this.#table;
    const roles = columns.map((column) => column.role);
    const holder = role ? roles.indexOf(role) : -1;
    const keepsBoth = role === "word" && !roles[at];
    if (holder >= 0 && !keepsBoth) roles[holder] = roles[at];
    roles[at] = role;
    const had = [...Object.keys(this.#keys.headings ?? {}), ...columns.map((column) => column.role)];
    const positions = (name) => roles.flatMap((each, index) => (each === name ? [index + 1] : [])).join("+") || "none";
    const headings = Object.fromEntries([...had, role].filter(Boolean).map((name) => [name, positions(name)]));
    this.#load({ ...this.keys, headings, ...(noun === "word" && readAs && { read_as: readAs }) });
  }

  #draw() {
    const { columns, labels, rows, question, notes, sheets, ways, isFixed } = this.#table;
    const isWorthShowing = ({ heading }, at) => heading || rows.some(({ cells }) => cells[at]);
    const shown = [...columns.entries()].filter(([at, column]) => isWorthShowing(column, at));
    const head = shown.map(([at, { heading, role }]) => {
      const control = menu(`Column ${heading || at + 1}`, { ...labels, "": "Leave out" }, role, (role) => this.#setRole(at, role));
      control.disabled = isFixed || (shown.length === 1 && Boolean(role));
      return html("th", { scope: "col" }, control, html("small", {}, heading));
    });
    const body = rows.slice(0, MOST_SHOWN).map(({ cells }, index) => {
      const texts = shown.map(([at, { role }]) => html("td", { class: role ? `for-${role}` : "unused" }, cells[at] ?? ""));
      return html("tr", {}, html("td", {}, this.#tick(index)), ...texts);
    });
    const afresh = (keys) => this.#load({ sheet: this.#keys.sheet, encoding: this.#keys.encoding, ...keys });
    const offers = (question?.choices ?? []).map(({ label, keys }) => {
      const onclick = () => afresh(keys);
      return Object.assign(html("button", { type: "button" }, label[0].toUpperCase() + label.slice(1)), { onclick });
    });
    const choice = (label, options, key, value) => html("label", {}, label, menu(label, options, value, (chosen) => afresh({ [key]: chosen })));
    const controls = [
      sheets.length > 1 && choice("Sheet", { "": "The first that suits", ...Object.fromEntries(sheets.map((name) => [name, name])) }, "sheet", this.#keys.sheet ?? ""),
      Object.keys(ways).length && choice("Each line is", { "": "Automatic", ...ways }, "read_as", this.#keys.read_as ?? ""),
    ];
    const parts = [
      question && html("div", { class: "asking", role: "alert" }, html("p", {}, question.message), html("div", { class: "buttons" }, ...(isFixed ? [] : offers))),
      html("div", { class: "rows", tabindex: 0 }, html("table", {}, html("thead", {}, html("tr", {}, html("th", { scope: "col" }, "Use"), ...head)), html("tbody", {}, ...body))),
      html("div", { class: "under" }, html("p", { role: "status" }), ...(isFixed ? [] : controls.filter(Boolean))),
      ...notes.map((note) => html("p", { class: "note" }, ...withCode(note))),
    ];
    this.element.replaceChildren(...parts.filter(Boolean));
    this.#count();
  }

  #tick(index) {
    const { rows, isFixed } = this.#table;
    const tick = html("input", { type: "checkbox", "aria-label": `Use row ${index + 1}` });
    tick.disabled = isFixed || !rows[index].names.length;
    tick.addEventListener("change", () => {
      // A file's row is left out by its text, so rows that share it go together.
      const isTied = (row, at) => at === index || (!this.isPaste && row.names[0] === rows[index].names[0]);
      for (const [at, row] of rows.entries()) if (isTied(row, at)) this.#leftOut[tick.checked ? "delete" : "add"](at);
      this.#count();
      this.changed();
    });
    return tick;
  }

  #count() {
    const { rows, noun, hasMore } = this.#table;
    this.element.querySelectorAll("tbody input").forEach((tick, index) => (tick.checked = rows[index].names.length > 0 && !this.#leftOut.has(index)));
    const used = this.#used();
    const count = used.reduce((sum, { names }) => sum + names.length, 0);
    const left = rows.length > used.length ? `, with ${counted(rows.length - used.length, "row")} left out` : "";
    const cut = rows.length > MOST_SHOWN ? ` The first ${MOST_SHOWN} rows are shown.` : "";
    this.element.querySelector("[role=status]").textContent = `${hasMore ? "Over " : ""}${counted(count, noun)}${left}.${cut}`;
  }
}

/** Shows a reading in a dialog. Resolves to it if the user takes it, or else to nothing. */
export function review(title, request, isPaste = false) {
  const use = html("button", { class: "primary", value: "use", disabled: "" }, "Use these");
  const changed = () => {
    const wasWaiting = use.disabled;
    use.disabled = !reading.isUsable;
    if (wasWaiting && !use.disabled && !reading.element.matches(":focus-within")) use.focus();
  };
  const reading = new Reading(request, { isPaste, changed });
  const buttons = html("div", { class: "buttons" }, html("button", { value: "" }, "Cancel"), use);
  const form = html("form", { method: "dialog" }, html("h2", { id: "review-title" }, title), reading.element, buttons);
  const dialog = document.body.appendChild(html("dialog", { id: "review", "aria-labelledby": "review-title" }, form));
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", async () => {
      dialog.remove();
      await reading.settled;
      resolve(dialog.returnValue === "use" && reading.isUsable ? reading : undefined);
    }),
  );
}

/** Resolves to the words and clues that the user takes from a paste, or to nothing. */
export const reviewPastedWords = async (paste) => (await review("What you pasted", (keys) => ask("new/read", { paste, keys }), true))?.entries;
