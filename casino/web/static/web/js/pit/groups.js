// What the pit's reports share: their rows are tables, games, pits, dealers, days or months.

import { getAll } from "../shell/api.js";
import { link, muted } from "../ui/dom.js";
import { choice } from "../ui/fields.js";
import { gameName, percent, words } from "../ui/format.js";
import { panel } from "../ui/panels.js";
import { brief, figure, sheet, sum, tally } from "../ui/sheets.js";

export const DAYS_SHOWN = 7;

export const groupField = (query) =>
  choice("by", "Group by", ["table", "game", "pit", "dealer", "day", "month"], { value: query.by });

/** A shift in which nothing was dealt has no game. */
export const GAME = brief("Game", (line) => gameName(line.game) ?? "No play");

export function groupColumn(by, period) {
  if (by === "game") return GAME;
  if (by === "pit") return brief("Pit", (line) => line.pit ?? "No pit");
  return brief(words(by), (line) =>
    by === "table"
      ? link(line.table, location.pathname, { ...period, table: line.table })
      : (line.dealer ?? (by === "month" ? line.from.slice(0, 7) : line.from)),
  );
}

const isAllRated = (line) => line.shifts > 0 && line.rated_shifts === line.shifts;
const hasRated = (line) => line.rated_shifts > 0;
export const hasMarkers = (line) => line.markers_issued || line.markers_repaid;

/** A figure that comes from keyed bets, of which rated tables have none. */
export const fromTheBets = (title, key) =>
  sum(title, (line) => (isAllRated(line) ? null : line[key]));

const howKept = (line) => (isAllRated(line) ? "Rated" : hasRated(line) ? "Both" : "Exact");

export const HOLD = [
  { ...brief("Play", howKept), onlyIf: hasRated },
  tally("Shifts", "shifts"),
  tally("Uncounted", "uncounted_shifts"),
  sum("Drop", (line) => line.counted.drop),
  sum("Counted win", (line) => line.counted.win),
  {
    ...sum("Of it, rated", (line) => (hasRated(line) ? line.rated_win : null)),
    onlyIf: (line) => hasRated(line) && !isAllRated(line),
  },
  figure("Hold", (line) => percent(line.counted.hold)),
  fromTheBets("Game win", "game_win"),
  { ...sum("Unrecorded play", "unrecorded_win"), onlyIf: (line) => line.unrecorded_win },
  fromTheBets("Adjustments", "adjustments"),
  sum("Over/short", "unexplained"),
];

export const HOLD_NOTE =
  "Drop, counted win and hold cover the counted shifts only. Adjustments are mispays, " +
  "corrections and amended rounds in chips. Over/short = counted win − game win − adjustments − " +
  "any unrecorded play, once every shift is counted. Rated tables are in the drop, counted win " +
  "and hold, and in no figure that comes from bets.";

export const STATISTICAL_NOTE =
  "Statistical drop = drop + markers issued − markers repaid at the table in cash. " +
  "Statistical hold is the counted win over that.";

const MARKERS = [
  sum("Issued", "markers_issued"),
  sum("Repaid at tables", "markers_repaid"),
  sum("Statistical drop", (line) => line.counted.statistical_drop),
  figure("Statistical hold", (line) => percent(line.counted.statistical_hold)),
];

/** The markers in a report of results, whose rows the `keys` columns name. Nothing if it has none. */
export async function markersPanel(path, query, keys) {
  const lines = await getAll(path, query);
  if (!lines.some(hasMarkers)) return null;
  return panel("Markers and statistical drop", [
    sheet([...keys, ...MARKERS], lines),
    muted(`${STATISTICAL_NOTE} Both cover the counted shifts only.`),
  ]);
}
