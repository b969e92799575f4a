// SVG charts of money.

import { session } from "../shell/session.js";
import { el, svg } from "./dom.js";
import { count, plural, shortMoney } from "./format.js";

// No wider than the screen, so that a phone does not shrink the labels.
const [WIDTH, HEIGHT] = [Math.min(520, innerWidth - 56), 270];
const [LEFT, RIGHT, TOP, BOTTOM] = [50, WIDTH - 8, 16, HEIGHT - 34];

const wholeUnits = (cents) => shortMoney(Math.round(cents / 100) * 100);

/** An amount, short enough for any axis. The currency is in the caption. */
const onAxis = (cents) =>
  (cents / 100 + 0)
    .toLocaleString("en", { notation: "compact", maximumSignificantDigits: WIDTH < 400 ? 2 : 3 })
    .replace("-", "−");

/** Round steps that cover the values and zero. */
function scale(values) {
  const [least, most] = [Math.min(0, ...values), Math.max(100, ...values)];
  const rough = (most - least) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => each >= rough);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  const y = (value) => BOTTOM - ((value / step - first) / (last - first)) * (BOTTOM - TOP);
  const grid = Array.from({ length: last - first + 1 }, (_, index) => {
    const value = (first + index) * step;
    return [
      svg("line", {
        class: value ? "grid" : "zero",
        x1: LEFT,
        x2: RIGHT,
        y1: y(value),
        y2: y(value),
      }),
      svg("text", { x: LEFT - 8, y: y(value) + 4, "text-anchor": "end" }, onAxis(value)),
    ];
  });
  return { y, grid };
}

const centred = (x, y, text, kind) =>
  svg("text", { x, y, class: kind, "text-anchor": "middle" }, text);

function chart(description, shapes, legend) {
  const sample = (kind) =>
    kind.startsWith("line")
      ? svg("path", { class: kind, d: "M0 6H22" })
      : svg("rect", { class: kind, x: 1, y: 1, width: 20, height: 10 });
  const entry = ([kind, label]) =>
    el("span", {}, svg("svg", { width: 22, height: 12 }, sample(kind)), label);
  return el(
    "figure",
    {},
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
      shapes,
    ),
    el("figcaption", {}, Object.entries(legend).map(entry), `In ${session.house.currency}`),
  );
}

/** Each group is { label, win, theoretical_win }. */
export function winBars(groups) {
  const { y, grid } = scale(groups.flatMap((group) => [group.win, group.theoretical_win]));
  const room = (RIGHT - LEFT) / groups.length;
  const half = Math.min(19, room / 5);
  const bar = (x, value, kind) => [
    svg("rect", {
      class: kind,
      x: x - half,
      width: 2 * half,
      y: y(Math.max(value, 0)),
      height: Math.abs(y(value) - y(0)),
      rx: 2,
    }),
    centred(
      x,
      value < 0 ? y(value) + 13 : y(value) - 5,
      onAxis(Math.round(value / 100) * 100),
      "value",
    ),
  ];
  const bars = groups.map((group, index) => {
    const x = LEFT + room * (index + 0.5);
    return [
      bar(x - half * 1.2, group.win, "bar-actual"),
      bar(x + half * 1.2, group.theoretical_win, "bar-expected"),
      centred(x, HEIGHT - 4, group.label),
    ];
  });
  const said = groups.map(
    (each) => `${each.label} ${wholeUnits(each.win)} against ${wholeUnits(each.theoretical_win)}`,
  );
  return chart(`House win against theoretical: ${said.join(", ")}`, [grid, bars], {
    "bar-actual": "House win",
    "bar-expected": "Theoretical",
  });
}

/** Each point is a row of the cumulative-win report. They are spaced by hands dealt. */
export function winInRange(rows) {
  const origin = { hands: 0, win: 0, theoretical_win: 0, win_at_best_play: 0, low: 0, high: 0 };
  const points = [origin, ...rows];
  const last = rows.at(-1);
  const { y, grid } = scale(
    points.flatMap((each) => [each.low, each.high, each.win, each.win_at_best_play]),
  );
  const x = (hands) => LEFT + (hands / (last.hands || 1)) * (RIGHT - LEFT);
  const trace = (key) => points.map((point) => `${x(point.hands)},${y(point[key])}`);
  const line = (key, kind) => svg("polyline", { class: kind, points: trace(key).join(" ") });
  const shapes = [
    grid,
    svg("polygon", {
      class: "band",
      points: [...trace("high"), ...trace("low").reverse()].join(" "),
    }),
    line("theoretical_win", "line-expected"),
    line("win_at_best_play", "line-best"),
    line("win", "line-actual"),
    [...new Set([0, 1, 2].map((third) => Math.floor((last.hands * third) / 3)))].map((hands) =>
      centred(x(hands), BOTTOM + 20, count(hands)),
    ),
    svg("text", { x: RIGHT, y: BOTTOM + 20, "text-anchor": "end" }, plural(last.hands, "hand")),
  ];
  const said = `Cumulative win ${wholeUnits(last.win)}. Chance explains ${wholeUnits(last.low)} to ${wholeUnits(last.high)}.`;
  return chart(said, shapes, {
    "line-actual": "House win",
    "line-best": "Had nobody erred",
    "line-expected": "Theoretical",
    band: "99% range of chance",
  });
}
