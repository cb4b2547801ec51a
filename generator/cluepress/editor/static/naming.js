// The dialog that asks for a file's name.
import { byId } from "./dom.js";
import { openFile } from "./opening.js";

const dialog = byId("naming");
let submit;

/** `make` gets the typed name, and resolves to the file to open. Its refusal is shown in the dialog. */
export function askName(title, verb, suggestion, make) {
  submit = make;
  byId("naming-title").textContent = title;
  byId("naming-submit").textContent = verb;
  byId("new-name").value = suggestion;
  byId("naming-fault").textContent = "";
  dialog.showModal();
  byId("new-name").select();
}

byId("naming-cancel").addEventListener("click", () => dialog.close());

dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const made = await submit(byId("new-name").value);
    dialog.close();
    openFile(made);
  } catch (error) {
    byId("naming-fault").textContent = error.message;
  }
});
