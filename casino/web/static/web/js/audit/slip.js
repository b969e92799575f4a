// One slip, laid out for the printer.

import { get } from "../shell/api.js";
import { voidButton } from "../table/slips.js";
import { primary } from "../ui/buttons.js";
import { empty, fillOnChange, link, setTitle } from "../ui/dom.js";
import { dateTime, money, words } from "../ui/format.js";
import { columns, facts, panel } from "../ui/panels.js";
import { brief, sheet, sum, tally, when } from "../ui/sheets.js";

export const polled = true;

const CHIPS = [
  sum("Chip", "denomination"),
  tally("Count", "count"),
  sum("Value", (line) => line.denomination * line.count),
];
const SIGNATURES = [
  brief("As", (each) => words(each.capacity)),
  brief("Signed by", "signer"),
  when("At", "signed_at"),
];

export default async function slipPage({ number }) {
  if (!number) return empty(["Choose a slip in ", link("Fills and credits", "/cage"), "."]);
  const slip = await get(`slips/${encodeURIComponent(number)}`);
  setTitle(`${words(slip.kind)} slip ${slip.number}${slip.voided_at ? ": VOID" : ""}`);
  fillOnChange("#tools", slip, () => [voidButton(slip), primary("Print", () => print())]);
  return [
    facts({
      Table: slip.table,
      "Gaming day": slip.gaming_day,
      Total: money(slip.amount),
      "Received as": slip.amount_received !== null && money(slip.amount_received),
      Status: words(slip.status),
      Ordered: `${dateTime(slip.requested_at)}, by ${slip.requested_by}`,
      "Paper slip": slip.paper_reference,
      Voided:
        slip.voided_at && `${dateTime(slip.voided_at)}, by ${slip.voided_by}: ${slip.void_reason}`,
    }),
    columns(
      panel("Chips", sheet(CHIPS, slip.chips)),
      panel("Signatures", sheet(SIGNATURES, slip.signatures, "Nobody has signed yet.")),
    ),
  ];
}
