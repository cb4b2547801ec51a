// Going from one file of the folder to another.
import { remember } from "./memory.js";

/** Opens a file of the folder in this tab, and tells the `message` there. */
export function openFile({ name, message = null }) {
  const address = new URL(location);
  address.searchParams.set("file", name);
  address.searchParams.delete("start");
  remember("news", message, "sessionStorage");
  location.assign(address);
}
