// The PDF's pages as pictures. A page keeps its old picture until the new one has arrived.
import { address } from "./api.js";
import { byId, counted, html } from "./dom.js";

const pages = byId("pages");
const WIDTH_STEP = 200;
const inView = new Set();
let pdf = null;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
    loadThoseInView();
  },
  { root: pages, rootMargin: "300px 0px" },
);
new ResizeObserver(loadThoseInView).observe(pages);

/** The page that fills most of the pane comes first, since the server draws one at a time. */
async function loadThoseInView() {
  const pane = pages.getBoundingClientRect();
  const heightShown = (sheet) => {
    const { top, bottom } = sheet.getBoundingClientRect();
    return Math.round(Math.min(bottom, pane.bottom) - Math.max(top, pane.top));
  };
  const [first, ...rest] = [...inView].sort((a, b) => heightShown(b) - heightShown(a));
  if (first) await load(first);
  for (const sheet of rest) if (inView.has(sheet)) load(sheet);
}

function load(sheet) {
  // Drawn larger than shown, small type stays legible on an ordinary screen.
  const pixels = sheet.clientWidth * Math.max(devicePixelRatio, 1.8);
  const width = Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP;
  const source = address(`page/${pdf}/${sheet.dataset.index}?width=${width}`);
  if (!width || sheet.dataset.source === source) return undefined;
  sheet.dataset.source = source;
  const image = html("img", { src: source, alt: `Page ${Number(sheet.dataset.index) + 1}` });
  return image.decode().then(
    () => sheet.dataset.source === source && sheet.replaceChildren(image),
    () => sheet.dataset.source === source && delete sheet.dataset.source,
  );
}

function noteFor({ pdf: fresh, collection }) {
  if (!fresh) return pdf ? "This is the last good version. It catches up once the mistakes are mended." : "The pages appear once the mistakes are mended.";
  if (!collection) return "";
  const { chosen, shown, total, isBound, isWhole } = collection;
  if (isWhole) return "";
  const part = chosen === null ? `The first ${shown} of ${total} puzzles.` : `Puzzle ${chosen + 1} of ${total}.`;
  return `${part} ${isBound ? "Page numbers and references are provisional." : "The download has them all."}`;
}

export function showPages(preview) {
  const note = byId("page-note");
  note.textContent = noteFor(preview);
  note.hidden = !note.textContent;
  byId("preview").classList.toggle("stale", !preview.pdf);
  if (!preview.pdf) return;
  pdf = preview.pdf;
  byId("page-count").textContent = counted(preview.pages.length, "page");
  for (const sheet of [...pages.children].slice(preview.pages.length)) {
    watcher.unobserve(sheet);
    inView.delete(sheet);
    sheet.remove();
  }
  preview.pages.forEach(([width, height], index) => {
    const sheet = pages.children[index] ?? pages.appendChild(html("div", { class: "sheet", "data-index": index }));
    sheet.style.aspectRatio = `${width} / ${height}`;
    watcher.observe(sheet);
  });
  loadThoseInView();
}

/** The page at the top stays in view. */
export function setFacing(isFacing) {
  if (pages.classList.contains("facing") === isFacing) return;
  const { top } = pages.getBoundingClientRect();
  const index = [...pages.children].findIndex((sheet) => sheet.getBoundingClientRect().bottom > top + 20);
  pages.classList.toggle("facing", isFacing);
  toPage(index + 1);
}

export function toPage(number) {
  const sheet = pages.children[number - 1];
  if (sheet) pages.scrollTo(0, sheet.offsetTop - pages.children[0].offsetTop);
}

byId("enlarge").addEventListener("click", ({ currentTarget }) => {
  currentTarget.setAttribute("aria-pressed", byId("editor").classList.toggle("enlarged"));
});
