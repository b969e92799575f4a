// With real cards, putting a decision or a bet right before the cards are all in.

import { post } from "../shell/writes.js";
import { betFields } from "../table/bet-fields.js";
import { roundPath, secondPerson } from "../table/cosigned.js";
import { handAt } from "../table/felt.js";
import { spotsStaked, wagerOf } from "../table/layout.js";
import { ask, offer } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { betName, money, shortMoney } from "../ui/format.js";

export const mayThinkAgain = ({ kind, round }) =>
  kind === "live" && ["deciding", "showdown"].includes(round?.status);

function decisionOf(layout, hand) {
  const [{ key, label }] = spotsStaked(layout, "decision");
  return hand.action === "fold" ? "fold" : `${label} bet of ${shortMoney(hand.bets[key].stake)}`;
}

/** The API decides when the showdown has begun, which takes a supervisor. */
export function takeBack(terminal, hand, cosigned = terminal.table.round.status === "showdown") {
  const path = `${roundPath(terminal.table.round)}/decisions/${hand.seat}/take-back`;
  ask({
    title: `Take back seat ${hand.seat}'s ${decisionOf(terminal.layout, hand)}`,
    intro: `The seat decides again.${cosigned ? " The showdown has begun, so a supervisor signs." : ""}`,
    fields: [cosigned && secondPerson()],
    confirm: "Take back",
    async submit(body, intent) {
      try {
        await post(path, body, intent);
        terminal.select(hand.seat);
      } catch (problem) {
        if (cosigned || problem.code !== "cosigner_required") throw problem;
        takeBack(terminal, hand, true);
      }
    },
  });
}

function addMissedBet(terminal, seat) {
  const { layout, table } = terminal;
  const keyed = Object.entries(handAt(table.round, seat)?.bets ?? {});
  const bets = betFields(
    layout,
    seat,
    Object.fromEntries(keyed.map(([key, bet]) => [key, bet.stake])),
  );
  const node = el(
    "fieldset",
    { name: "wagers" },
    el("legend", {}, "All the seat's bets, as they lie on the felt"),
    bets.fields.map((each) => each.node),
  );
  function summary({ stakes }) {
    const made = Object.entries(stakes).filter(([, stake]) => stake);
    const each = made.map(([bet, stake]) => `${betName(bet)} ${shortMoney(stake)}`).join(", ");
    const total = made.reduce((sum, [, stake]) => sum + stake, 0);
    return total > 0 && `${each}: ${money(total)} in all. Seat ${seat} then decides again.`;
  }
  ask({
    title: `Missed bet at seat ${seat}`,
    fields: [{ name: "stakes", node, read: bets.read }, text("reason", "Reason"), secondPerson()],
    summary,
    confirm: "Add bet",
    async submit({ stakes, ...signed }, intent) {
      const body = { wagers: [{ seat, ...wagerOf(layout, stakes) }], ...signed };
      await post(`${roundPath(table.round)}/late-wagers`, body, intent);
      terminal.select(seat);
    },
    done: `Seat ${seat}'s bets are keyed.`,
  });
}

/** For the table's menu. Each asks for the seat, since the card picker hides the felt. */
export function secondThoughts(terminal) {
  const { table, layout } = terminal;
  if (!mayThinkAgain(table)) return [];
  const decisions = table.round.hands
    .filter((hand) => hand.action)
    .map((hand) => [
      `Seat ${hand.seat}'s ${decisionOf(layout, hand)}`,
      () => takeBack(terminal, hand),
    ]);
  const seats = table.seats
    .filter(({ stack }) => stack !== null)
    .map(({ seat }) => [`Seat ${seat}`, () => addMissedBet(terminal, seat)]);
  return [
    decisions.length > 0 && ["Take a decision back", () => offer("Which decision?", decisions)],
    ["Add a missed bet", () => offer("At which seat?", seats)],
  ];
}
