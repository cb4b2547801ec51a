// Building the page. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A message's parts, with what stands between backticks set as code. */
export const withCode = (message) =>
  message.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));

/** Selects `value` in a list, adding it if it is none of those on offer. */
export function select(control, value) {
  control.querySelector(".own")?.remove();
  if (![...control.options].some((option) => option.value === value)) {
    control.append(html("option", { class: "own", value }, value));
  }
  control.value = value;
}

const drawn = new WeakMap();

/** Redraws only when `data` has changed, which keeps focus and spares screen readers repeats. */
export function redraw(element, data, children) {
  const signature = JSON.stringify(data);
  if (drawn.get(element) === signature) return false;
  drawn.set(element, signature);
  element.replaceChildren(...children());
  return true;
}

/** Makes the buttons in `group` one stop for Tab, with the arrow keys moving between them. */
export function moveWithArrows(group) {
  const steps = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
  group.addEventListener("keydown", (event) => {
    if (!(event.key in steps)) return;
    event.preventDefault();
    const buttons = [...group.querySelectorAll("button")];
    buttons[buttons.indexOf(event.target) + steps[event.key]]?.focus();
  });
  group.addEventListener("focusin", ({ target }) => {
    if (!target.matches("button")) return;
    group.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
    target.tabIndex = 0;
  });
}
