// Interactive 8: move three sums, and watch softmax and the cross-entropy.

import { num, percent, signed } from "../../shared/numbers.js";
import { button, choices, message, readout, setEnabled, slider } from "../kit/controls.js";
import { handle } from "../kit/drag.js";
import { columns, row, stack } from "../kit/layout.js";
import { Plot } from "../kit/plot.js";
import { formatShare } from "../kit/rounding.js";
import { curve, polyline, text } from "../kit/shapes.js";
import { choiceField, numberField, round } from "../kit/state.js";
import { DOUBT, judge, lossAt } from "./model.js";

const OUTPUTS = ["1", "2", "3"];
const KEYS = OUTPUTS.map((output) => `z${output}`);
const SUBSCRIPTS = "₁₂₃";
const TONES = /** @type {const} */ ({
  sure: "good",
  right: "good",
  tie: "plain",
  wrong: "bad",
  far: "bad",
});
const DIGITS = 3;
const LEAST = 10 ** -DIGITS;
const HALF_BAR = 0.3;

/** The loss is never zero, and must not read so. @param {number} loss */
const formatLoss = (loss) => (loss < LEAST ? formatShare(loss, DIGITS) : num(loss, DIGITS));

/** Nor does the right output's δ reach 0 or −1. @param {number} delta */
const formatDelta = (delta) =>
  -delta < LEAST || -delta > 1 - LEAST ? `≈\u00a0${signed(delta, 0)}` : signed(delta, DIGITS);

/** @type {(share: number, i: number, isRight: boolean) => import("../kit/shapes.js").Shape[]} */
function bar(share, i, isRight) {
  const [left, right] = [i - HALF_BAR, i + HALF_BAR];
  const corners = [
    [left, 0],
    [left, share],
    [right, share],
    [right, 0],
  ];
  return [
    polyline(corners, { fill: isRight ? "teal" : "muted", name: `bar-${i + 1}` }),
    text([i, share], formatShare(share, DIGITS), { offset: [0, -10] }),
  ];
}

/** @param {import("../kit/widget.js").Widget<{reach: number, top: number, sums: number[]}>} widget */
export default function start(widget) {
  const { t, data } = widget;
  const { reach } = data;
  const range = { min: -reach, max: reach, step: 0.1, digits: 2 };
  /** @type {import("../kit/state.js").State<any>} */
  const state = widget.state({
    ...Object.fromEntries(KEYS.map((key, i) => [key, numberField(data.sums[i], range)])),
    right: choiceField(OUTPUTS[0], OUTPUTS),
  });
  /** @type {() => number[]} */
  const sumsNow = () => KEYS.map((key) => state.values[key]);
  const rightNow = () => OUTPUTS.indexOf(state.values.right);

  const outputs = new Plot({
    label: t("bars"),
    x: { range: [-0.6, 2.6], ticks: [0, 1, 2], format: (i) => `ŷ${SUBSCRIPTS[i]}` },
    y: { range: [0, 1.2], ticks: [0, 0.5, 1], title: t("shares") },
    aspect: 2.6,
    margin: { bottom: 22 },
  });
  const losses = new Plot({
    label: t("curve"),
    x: { range: [-reach, reach], title: t("right_sum") },
    y: { range: [-0.5, data.top], ticks: [0, 4, 8, 12], title: t("loss") },
    aspect: 2.2,
  });
  const [drawBars, drawCurve] = [outputs.layer(), losses.layer()];
  const placeKnob = handle(losses, {
    label: t("knob"),
    colour: "teal",
    move: ([z]) => state.set({ [KEYS[rightNow()]]: z }),
  });
  const [lossReadout, deltaReadout] = [readout("loss", t("loss")), readout("delta", t("delta"))];
  const words = message(5);
  const shifts = [-1, 1].map((by) => {
    const moved = () => sumsNow().map((sum) => round(sum + by, range.digits));
    const element = button(t("add_to_all", { by: signed(by) }), () =>
      state.set(Object.fromEntries(moved().map((sum, i) => [KEYS[i], sum]))),
    );
    // A sum stopped at its limit would change the shares, which this button is to show unchanged.
    state.watch(() => setEnabled(element, Math.max(...moved().map(Math.abs)) <= reach));
    return element;
  });

  state.watch(() => {
    const [sums, right] = [sumsNow(), rightNow()];
    const { shares, loss, deltas, verdict } = judge(sums, right);
    drawBars(...shares.flatMap((share, i) => bar(share, i, i === right)));
    drawCurve(curve((z) => lossAt(sums, right, z), { stroke: "blue", width: 2.5, name: "curve" }));
    placeKnob([sums[right], loss]);
    lossReadout.show(formatLoss(loss));
    deltaReadout.show(formatDelta(deltas[right]));
    const said = t(verdict, { doubt: percent(DOUBT, 0) });
    words.show(said, TONES[verdict], verdict);
    const listed = shares.map((share) => formatShare(share, DIGITS)).join("; ");
    widget.announce(t("status", { shares: listed, loss: formatLoss(loss), words: said }));
  });

  const controls = stack(
    ...KEYS.map((key, i) => slider(state, key, t("sum", { i: SUBSCRIPTS[i] }), t)),
    row(...shifts),
    choices(state, "right", t("right_output"), String),
    row(lossReadout.element, deltaReadout.element),
    words.element,
  );
  widget.show(columns(stack(outputs.element, losses.element), controls));
}
