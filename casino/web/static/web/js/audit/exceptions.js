// Everything out of the ordinary in a period: alerts, corrections, voids and mispays.

import { followUp, reviewButton, whoAndWhere } from "../pit/attention.js";
import { badge, muted } from "../ui/dom.js";
import { percent, words } from "../ui/format.js";
import { periodFields, periodOf } from "../ui/panels.js";
import { brief, figure, prose, report, sum, tally, when } from "../ui/sheets.js";
import { ADJUSTMENTS, ROUND } from "./columns.js";

const review = (alert) =>
  alert.reviewed_by
    ? [badge(`✓ ${alert.reviewed_by}`, "good"), alert.review_note && muted(alert.review_note)]
    : reviewButton(alert.id, alert) || badge("Not reviewed", "warn");

const DEALER = brief("Dealer", "dealer");
const RATE = figure("Rate", (line) => percent(line.rate, 2));

const REPORTS = [
  {
    title: "Alerts",
    path: "reports/exceptions",
    columns: [
      when("Raised", "raised_at"),
      brief("Kind", (alert) => words(alert.kind)),
      brief("Table", "table"),
      ROUND,
      prose("Detail", (alert) => [
        whoAndWhere(alert),
        alert.detail,
        " ",
        followUp(alert.kind, alert.gaming_day),
      ]),
      prose("Review", review),
    ],
    none: "No alert was raised in this period.",
  },
  {
    title: "Mispays, corrections and amendments",
    path: "adjustments",
    columns: ADJUSTMENTS,
    none: "None was posted in this period.",
  },
  {
    title: "Voids by dealer and approver",
    path: "reports/voids",
    columns: [
      DEALER,
      brief("Approver", "approver"),
      tally("Voids", "voids"),
      RATE,
      tally("House would have won", "house_would_have_won"),
      tally("Would have lost", "house_would_have_lost"),
      sum("Win given up", "would_be_win"),
    ],
    none: "No round was voided in this period.",
  },
  {
    title: "Mispays by dealer",
    path: "reports/mispays",
    columns: [
      DEALER,
      tally("Bets", "bets"),
      tally("Mispays", "mispays"),
      RATE,
      sum("Overpaid", "overpaid"),
      sum("Underpaid", "underpaid"),
    ],
    none: "No table was paid by hand in this period.",
  },
];

const DAYS_SHOWN = 2;

export const filters = (query) => periodFields(periodOf(query, DAYS_SHOWN));

export default function exceptions(query) {
  const period = periodOf(query, DAYS_SHOWN);
  return Promise.all(REPORTS.map((each) => report({ ...each, query: period })));
}
