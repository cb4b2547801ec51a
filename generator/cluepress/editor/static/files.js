// Choosing a file for a field: one in the folder, or one to be copied into it.
import { ask } from "./api.js";
import { choose } from "./choices.js";
import { html } from "./dom.js";
import { review } from "./reading.js";

const ELSEWHERE = {};

export function fromElsewhere(suffixes) {
  const input = html("input", { type: "file", accept: suffixes.join() });
  return new Promise((resolve) => {
    for (const type of ["change", "cancel"]) input.addEventListener(type, () => resolve(input.files[0]));
    input.click();
  });
}

export async function upload(route, request, file, mostBytes) {
  if (file.size > mostBytes) throw new Error(`The file is over the limit of ${mostBytes >> 20} MB. Use a smaller one.`);
  // A browser will not send a file that was saved again after it was chosen.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Error(`${file.name} has changed since you chose it. Choose it again.`);
  const form = new FormData();
  form.append("request", new Blob([JSON.stringify(request)]));
  form.append("file", new Blob([bytes]), file.name);
  return ask(route, form);
}

/** Returns a function that asks how an upload would be read. `about` has a field's or a kind's name. */
export const uploadReader = (about, file, mostBytes) => (keys) => upload("form/read-upload", { ...about, keys }, file, mostBytes);

export const pastedFile = (text) => new File([text], "pasted.txt");

/** Resolves to a request that puts the chosen or pasted file into a text, or to nothing. */
export async function chooseFile(text, field, { label, reads }, pasted) {
  const { files, uploads, mostBytes } = await ask("form/files", { text, field });
  const choices = files.map((name) => ({ label: name, lines: [], action: name }));
  if (uploads.length) {
    const lines = [`It is copied into this folder. It may be ${uploads.join(", ")}.`];
    choices.unshift({ label: "A file from elsewhere…", lines, action: ELSEWHERE });
  }
  if (!choices.length) throw new Error("There is no such file in this folder yet.");
  const value = files.length && !pasted ? await choose(label, choices) : ELSEWHERE;
  const file = value === ELSEWHERE && (pasted ?? (await fromElsewhere(uploads)));
  if (!value || (value === ELSEWHERE && !file)) return undefined;
  const read = file ? uploadReader({ text, field }, file, mostBytes) : (keys) => ask("form/read", { text, field, value, keys });
  const reading = reads ? await review(`${label}: ${file ? file.name : value}`, read) : {};
  if (!reading) return undefined;
  const { keys } = reading;
  return (text) => (file ? upload("form/upload", { text, field, keys }, file, mostBytes) : ask("form/file", { text, field, value, keys }));
}
