// The selected seat: its bets, its decision and its chips.

import { remove } from "../shell/api.js";
import { correctHand, recordMispay, roundPath } from "../table/cosigned.js";
import { button, danger, primary } from "../ui/buttons.js";
import { ask, offer } from "../ui/dialogs.js";
import { el, muted } from "../ui/dom.js";
import { amount } from "../ui/fields.js";
import { shortMoney } from "../ui/format.js";
import { betForm } from "./bet-form.js";
import { colourUp, seatPlayer, tip, topUp } from "./seating.js";

const large = (...children) => el("div", { class: "row large" }, children);

export function seatTools(terminal) {
  const { seat, table } = terminal;
  return [
    el("h2", {}, `Seat ${seat.seat}`),
    mistakeButton(terminal),
    terminal.allows("wager") && terminal.hand && withdrawButton(terminal),
    seat.stack !== null && [
      button("Top up", () => topUp(table, seat), { shortcut: "U" }),
      button("Tip", () => tip(table, seat), { shortcut: "T" }),
      button("Colour up", () => colourUp(table, seat), { shortcut: "L" }),
    ],
  ];
}

export function seatControls(terminal) {
  const { seat, table } = terminal;
  if (seat.stack === null) {
    return terminal.allows("sit")
      ? large(primary("Seat a player", () => seatPlayer(table, seat), { shortcut: "S" }))
      : muted(`Nobody can be seated while the table is ${table.status}.`);
  }
  const choice = table.play_choices.find((each) => each.seat === seat.seat);
  if (choice) return decision(terminal, choice);
  return terminal.takesBets ? betForm(terminal) : muted("Nothing to do for this seat now.");
}

function withdrawButton(terminal) {
  const path = `${roundPath(terminal.table.round)}/wagers/${terminal.selected}`;
  return button("Withdraw", () => terminal.act(path, (key) => remove(path, key)), {
    shortcut: "W",
  });
}

function mistakeButton({ table, seat, hand }) {
  const paidByHand = table.kind === "live" && table.round?.status === "settled";
  if (!paidByHand || !hand || seat.stack === null) return null;
  return button("Wrong pay", () =>
    offer(`Seat ${hand.seat} was paid wrongly`, [
      ["Record what was really paid", () => recordMispay(table.round, hand)],
      ["Correct the result, with a supervisor", () => correctHand(table.round, hand)],
    ]),
  );
}

/** Offers whole multiples of the least Play bet, and a form for any other legal amount. */
function decision(terminal, { seat, least, most, step }) {
  const decide = (fields) => terminal.play("decisions", { decisions: [{ seat, ...fields }] });
  const amounts = new Set();
  for (let each = least; each < most; each += least) {
    if ((each - least) % step === 0) amounts.add(each);
  }
  amounts.add(most);

  const other = () =>
    ask({
      title: `Play bet for seat ${seat}`,
      intro: `From ${shortMoney(least)} to ${shortMoney(most)}, in steps of ${shortMoney(step)}.`,
      fields: [amount("amount", "Play bet")],
      confirm: "Play",
      submit: (values) => decide({ action: "play", ...values }),
    });
  return large(
    terminal.hand.cards &&
      button(terminal.peeking ? "Hide" : "Show", () => terminal.togglePeek(), {
        shortcut: "V",
        "data-id": "peek",
      }),
    danger("Fold", () => decide({ action: "fold" }), { shortcut: "F" }),
    [...amounts].map((each) =>
      primary(`Play ${shortMoney(each)}`, () => decide({ action: "play", amount: each }), {
        shortcut: each === least ? "P" : each === most && "M",
      }),
    ),
    (most - least) / step + 1 > amounts.size && button("Other", other),
  );
}
