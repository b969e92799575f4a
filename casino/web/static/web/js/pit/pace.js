// How fast, and how full, the tables were.

import { percent } from "../ui/format.js";
import { periodFields, periodOf } from "../ui/panels.js";
import { figure, report, tally } from "../ui/sheets.js";
import { DAYS_SHOWN, groupColumn, groupField } from "./groups.js";

export const filters = async (query) => [
  ...(await periodFields(periodOf(query, DAYS_SHOWN))),
  groupField(query),
];

export default function pace({ by = "table", ...query }) {
  const period = periodOf(query, DAYS_SHOWN);
  return report({
    title: "Hands an hour, and seats filled",
    path: "reports/pace",
    query: { ...period, by },
    columns: [
      groupColumn(by, period),
      figure("Hours open", (line) => line.hours.toFixed(1)),
      tally("Rounds", "rounds"),
      tally("Hands", "hands"),
      tally("Rounds an hour", "rounds_per_hour"),
      tally("Hands an hour", "hands_per_hour"),
      tally("Seconds a round", "seconds_per_round"),
      figure("Seats that bet", (line) => percent(line.occupancy, 0)),
    ],
    none: "No table was open in this period.",
  });
}
