// Fills and credits: those that wait for a signature, and the numbered series.

import { getAll } from "../shell/api.js";
import { signatures, slipList, voidButton } from "../table/slips.js";
import { link, muted } from "../ui/dom.js";
import { words } from "../ui/format.js";
import { dayFields, panel, periodOf } from "../ui/panels.js";
import { actions, brief, prose, report, sum, when } from "../ui/sheets.js";

export const polled = true;

const DAYS_SHOWN = 2;

const SERIES = [
  brief("Slip", (slip) =>
    link(`${words(slip.kind)} ${slip.number}`, "/cage/slip", { number: slip.number }),
  ),
  brief("Table", "table"),
  when("Ordered", "requested_at"),
  prose("Signatures", (slip) => [signatures(slip), slip.void_reason && muted(slip.void_reason)]),
  sum("Amount", "amount"),
  actions((slip) => !slip.awaiting.length && voidButton(slip)),
];

export const filters = (query) => dayFields(periodOf(query, DAYS_SHOWN));

export default function cage(query) {
  const { from, to } = periodOf(query, DAYS_SHOWN);
  return Promise.all([
    getAll("slips", { open: true }).then((slips) =>
      panel("Waiting for a signature", slipList(slips)),
    ),
    report({
      title: "All slips",
      path: "slips",
      query: { from, to },
      columns: SERIES,
      none: "No slip was written in this period.",
    }),
  ]);
}
