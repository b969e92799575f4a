// Fills and credits: those that wait for a signature, and the numbered series.

import { getAll } from "../shell/api.js";
import { poll } from "../shell/live.js";
import { signatures, slipList } from "../table/slips.js";
import { el, fillOnChange, link, muted } from "../ui/dom.js";
import { words } from "../ui/format.js";
import { dayFields, filters, panel, periodOf } from "../ui/panels.js";
import { brief, prose, report, sum, when } from "../ui/sheets.js";

const POLL_MS = 3000;

const SERIES = [
  brief("Slip", (slip) =>
    link(`${words(slip.kind)} ${slip.number}`, "/cage/slip", { number: slip.number }),
  ),
  brief("Table", "table"),
  when("Ordered", "requested_at"),
  prose("Signatures", (slip) => [signatures(slip), slip.void_reason && muted(slip.void_reason)]),
  sum("Amount", "amount"),
];

// Only this part refreshes by itself, so that the filters below it can be typed into.
const waiting = el("div");
let polling;

async function showWaiting() {
  const slips = await getAll("slips", { open: true });
  fillOnChange(waiting, slips, () => slipList(slips));
}

export default async function cage(query) {
  const { from, to } = periodOf(query, 2);
  const [series] = await Promise.all([
    report({
      title: "All slips",
      path: "slips",
      query: { from, to },
      columns: SERIES,
      none: "No slip was written in this period.",
    }),
    showWaiting(),
  ]);
  polling ??= poll(showWaiting, POLL_MS);
  return [panel("Waiting for a signature", waiting), filters(dayFields({ from, to })), series];
}
