// Ordering a fill or a credit, and entering one that was written on paper.

import { post } from "../shell/writes.js";
import { chipCount, valueOf } from "../table/chips.js";
import { secondPerson } from "../table/cosigned.js";
import { slipTitle } from "../table/slips.js";
import { unusualAmount } from "../table/usual.js";
import { ask } from "../ui/dialogs.js";
import { choice, group, moment, text, username } from "../ui/fields.js";
import { money, words } from "../ui/format.js";

const slipFields = (table) => [
  choice("kind", "Kind", [
    ["fill", "Fill: cage to tray"],
    ["credit", "Credit: tray to cage"],
  ]),
  chipCount("Chips", table.limits.smallest_chip),
];

const checkingSlip = (table) => ({
  summary: ({ kind, chips }) =>
    chips.length > 0 &&
    `${money(valueOf(chips))} goes ${kind === "fill" ? `from the cage to ${table.code}` : `from ${table.code} to the cage`}.`,
  doubt: ({ chips }) => unusualAmount("slip", valueOf(chips), table.limits),
});

export function orderSlip(table) {
  ask({
    title: `Fill or credit for ${table.code}`,
    fields: slipFields(table),
    ...checkingSlip(table),
    confirm: "Order",
    submit: (body, intent) => post(`tables/${table.code}/slips`, body, intent),
    done: slipTitle,
  });
}

export function enterPaperSlip(table) {
  const signers = ["cashier", "runner", "dealer", "supervisor"].map((each) =>
    username(each, words(each)),
  );
  ask({
    title: `Paper slip for ${table.code}`,
    fields: [
      text("reference", "Number on the paper"),
      moment("signed_at", "When the chips moved"),
      ...slipFields(table),
      group("signers", "Usernames of those who signed it", signers),
      secondPerson(),
    ],
    ...checkingSlip(table),
    confirm: "Enter slip",
    submit: (body, intent) => post(`tables/${table.code}/paper-slips`, body, intent),
    done: slipTitle,
  });
}
