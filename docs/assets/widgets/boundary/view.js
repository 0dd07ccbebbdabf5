// Interactive 1: a neuron's weights and its decision boundary on the board.

import { html, setAttributes } from "../../shared/dom.js";
import { num } from "../../shared/numbers.js";
import { exactSum, step } from "../arithmetic.js";
import { boardLegend, boardPlot, listingMarks, substitution } from "../kit/board.js";
import { button, message, readout } from "../kit/controls.js";
import { onArrows } from "../kit/drag.js";
import { columns, row, stack } from "../kit/layout.js";
import {
  makeLineDraggable,
  neuronFields,
  neuronSliders,
  toNeuron,
  toValues,
} from "../kit/neuron_controls.js";
import { boundaryLine, halfPlane, halfPlaneLabel, marks } from "../kit/shapes.js";
import { mistakes, nearest, neighbour, situation } from "./model.js";

/** @import { Neuron } from "../arithmetic.js" */
/** @import { Plot } from "../kit/plot.js" */
/**
 * @typedef {import("../kit/widget.js").Widget<{
 *   points: number[][], labels: number[], listings: Record<string, string | number>[],
 *   featured: number, start: Neuron, presets: {name: string, neuron: Neuron}[],
 * }>} Widget
 */

const POINTER_REACH = 1; // thousands of hryvnias: about a fingertip
const MISTAKE = /** @type {const} */ ({ stroke: "orange", radius: 5.5, name: "mistakes" });

/** @param {Widget} widget */
export default function start(widget) {
  const { t, data } = widget;
  const fields = neuronFields(data.start, { max: 2, step: 0.01 }, { max: 20, step: 0.1 });
  const state = widget.state(fields);

  const plot = boardPlot(t);
  const drawRegion = plot.layer();
  plot.layer()(...listingMarks(data.points, data.labels, { radius: 2.3, opacity: 0.85 }));
  const drawLine = plot.layer();
  const card = listingCard(widget, plot, () => toNeuron(state.values));
  makeLineDraggable(plot, state, t);

  const missedCount = readout("missed", t("missed"), "pink");
  const alarmCount = readout("false-alarms", t("false_alarms"), "teal");
  const verdict = message(4);
  const presets = data.presets.map(({ name, neuron }) => {
    const values = toValues(neuron);
    const element = button(t(`preset_${name}`), () => state.set(values));
    state.watch(({ w1, w2, b }) => {
      const pressed = w1 === values.w1 && w2 === values.w2 && b === values.b;
      element.setAttribute("aria-pressed", String(pressed));
    });
    return element;
  });

  state.watch((values) => {
    const neuron = toNeuron(values);
    const { missed, falseAlarms } = mistakes(data.points, data.labels, neuron);
    const errors = missed.length + falseAlarms.length;
    drawRegion(
      halfPlane(neuron),
      halfPlaneLabel(neuron),
      marks([...missed, ...falseAlarms], { ...MISTAKE, width: 1 }),
    );
    drawLine(boundaryLine(neuron));
    missedCount.show(num(missed.length));
    alarmCount.show(num(falseAlarms.length));
    card.refresh();

    const outcome = situation(neuron, plot.window, errors, data.points.length);
    const answer = t(step(neuron.bias) ? "bait" : "honest");
    const words = t(outcome, { errors, total: data.points.length, answer });
    verdict.show(words, outcome === "solved" ? "good" : "plain", outcome);
    widget.announce(t("status", { missed: missed.length, alarms: falseAlarms.length, words }));
  });

  const counts = row(missedCount.element, alarmCount.element);
  const rules = html("fieldset", { class: "nl-presets" }, html("legend", {}, t("presets")));
  rules.append(...presets);
  widget.show(
    columns(
      stack(plot.element, boardLegend(t, [t("mistake"), MISTAKE])),
      stack(counts, ...neuronSliders(state, t), verdict.element, rules),
    ),
    card.element,
  );
}

/**
 * The listing under the pointer or chosen by the arrow keys, and what the neuron makes of it.
 * @param {Widget} widget
 * @param {Plot} plot
 * @param {() => Neuron} currentNeuron
 */
function listingCard(widget, plot, currentNeuron) {
  const { t, data } = widget;
  const drawRing = plot.layer();
  const [title, prices, sum] = [html("b"), html("div"), html("div")];
  const element = html("div", { class: "nl-card", "data-name": "listing" }, title, prices, sum);
  let chosen = data.featured;

  const refresh = () => {
    const [point, listing, neuron] = [data.points[chosen], data.listings[chosen], currentNeuron()];
    const z = exactSum(point, neuron);
    const isBait = data.labels[chosen] > 0;
    const [truth, answer] = [isBait, step(z)].map((bait) => t(bait ? "bait" : "honest"));
    title.textContent = t("listing", {
      ...listing,
      year: String(listing.year),
      condition: t(`condition_${listing.condition}`),
    });
    prices.textContent = t("prices", { ...listing, truth });
    const judged = t(truth === answer ? "answer_right" : "answer_wrong", { answer });
    sum.replaceChildren(
      html("span", { translate: "no", "data-name": "sum" }, substitution(point, neuron, z)),
      " ",
      html("span", {}, judged),
    );
    setAttributes(element, { "data-bait": String(isBait), "data-answer": step(z) });
    drawRing(marks([point], { stroke: "ink", radius: 8, name: "chosen" }));
  };
  /** @param {number | null} index */
  const choose = (index) => {
    if (index === null || index === chosen) return;
    chosen = index;
    refresh();
    widget.announce([title, prices, sum].map((line) => line.textContent).join(" "));
  };
  /** @param {PointerEvent} event */
  const point = (event) => choose(nearest(data.points, plot.pointAt(event), POINTER_REACH));

  plot.element.addEventListener("pointerdown", point);
  plot.element.addEventListener("pointermove", (event) => event.buttons || point(event));
  setAttributes(plot.backdrop, { role: "application", tabindex: 0, "aria-label": t("browse") });
  onArrows(plot.backdrop, (way) => choose(neighbour(data.points, data.points[chosen], way)));
  widget.onReset(() => choose(data.featured));
  return { element, refresh };
}
