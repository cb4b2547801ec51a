// What the browser keeps between visits. Its store may be full or switched off, and then it keeps nothing.

export const draftName = (path) => `draft ${path}`; // cluepress 1.0 kept unsaved text under this.
export const keyName = (path) => `key ${path}`;

export function recall(name, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`cluepress ${name}`));
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(name, value, store = "localStorage") {
  try {
    window[store].removeItem(`cluepress ${name}`);
    if (value !== null) window[store].setItem(`cluepress ${name}`, JSON.stringify(value));
  } catch {
    // Only a preference is lost.
  }
}

/** Gives the start screen a list that was corrected in the editor, unless its own is not yet in any file. */
export function followList(words, title) {
  const material = recall("material", "sessionStorage");
  if (material?.isUsed && material.have === "words") remember("material", { ...material, words, title }, "sessionStorage");
}
