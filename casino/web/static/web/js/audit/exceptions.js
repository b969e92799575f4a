// Everything out of the ordinary in a period: alerts, corrections, voids and mispays.

import { reviewButton } from "../pit/attention.js";
import { badge, muted } from "../ui/dom.js";
import { percent, words } from "../ui/format.js";
import { filters, periodFields, periodOf } from "../ui/panels.js";
import { brief, figure, prose, report, sum, tally, when } from "../ui/sheets.js";
import { ADJUSTMENTS, ROUND } from "./columns.js";

const review = (alert) =>
  alert.reviewed_by
    ? [badge(`✓ ${alert.reviewed_by}`, "good"), alert.review_note && muted(alert.review_note)]
    : reviewButton(alert.id, alert.detail) || badge("Not reviewed", "warn");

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
      prose("Detail", "detail"),
      prose("Review", review),
    ],
    none: "No alert was raised in this period.",
  },
  {
    title: "Mispays and corrections",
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

export default function exceptions(query) {
  const period = periodOf(query, 2);
  return Promise.all([
    periodFields(period).then(filters),
    ...REPORTS.map((each) => report({ ...each, query: period })),
  ]);
}
