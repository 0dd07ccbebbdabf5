// Interactive 13: the convolutional network reads the reader's hand, and shows every layer's maps.

import { html } from "../../shared/dom.js";
import { Desk } from "../draw/desk.js";
import { brightness, cellsView } from "../draw/layers.js";
import { outputsView } from "../draw/outputs.js";
import { SIDE } from "../draw/prepare.js";
import { columns, row, stack } from "../kit/layout.js";
import { raster } from "../kit/raster.js";
import { columnsFor, mosaic } from "./model.js";

/** Heights, in widths: all convolutional layers with their captions, a caption, a dense layer. */
const [ALL_MAPS, CAPTION, DENSE] = [1.2, 0.1, 1 / 8];

/**
 * @param {string} caption
 * @param {{count: number, side: number}} layer
 * @param {number} height in widths; it is fixed, so that the page does not depend on the network
 */
function layerView(caption, { count, side }, height) {
  const across = columnsFor(count, 1 / height);
  const shape = across / Math.ceil(count / across);
  const cells = raster({ positive: "violet" });
  const style = `width: ${100 * Math.min(1, height * shape)}%; aspect-ratio: ${shape};
    grid-template-columns: repeat(${across}, 1fr)`;
  const tiles = Array.from({ length: count }, () => html("i"));
  const frame = html("div", { "data-name": "layer", style }, cells.element, ...tiles);
  const box = html("div", { class: "nl-maps", style: `aspect-ratio: ${1 / height}` }, frame);
  // The square root keeps a faint map visible beside a bright one.
  const show = (/** @type {Float64Array} */ a = new Float64Array(count * side * side)) =>
    cells.show(mosaic(brightness(a).map(Math.sqrt), side, across), across * side);
  return { element: html("div", { class: "nl-layer" }, box, caption), show };
}

/** @param {import("../kit/widget.js").Widget<import("../draw/reading.js").Data>} widget */
export default function start(widget) {
  const { t, data } = widget;
  const { filters, sizes } = data.networks.conv;
  const desk = new Desk(widget, draw);
  const [input, outputs] = [cellsView("input", "ink"), outputsView(t)];
  // The first layer, whose maps a reader can make sense of, gets a double share.
  const share = ALL_MAPS / (filters.length + 1);
  const height = (/** @type {number} */ k) => (k === 0 ? 2 * share : share) - CAPTION;
  const layers = [
    ...filters.map(({ count, side }, k) =>
      layerView(t("maps", { k: k + 1, count, side }), { count, side }, height(k)),
    ),
    ...sizes
      .slice(1, -1)
      .map((count) => layerView(t("dense", { count }), { count, side: 1 }, DENSE)),
  ];

  function draw() {
    const { x, readings } = desk.read(["conv"]);
    input.show(t("input", { side: SIDE }), x ?? new Float64Array(SIDE * SIDE));
    for (const [k, layer] of layers.entries()) layer.show(readings[0]?.layers[k]);
    outputs.show(readings[0]);
  }

  desk.state.watch(draw);
  widget.show(
    columns(
      stack(desk.pad, desk.buttons, row(input.element, desk.answer), desk.verdict),
      stack(...layers.map(({ element }) => element), outputs.element),
    ),
    desk.samples,
  );
}
