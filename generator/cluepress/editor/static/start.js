// The start screen: naming a new spec, and opening it.
import { ask } from "./api.js";
import { byId } from "./dom.js";
import { draftName, recall } from "./memory.js";

const dialog = byId("naming");
let kind;

for (const button of document.querySelectorAll("[data-starter]")) {
  button.addEventListener("click", () => {
    kind = button.dataset.starter;
    byId("new-name").value = button.dataset.name;
    byId("naming-fault").textContent = "";
    dialog.showModal();
    byId("new-name").select();
  });
}

function markDrafts() {
  for (const link of document.querySelectorAll("#specs a")) link.querySelector(".draft").hidden = !recall(draftName(link.dataset.path));
}

markDrafts();
// Back may show the page as it was left, and another tab may save.
for (const type of ["pageshow", "storage"]) addEventListener(type, markDrafts);

byId("naming-cancel").addEventListener("click", () => dialog.close());

dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const { name } = await ask(`new/${kind}`, { name: byId("new-name").value });
    const address = new URL(location);
    address.searchParams.set("file", name);
    dialog.close();
    location.assign(address);
  } catch (error) {
    byId("naming-fault").textContent = error.message;
  }
});
