// For a slip's last signers, when the chips that came are not the ones that it lists.

import { may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { cosigner, text } from "../ui/fields.js";
import { money } from "../ui/format.js";
import { chipCount, DENOMINATIONS, valueOf } from "./chips.js";

function dispute(slip) {
  ask({
    title: `Dispute slip ${slip.number}`,
    intro: "The pit is told. Nothing is signed, and no chips move in the books.",
    fields: [text("note", "What is wrong")],
    confirm: "Tell the pit",
    submit: (body, intent) => post(`slips/${slip.number}/dispute`, body, intent),
    done: `The pit has been told about slip ${slip.number}.`,
  });
}

function againstTheSlip(came, listed) {
  if (came === listed) return `${money(came)} came, which is the slip's total.`;
  const side = came > listed ? "more" : "less";
  return `${money(came)} came: ${money(Math.abs(came - listed))} ${side} than the slip's ${money(listed)}.`;
}

function receive(slip) {
  ask({
    title: `Other chips came with slip ${slip.number}`,
    intro: "You both sign for the chips that came, and the slip is amended to them.",
    fields: [
      chipCount("Chips that came", DENOMINATIONS[0], slip.chips),
      text("reason", "Reason"),
      cosigner(may("supervise") ? "the dealer" : "a supervisor"),
    ],
    summary: ({ chips }) => againstTheSlip(valueOf(chips), slip.amount),
    doubt: ({ chips }) =>
      Math.abs(valueOf(chips) - slip.amount) > slip.amount / 10 &&
      `${money(valueOf(chips))} is far from the slip's ${money(slip.amount)}. Is it right?`,
    confirm: "Sign for these chips",
    submit: (body, intent) => post(`slips/${slip.number}/receive`, body, intent),
    done: ({ number, amount, amount_received }) =>
      `Slip ${number} is received as ${money(amount_received ?? amount)}.`,
  });
}

export function disputeButtons(slip) {
  const receives = slip.kind === "fill" ? may("co_sign_at_table") : session.role === "cashier";
  if (slip.status !== "carried" || !receives) return null;
  const opening = (form) => () => {
    // On the terminal the list is itself a dialog.
    document.querySelector("dialog")?.close();
    form(slip);
  };
  return [
    button("Dispute", opening(dispute), { "aria-label": `Dispute slip ${slip.number}` }),
    button("Received other chips", opening(receive), {
      "aria-label": `Received other chips with slip ${slip.number}`,
    }),
  ];
}
