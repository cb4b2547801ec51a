// Opens the file, or goes to the start screen if it is empty.
import { ask } from "./api.js";
import { Editor } from "./editor.js";
import { byId, withCode } from "./dom.js";
import { recall, remember } from "./memory.js";
import { complain, tell } from "./toast.js";
import { offerOldDraft, oldDraft } from "./versions.js";

async function open() {
  const [file, schema] = await Promise.all([ask("file").catch((error) => ({ error })), ask("schema")]);
  if (file.error) {
    byId("unreadable-cause").append(...withCode(file.error.message));
    byId("unreadable").hidden = false;
    return;
  }
  const text = file.text.trim() ? file.text : oldDraft();
  if (!text) return location.replace(`${location.href}&start`);
  byId("editor").hidden = byId("controls").hidden = false;
  const editor = new Editor(schema, text, file);
  editor.code.view.focus();
  // A next volume's news says what must be printed again, which must not slip by.
  const news = recall("news", "sessionStorage") ?? "";
  tell(news, news ? "lasting" : "");
  remember("news", null, "sessionStorage");
  await editor.saveAll();
  await offerOldDraft(editor);
}

open().catch(complain);
