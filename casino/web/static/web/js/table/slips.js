// A fill or credit slip: where it stands, and signing it.

import { may, session } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, el, listing, muted, row, stack } from "../ui/dom.js";
import { cosigner, text } from "../ui/fields.js";
import { money, shortMoney, words } from "../ui/format.js";
import { disputeButtons } from "./slip-disputes.js";

export const slipTitle = (slip) =>
  `${words(slip.kind)} ${slip.number}: ${money(slip.amount)}, ${slip.table}`;

const awaitsMe = (slip) => slip.awaiting.includes(may("supervise") ? "supervisor" : session.role);

export const signatures = (slip) =>
  row(
    slip.signatures.map((each) => badge(`✓ ${words(each.capacity)} ${each.signer}`, "good")),
    slip.awaiting.map((capacity) => badge(`Awaits ${capacity}`, "warn")),
    slip.status === "void" && badge("✕ Void", "bad"),
    slip.amount_received !== null && badge(`▲ Received as ${money(slip.amount_received)}`, "warn"),
  );

const contents = (slip) =>
  muted(slip.chips.map((line) => `${line.count} × ${shortMoney(line.denomination)}`).join(", "));

const slipSummary = (slip) =>
  el("div", {}, el("b", {}, slipTitle(slip)), contents(slip), signatures(slip));

/** Anyone else who is due to sign can do so at this screen, with their own password. */
function signSlip(slip) {
  // On the terminal the list is itself a dialog.
  document.querySelector("dialog")?.close();
  ask({
    title: slipTitle(slip),
    intro: stack(contents(slip), el("p", {}, "Count the chips before you sign.")),
    fields: [!awaitsMe(slip) && cosigner(`the ${slip.awaiting.join(" or ")}`)],
    confirm: "Sign slip",
    submit: (body, intent) => post(`slips/${slip.number}/sign`, body, intent),
    done: `Slip ${slip.number} is signed.`,
  });
}

function voidSlip(slip) {
  ask({
    title: `Void slip ${slip.number}`,
    intro: stack(
      slipSummary(slip),
      el(
        "p",
        {},
        slip.awaiting.length
          ? "Any chips that have moved go back."
          : `${money(slip.amount_received ?? slip.amount)} in chips must go back to the ${slip.kind === "fill" ? "cage" : "tray"}.`,
      ),
      muted("The slip keeps its number and stays on record."),
    ),
    fields: [text("reason", "Reason"), cosigner("a cashier, the dealer or another supervisor")],
    confirm: "Void slip",
    submit: (body, intent) => post(`slips/${slip.number}/void`, body, intent),
    done: `Slip ${slip.number} is void.`,
  });
}

export const voidButton = (slip) =>
  may("supervise") &&
  !slip.voided_at &&
  button("Void", () => voidSlip(slip), { "aria-label": `Void slip ${slip.number}` });

function slipButtons(slip) {
  const sign = awaitsMe(slip)
    ? primary("Sign", () => signSlip(slip), { "aria-label": `Sign slip ${slip.number}` })
    : button(`${words(slip.awaiting[0])} signs`, () => signSlip(slip), {
        "data-id": `sign-${slip.number}`,
      });
  return row(may("sign_slips") && sign, disputeButtons(slip), voidButton(slip));
}

export const slipList = (slips) =>
  listing(
    slips,
    (slip) => [slipSummary(slip), slipButtons(slip)],
    "No slip is waiting for a signature.",
  );
