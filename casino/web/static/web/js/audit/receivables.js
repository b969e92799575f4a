// What corrections left owed by and to players, and settling it at the cage.

import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { button, primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge } from "../ui/dom.js";
import { amount, choice, cosigner, text } from "../ui/fields.js";
import { betName, money } from "../ui/format.js";
import { playerLink, roundLink } from "../ui/panels.js";
import { actions, brief, prose, report } from "../ui/sheets.js";

export const polled = true;

/** By the API's `how`: the button, and what it does to an amount. */
const WAYS = {
  collected: ["Collect", (sum) => `The cage takes ${sum} from the player.`],
  paid: ["Pay", (sum) => `The cage pays the player ${sum}.`],
  written_off: ["Write off", (sum) => `The house gives up ${sum}.`],
};

const owing = (cents) => `${cents > 0 ? "Player" : "House"} owes ${money(Math.abs(cents))}`;

function settle({ id, player, display_name, outstanding }, how) {
  const [label, effect] = WAYS[how];
  const owed = Math.abs(outstanding);
  ask({
    title: `${label} receivable ${id}: ${display_name ?? `player ${player}`}`,
    intro: `${owing(outstanding)}. Part of it will do.`,
    fields: [
      amount("amount", "Amount", { value: owed }),
      ...(how === "written_off" ? [text("reason", "Reason"), cosigner("a supervisor")] : []),
    ],
    summary: ({ amount: cents }) =>
      cents > 0 && cents <= owed && `${effect(money(cents))} That leaves ${money(owed - cents)}.`,
    confirm: label,
    submit: (body, intent) => post(`receivables/${id}/settle`, { how, ...body }, intent),
    done: (left) =>
      left.outstanding ? `${owing(left.outstanding)} still.` : `Receivable ${id} is settled.`,
  });
}

function settleButtons(receivable) {
  const { id, outstanding } = receivable;
  if (!outstanding || !may("settle_receivables")) return null;
  const way = (how, draw) =>
    draw(WAYS[how][0], () => settle(receivable, how), {
      "aria-label": `${WAYS[how][0]} receivable ${id}`,
    });
  return outstanding > 0
    ? [way("collected", primary), way("written_off", button)]
    : way("paid", primary);
}

const COLUMNS = [
  brief("No.", "id"),
  brief("Gaming day", "gaming_day"),
  prose("Player", (line) => playerLink(line.player, line.display_name)),
  prose("Bet", ({ table, round_number: number, seat, bet_type }) => [
    `${table}, `,
    may("view_floor") ? roundLink(table, number) : `Round ${number}`,
    `, seat ${seat}, ${betName(bet_type)}`,
  ]),
  prose("Reason", "reason"),
  brief("At first", (line) => owing(line.amount)),
  brief("Outstanding", (line) =>
    line.outstanding ? owing(line.outstanding) : badge("✓ Settled", "good"),
  ),
  actions(settleButtons),
];

export const filters = ({ show }) => [
  choice("show", "Receivables", ["outstanding", "all"], { value: show }),
];

export default function receivables({ show }) {
  return report({
    title: show === "all" ? "All receivables" : "Outstanding",
    path: "receivables",
    query: { open: show !== "all" },
    columns: COLUMNS,
    none: "✓ Nothing is owed by or to a player.",
  });
}
