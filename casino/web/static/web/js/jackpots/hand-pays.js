// Awards that the cage pays: those that wait, the whole numbered series, and the report for tax.

import { may } from "../shell/session.js";
import { muted } from "../ui/dom.js";
import { anyOf, dayFields, periodOf, roundLink, tableCodes } from "../ui/panels.js";
import { actions, brief, prose, report, sum, when } from "../ui/sheets.js";
import { handPayButtons, handPayLink, standing, winnerOf } from "./paying.js";

export const polled = true;

const DAYS_SHOWN = 31;

const whereWon = ({ table, seat, round_number }) => [
  `${table}, seat ${seat}`,
  muted(may("view_floor") ? roundLink(table, round_number) : `Round ${round_number}`),
];

const SLIP = brief("Slip", (slip) => handPayLink(slip.number));
const WINNER = prose("Winner", winnerOf);
const AMOUNT = sum("Amount", "amount");
const STANDING = prose("Standing", standing);
const SLIPS = [
  SLIP,
  when("Won", "written_at"),
  brief("At", whereWon),
  WINNER,
  AMOUNT,
  STANDING,
  actions(handPayButtons),
];
const FOR_TAX = [
  SLIP,
  brief("Gaming day", "gaming_day"),
  WINNER,
  AMOUNT,
  sum("Reportable", "reportable"),
  STANDING,
];

export const filters = async (query) => [
  ...(may("view_floor") ? [anyOf("table", "Table", await tableCodes(), query)] : []),
  ...dayFields(periodOf(query, DAYS_SHOWN)),
];

export default function handPays(query) {
  const { table, from, to } = periodOf(query, DAYS_SHOWN);
  const lists = [
    {
      title: "Waiting",
      query: { table, open: true },
      columns: SLIPS,
      none: "✓ No hand pay is waiting.",
      note: "These are of any day.",
    },
    {
      title: "All hand pays",
      query: { table, from, to },
      columns: SLIPS,
      none: "None was written in this period.",
    },
    {
      title: "Report for tax",
      query: { table, from, to, reportable: true },
      columns: FOR_TAX,
      none: "No award of this period is reported for tax.",
      note: "Reportable is net of the stake. Nothing is filed from here, and no tax is withheld.",
    },
  ];
  return Promise.all(lists.map((each) => report({ path: "hand-pays", ...each })));
}
