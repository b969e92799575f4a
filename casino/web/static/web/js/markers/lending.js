// Lending chips on a marker, and the credit line that allows it.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { secondPerson } from "../table/cosigned.js";
import { seatName, seatPath } from "../table/seating.js";
import { unusualAmount } from "../table/usual.js";
import { ask, tell } from "../ui/dialogs.js";
import { el, link, notice } from "../ui/dom.js";
import { amount, text } from "../ui/fields.js";
import { money } from "../ui/format.js";
import { facts, playerLink } from "../ui/panels.js";

const USUAL_RISE = 5;
const LARGE_FIRST_LINE = 5_000_000;

export const creditFacts = ({ limit, owed, available }) =>
  facts({ "Credit line": money(limit), Owed: money(owed), Available: money(available) });

/** Shows the news with a link to print the marker, which the player must sign. */
export function offerToPrint(number, news) {
  const toPrint = link(`Print marker ${number} for the player to sign`, "/cage/marker", { number });
  tell(`Marker ${number}`, el("p", {}, news), toPrint);
}

export async function issueMarker(table, seat) {
  const title = `Marker for ${seatName(table, seat)}`;
  const credit = await get(`players/${seat.player}/credit-line`);
  if (!credit.limit) {
    const theirPage = playerLink(seat.player, "their page");
    const why = ["This player has no credit line. A manager sets one on ", theirPage, "."];
    return tell(title, notice(why, "warn"));
  }
  const reason = text("over_line_reason", "Reason for going past the line", {
    required: false,
    hint: may("grant_credit") ? null : "A manager must be the co-signer.",
  });
  // Another table may have lent to them since the line was read.
  let refusedAsOver = false;
  function summary({ amount: cents }) {
    const over = cents - credit.available;
    reason.node.hidden = over <= 0 && !refusedAsOver;
    const left = over > 0 ? `That is ${money(over)} more than is available.` : "";
    return cents > 0 && `${money(cents)} in chips leaves the tray. ${left}`;
  }
  ask({
    title,
    intro: creditFacts(credit),
    fields: [amount("amount", "Amount"), reason, secondPerson()],
    summary,
    doubt: ({ amount: cents }) => unusualAmount("marker", cents, table.limits),
    confirm: "Issue marker",
    async submit(values, intent) {
      try {
        const body = { ...values, player: seat.player };
        const marker = await post(`${seatPath(table, seat)}/markers`, body, intent);
        offerToPrint(marker.number, `${money(marker.amount)} is lent.`);
      } catch (problem) {
        refusedAsOver ||= problem.code === "over_credit_line";
        if (refusedAsOver) reason.node.hidden = false;
        throw problem;
      }
    },
  });
}

export function setCreditLine({ player, limit: before, owed }) {
  const isLarge = (limit) => limit > (before ? before * USUAL_RISE : LARGE_FIRST_LINE);
  ask({
    title: "Credit line",
    intro: "The most that this player may owe on markers. 0 withdraws it.",
    fields: [amount("limit", "Credit line", { value: before || null })],
    summary: ({ limit }) =>
      limit !== null &&
      limit !== before &&
      `The line goes from ${money(before)} to ${money(limit)}.` +
        (limit < owed ? ` They still owe ${money(owed)}.` : ""),
    doubt: ({ limit }) => isLarge(limit) && `Is a line as large as ${money(limit)} right?`,
    confirm: "Set line",
    submit: (body, intent) => post(`players/${player}/credit-line`, body, intent),
    done: ({ limit }) => `The credit line is ${money(limit)}.`,
  });
}
