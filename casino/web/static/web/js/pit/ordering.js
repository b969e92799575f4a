// Ordering a fill or a credit, and entering one that was written on paper.

import { post } from "../shell/api.js";
import { chipCount } from "../table/chips.js";
import { secondPerson } from "../table/cosigned.js";
import { slipTitle } from "../table/slips.js";
import { ask } from "../ui/dialogs.js";
import { choice, group, moment, text } from "../ui/fields.js";
import { words } from "../ui/format.js";

const slipFields = (table) => [
  choice("kind", "Kind", [
    ["fill", "Fill: cage to tray"],
    ["credit", "Credit: tray to cage"],
  ]),
  chipCount("Chips", table.limits.smallest_chip),
];

export function orderSlip(table) {
  ask({
    title: `Fill or credit for ${table.code}`,
    fields: slipFields(table),
    confirm: "Order",
    submit: (body, key) => post(`tables/${table.code}/slips`, body, key),
    done: slipTitle,
  });
}

export function enterPaperSlip(table) {
  const signers = ["cashier", "runner", "dealer", "supervisor"].map((each) =>
    text(each, words(each)),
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
    confirm: "Enter slip",
    submit: (body, key) => post(`tables/${table.code}/paper-slips`, body, key),
    done: slipTitle,
  });
}
