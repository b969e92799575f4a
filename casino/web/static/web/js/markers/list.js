// What is owed on markers, by age, and the whole numbered series.

import { get } from "../shell/api.js";
import { may, session } from "../shell/session.js";
import { day } from "../ui/fields.js";
import { money, plural, words } from "../ui/format.js";
import { figures, placeFields, playerLink } from "../ui/panels.js";
import { actions, brief, prose, report, sum, tally } from "../ui/sheets.js";
import { markerButtons, markerLink } from "./handling.js";
import { markerSeries } from "./series.js";

export const polled = true;

const OWED = [
  brief("Marker", (line) => markerLink(line.number)),
  prose("Player", (line) => playerLink(line.player)),
  brief("Table", "table"),
  brief("Lent on", "lent_on"),
  tally("Days", "days"),
  brief("Held by", (line) => words(line.held_by)),
  sum("Owed", "amount"),
];

export const filters = async (query) => [
  ...(may("view_floor") ? await placeFields(query) : []),
  day("to", "As this day ended", { value: query.to, required: false }),
];

export default async function markers({ table, pit, to }) {
  const query = { table, pit, to };
  const isCurrent = !to || to >= session.house.gaming_day;
  const [{ owed, by_age }, outstanding, series] = await Promise.all([
    get("reports/markers", { ...query, limit: 1 }),
    report({
      title: isCurrent ? "Outstanding" : `Outstanding as ${to} ended`,
      path: "reports/markers",
      query,
      columns: isCurrent ? [...OWED, actions(markerButtons)] : OWED,
      none: "✓ Nothing is owed on markers.",
    }),
    markerSeries({
      title: table ? `All markers of ${table}` : "All markers, of every pit",
      table,
      none: "No marker has been written.",
    }),
  ]);
  const ofAge = (line) => [
    `${words(line.age)} days`,
    money(line.amount),
    plural(line.markers, "marker"),
  ];
  const ages = by_age.filter((line) => line.markers > 0);
  return [figures(["Owed", money(owed)], ...ages.map(ofAge)), outstanding, series];
}
