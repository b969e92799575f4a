// A gaming day's results, beside its month and its year so far.

import { nameRatedGames } from "../table/kinds.js";
import { choice, day } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { periodOf, placeFields } from "../ui/panels.js";
import { brief, report, sum } from "../ui/sheets.js";
import { fromTheBets, groupColumn, HOLD, HOLD_NOTE, markersPanel } from "./groups.js";

const DIVISIONS = [["", "Nothing"], "game", "pit", ["pit,game", "Pit and game"]];

export const filters = async (query) => [
  ...(await placeFields(query)),
  day("to", "Up to", { value: periodOf(query).to }),
  choice("by", "Divide by", DIVISIONS, { value: query.by }),
];

export default async function toDate(query) {
  const { table, pit, to } = periodOf(query);
  await nameRatedGames();
  const [path, asked] = ["reports/results-to-date", { table, pit, to, by: query.by }];
  const keys = [
    brief("Span", (line) => words(line.span)),
    brief("From", "from"),
    ...(query.by?.split(",") ?? []).map((by) => groupColumn(by)),
  ];
  const results = report({
    title: `Up to ${to}`,
    path,
    query: asked,
    columns: [
      ...keys,
      ...HOLD,
      fromTheBets("Theoretical", "theoretical_win"),
      {
        ...sum("Changes to closed days", "changes_to_closed_days"),
        onlyIf: (line) => line.changes_to_closed_days,
      },
    ],
    none: "No shift was open this year.",
    note: `${HOLD_NOTE} Changes to closed days were posted in the span: add them to the counted win.`,
  });
  return Promise.all([results, markersPanel(path, asked, keys)]);
}
