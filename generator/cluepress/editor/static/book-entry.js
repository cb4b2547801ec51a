// The dialog with the boxes of one entry in a book's list, which saves them as they change.
import { ask } from "./api.js";
import { Field } from "./controls.js";
import { byId, html } from "./dom.js";
import { reviewPastedWords } from "./reading.js";
import { complain } from "./toast.js";
import { commitTyping, newRun } from "./typing.js";

/** One box of an entry, or with no `entry` of all the loose sheets. The `prefix` makes its id, which must differ from those of the book's own form. */
export function entryField(editor, entry, prefix, { name, ...described }, { kind = "", item, index, changed = () => {} } = {}) {
  const send = async (value, run) => {
    const action = { name: "set_field", run: (run.id ??= newRun()) };
    const request = async (text) => {
      const reply = await ask(entry ? "form/set-in-entry" : "form/set-in-sheets", { text, entry, field: name, value, sharing: run.sharing });
      run.sharing = reply.sharing;
      return reply;
    };
    // A chosen puzzle, which has a `kind`, is changed through the lock, so that no other changes.
    const reply = await (kind
      ? editor.actOrFail({ ...action, name: "set_box", value, details: { field: name, entry: entry[0], item, index, kind } })
      : editor.actOrFail(action, request));
    const boxes = await changed();
    return reply && (reply.value ?? boxes?.find((box) => box.name === name)?.value);
  };
  return new Field({ ...described, path: [prefix, ...described.path] }, send, undefined, reviewPastedWords);
}

/** It has the boxes that the entry fills in and those that are `wanted`, of which the first gets the focus. With a `kind`, it changes only that kind of a mix, and with an `item`, only that puzzle. */
export async function editEntry(editor, entry, { title, hint = "", wanted = [], kind = "", item, index, implied = {}, passage = "" }) {
  const read = (fields) => editor.inTurnOrFail(() => ask("form/entry", { text: editor.code.text, entry, kind, item, fields })).catch(complain);
  const reply = await read(passage ? [...wanted, "quote"] : wanted);
  if (!reply) return;
  const fields = new Map();
  // One box's change may empty another, as a topic does the words.
  const changed = async () => {
    const boxes = (await read([...fields.keys()]))?.fields ?? [];
    // Another box's change may choose another passage, so the old one is no longer shown.
    for (const { name, value } of boxes) fields.get(name)?.show(value);
    return boxes;
  };
  for (const described of reply.fields) {
    const isChosen = described.name === "quote" && !described.value && passage;
    const help = isChosen ? "This was chosen for you, and can be corrected here. For another, press Done and then Make again." : described.help;
    fields.set(described.name, entryField(editor, entry, "entry", { ...described, help }, { kind, item, index, changed }));
    fields.get(described.name).show(isChosen ? passage : described.value);
    if (!described.value) fields.get(described.name).showImplied(implied[described.name]);
  }
  const form = html(
    "form",
    { method: "dialog", class: "boxes" },
    html("h2", { id: "entry-title" }, title),
    html("p", { class: "help" }, hint),
    html("div", { class: "fields" }, ...[...fields.values()].map(({ element }) => element)),
    html("div", { class: "buttons" }, html("button", { class: "primary" }, "Done")),
  );
  // It is inside the editor, which saves what is being typed there.
  const dialog = byId("editor").appendChild(html("dialog", { id: "entry", "aria-labelledby": "entry-title" }, form));
  dialog.addEventListener("close", () => {
    commitTyping();
    dialog.remove();
  });
  dialog.showModal();
  fields.get(wanted[0])?.focus();
}
