// Paying a player cash for chips, or keeping them back.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge } from "../ui/dom.js";
import { amount, text, whole } from "../ui/fields.js";
import { money } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";
import { actions, brief, prose, report, sum } from "../ui/sheets.js";
import { objection } from "./cautions.js";

const USUAL_CASH_OUT = 1_000_000;
const OPTIONAL = { required: false };

const whose = () => [
  text("card_number", "Player's card", OPTIONAL),
  whole("player", "Player's number", OPTIONAL),
];

/** A card or number that is wrong is left to the write, which refuses it at its field. */
async function lookUp({ player, card_number }) {
  try {
    const id = card_number ? (await get("players", { card_number })).results[0]?.id : player;
    return id && (await get(`players/${id}`));
  } catch (problem) {
    if (![404, 422].includes(problem.status)) throw problem;
  }
}

/** Asked before the cash is paid, while it can still be withheld. */
async function doubtPaying(values) {
  const player = await lookUp(values);
  const worries = [
    player &&
      objection(player) &&
      `${player.name ?? `Player ${player.id}`} ${objection(player)}. To keep the chips, cancel and use Withhold. Pay all the same?`,
    values.amount > USUAL_CASH_OUT &&
      `${money(values.amount)} is a very large cash out. Is it right?`,
  ];
  return worries.filter(Boolean).join(" ");
}

export function cashOut() {
  ask({
    title: "Record a cash out",
    intro: "Give one of the card, the player's number or a description.",
    fields: [
      amount("amount", "Cash paid"),
      ...whose(),
      text("description", "Description", OPTIONAL),
    ],
    summary: ({ amount: cents }) => cents > 0 && `${money(cents)} in cash leaves the cage.`,
    doubt: doubtPaying,
    confirm: "Record",
    submit: (body, intent) => post("cash-outs", body, intent),
    done: (line) =>
      `Player ${line.player} has cashed out ${money(line.cash_out)} today.` +
      (line.identification_needed ? " Check their identification." : "") +
      (objection(line) ? ` The player ${objection(line)}, and the pit has been told.` : ""),
  });
}

export function withhold() {
  ask({
    title: "Withhold a player's chips",
    intro: "For someone who is excluded or under age, or may be excluded. Give the card or number.",
    fields: [amount("amount", "Chips kept"), ...whose(), text("note", "Note", OPTIONAL)],
    summary: ({ amount: cents }) => cents > 0 && `${money(cents)} is kept, and no cash is paid.`,
    confirm: "Withhold chips",
    submit: (body, intent) => post("withholdings", body, intent),
    done: (kept) => `${money(kept.amount)} is withheld from player ${kept.player}.`,
  });
}

function voidWithholding(kept) {
  ask({
    title: `Void the withholding of ${money(kept.amount)}`,
    intro: "If the player is then paid, record that as a cash out.",
    fields: [text("reason", "Reason")],
    confirm: "Void withholding",
    submit: (body, intent) => post(`withholdings/${kept.id}/void`, body, intent),
    done: "The withholding is void.",
  });
}

export const withholdings = (query) =>
  report({
    title: "Withheld",
    path: "withholdings",
    query,
    columns: [
      brief("Gaming day", "gaming_day"),
      prose("From", (kept) => playerLink(kept.player)),
      sum("Amount", "amount"),
      brief("Recorded by", "recorded_by"),
      prose("Note", (kept) => kept.void_reason ?? kept.note),
      actions((kept) =>
        kept.voided_by
          ? badge(`✕ Voided by ${kept.voided_by}`, "bad")
          : may("supervise") && button("Void", () => voidWithholding(kept)),
      ),
    ],
    none: "Nothing was withheld in this period.",
  });
