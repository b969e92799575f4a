// Evidence by hands played. Each step up is ten times the last, or more.

import { el, svg } from "../ui/dom.js";
import { count, dateTime, plural } from "../ui/format.js";
import { evidence } from "./words.js";

const [WIDTH, HEIGHT] = [Math.min(520, innerWidth - 56), 270];
const [LEFT, RIGHT, TOP, BOTTOM] = [78, WIDTH - 10, 14, HEIGHT - 34];
const GRID_LINES = 6;

const label = (x, y, anchor, text, kind) =>
  svg("text", { x, y, class: kind, "text-anchor": anchor }, text);

export function evidenceChart({ points, level, peak, hands, flagged_at: flaggedAt }) {
  const step = Math.ceil((Math.max(peak, level) + 1) / GRID_LINES);
  const lowest = Math.min(0, ...points.map((point) => point.strength));
  const top = Math.ceil((Math.max(peak, level) + 0.2) / step) * step;
  const x = (played) => LEFT + (played / (hands || 1)) * (RIGHT - LEFT);
  const y = (strength) => BOTTOM - ((strength - lowest) / (top - lowest)) * (BOTTOM - TOP);
  const across = (at, kind) =>
    svg("line", { class: kind, x1: LEFT, x2: RIGHT, y1: y(at), y2: y(at) });
  const grid = Array.from({ length: top / step + 1 }, (_, index) => [
    across(index * step, index ? "grid" : "zero"),
    label(LEFT - 8, y(index * step) + 4, "end", evidence(index * step)),
  ]);
  const trace = [{ hands: 0, strength: 0 }, ...points].map((p) => `${x(p.hands)},${y(p.strength)}`);
  const flag = points.find((point) => point.hands === flaggedAt);
  const said = `The evidence peaks at ${evidence(peak)}. A flag takes ${evidence(level)}.`;
  return el(
    "figure",
    {},
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": said },
      grid,
      across(level, "level"),
      label(LEFT + 4, y(level) - 6, "start", "Flags here", "level-label"),
      svg("polyline", { class: "line-actual", points: trace.join(" ") }),
      flag && svg("circle", { class: "flag", cx: x(flag.hands), cy: y(flag.strength), r: 5 }),
      [...new Set([0, 1, 2].map((third) => Math.floor((hands * third) / 3)))].map((played) =>
        label(x(played), BOTTOM + 20, "middle", count(played)),
      ),
      label(RIGHT, BOTTOM + 20, "end", plural(hands, "hand")),
    ),
    points.length > 0 &&
      el("figcaption", {}, `From ${dateTime(points[0].at)} to ${dateTime(points.at(-1).at)}`),
  );
}
