// This runs in the editor's page before its own scripts, and tells `editor_walk.py` what a user would see.
(() => {
  const $ = (selector) => document.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let waiting = 0;
  let controls = [];

  // The walk waits for every request but those that the page repeats by the clock.
  const send = fetch;
  window.fetch = async (address, options) => {
    if (/api\/(version|progress)\b(?!s)/.test(address)) return send(address, options);
    waiting += 1;
    try {
      const response = await send(address, options);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      setTimeout(() => (waiting -= 1), 4);
    }
  };

  // It also waits while the browser's own dialog chooses a file.
  function awaitFile(input) {
    if (input.type !== "file") return;
    waiting += 1;
    input.addEventListener("change", () => setTimeout(() => (waiting -= 1), 50), { once: true });
  }
  addEventListener("click", ({ target }) => awaitFile(target));
  HTMLInputElement.prototype.click = function click() {
    if (!this.isConnected) awaitFile(this);
    HTMLElement.prototype.click.call(this);
  };

  // Pictures of the pages would take most of the walk's time, and none is asked for while they are out of sight.
  addEventListener("DOMContentLoaded", () => ($("#pages").style.display = "none"));

  const isBusy = () => waiting > 0 || !$("#verdict").textContent || $("[data-typing]") || ($("#editor").ariaBusy === "true" && !$("#choices"));

  // These lead to another file, or need the clipboard.
  const LEFT_OUT = "#rename, #duplicate, #next-volume, #picture-copy, #show-text, #code *";
  const PARTS = ["dialog", "#form", "#workbench", "#problems", "#spec", "header", "#preview"];

  /** A control under a closed heading counts, since the walk opens that first. */
  function usable(dialog) {
    const isShown = (element) => element.checkVisibility() || (element.closest("details:not([open])")?.checkVisibility() && !element.closest("[hidden]"));
    const found = all("button, input, select, textarea", dialog ?? document);
    return found.filter((one) => !one.disabled && !one.readOnly && !one.matches(LEFT_OUT) && !one.closest("[inert]") && isShown(one));
  }

  const described = (element, index) => ({
    index,
    id: element.id,
    part: PARTS.find((part) => element.closest(part)),
    // The many rows or words of a workbench are one family, and are picked no more often than one button.
    family: element.id || `${element.parentElement.closest("[id]")?.id} ${element.tagName} ${element.classList[0]}`,
    name: (element.ariaLabel ?? element.labels?.[0]?.firstChild.textContent ?? element.textContent).trim().slice(0, 60),
    type: element.type,
    style: element.classList[0] ?? (element.inputMode === "numeric" ? "number" : ""),
    value: element.value,
    options: element.options?.length ?? 0,
    isFolded: Boolean(element.closest("details:not([open])")),
  });

  window.walk = {
    async look(patience) {
      const end = performance.now() + patience;
      for (let calm = 0; calm < 2 && performance.now() < end; calm = isBusy() ? 0 : calm + 1) await pause(6);
      const dialog = all("dialog[open]").at(-1);
      controls = usable(dialog);
      const mistakes = all("#problems li.error");
      // Playwright is slow to pass many objects, and quick to pass one string.
      return JSON.stringify({
        isBusy: Boolean(isBusy()),
        file: $("#file-name").textContent,
        isHeld: $("#editor").inert,
        dialog: dialog?.id ?? "",
        isText: $("#form").hidden,
        hasForm: !$("#fields").hidden,
        disabledBoxes: all("#fields :is(input, select, textarea):disabled").map(({ id }) => id),
        hasWorkbench: !$("#workbench").matches(".stale"),
        hasPages: !$("#preview").matches(".stale"),
        mistakes: mistakes.map(({ textContent }) => textContent),
        waysOut: mistakes.filter((mistake) => mistake.querySelector("button")).length,
        toast: $("#toast").textContent,
        refused: all(".refused").map(({ value }) => value),
        controls: controls.map(described),
      });
    },

    /** Brings a control into view with the focus, and returns where to click it. */
    reach(index) {
      const element = controls[index];
      $("#toast").click();
      for (let fold = element; (fold = fold.parentElement.closest("details")); ) fold.open = true;
      element.scrollIntoView({ block: "center" });
      element.focus();
      element.select?.();
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = [x + width / 2, y + height / 2];
      return element.contains(document.elementFromPoint(...middle)) ? middle : null;
    },

    /** A menu's own pop-up is the browser's, so its choice is made here. */
    choose(index, option) {
      const menu = controls[index];
      menu.selectedIndex = option;
      for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));
      return menu.selectedOptions[0].text;
    },

    /** Pastes as the browser does: the page may take the text, or else it is typed. */
    paste(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      return !document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
  };
})();
