// What the pit's reports share: their rows are tables, games, dealers, days or months.

import { link } from "../ui/dom.js";
import { choice } from "../ui/fields.js";
import { gameName, percent, words } from "../ui/format.js";
import { brief, figure, sum, tally } from "../ui/sheets.js";

export const DAYS_SHOWN = 7;

export const groupField = (query) =>
  choice("by", "Group by", ["table", "game", "dealer", "day", "month"], { value: query.by });

/** A shift in which nothing was dealt has no game. */
export const GAME = brief("Game", (line) => gameName(line.game) ?? "No play");

export function groupColumn(by, period) {
  if (by === "game") return GAME;
  return brief(words(by), (line) =>
    by === "table"
      ? link(line.table, location.pathname, { ...period, table: line.table })
      : (line.dealer ?? (by === "month" ? line.from.slice(0, 7) : line.from)),
  );
}

export const HOLD = [
  tally("Shifts", "shifts"),
  tally("Not yet counted", "uncounted_shifts"),
  sum("Drop", (line) => line.counted.drop),
  sum("Counted win", (line) => line.counted.win),
  figure("Hold", (line) => percent(line.counted.hold)),
  sum("Game win", "game_win"),
  { ...sum("Unrecorded play", "unrecorded_win"), onlyIf: (line) => line.unrecorded_win },
  sum("Adjustments", "adjustments"),
  sum("Over/short", "unexplained"),
];

export const HOLD_NOTE =
  "Drop, counted win and hold cover the counted shifts only. Adjustments are mispays, " +
  "corrections and amended rounds in chips. Over/short = counted win − game win − adjustments − " +
  "any unrecorded play, once every shift is counted.";
