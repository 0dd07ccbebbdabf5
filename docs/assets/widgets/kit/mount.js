// The only widget code that a page loads at once. The rest comes as the reader nears a widget.

import { guardAddress } from "./address.js";

/** @param {HTMLElement} figure */
async function load(figure) {
  const { widget: name = "", bundle: address = "" } = figure.dataset;
  const [{ Widget }, { default: start }, bundle] = await Promise.all([
    import("./widget.js"),
    import(`../${name}/view.js`),
    fetch(address).then((response) => response.json()),
  ]);
  const widget = new Widget(name, figure.id, bundle);
  start(widget);
  return widget.root;
}

/**
 * A widget may differ from the height kept for it. Above the screen, Safari would let that push
 * the text and buttons that the reader is at.
 * @param {HTMLElement} figure
 * @param {() => void} change
 */
function holdingStill(figure, change) {
  const { top, bottom } = figure.getBoundingClientRect();
  change();
  const moved = figure.getBoundingClientRect().bottom - bottom;
  if (top < 0 && Math.abs(moved) >= 1) scrollBy(0, moved);
}

/** @param {HTMLElement} figure */
async function mount(figure) {
  try {
    const widget = await load(figure);
    holdingStill(figure, () => {
      figure.prepend(widget);
      figure.dataset.state = "ready";
    });
  } catch (error) {
    holdingStill(figure, () => figure.setAttribute("data-state", "failed"));
    console.error(error);
  }
}

const nearing = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !(target instanceof HTMLElement)) continue;
      nearing.unobserve(target);
      mount(target);
    }
  },
  { rootMargin: "100% 0px" },
);

const figures = [...document.querySelectorAll("[data-widget]")];
guardAddress(figures.map((figure) => figure.getAttribute("data-widget") ?? ""));
for (const figure of figures) nearing.observe(figure);
