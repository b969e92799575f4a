// A player's arrival, chips and departure.

import { post } from "../shell/writes.js";
import { secondPerson } from "../table/cosigned.js";
import { unusualAmount } from "../table/usual.js";
import { ask, tell } from "../ui/dialogs.js";
import { notice } from "../ui/dom.js";
import { amount, group, text } from "../ui/fields.js";
import { money } from "../ui/format.js";

const OPTIONAL = { required: false };

const seatPath = (table, { seat }) => `tables/${table.code}/seats/${seat}`;

const chipSources = () => [
  amount("buy_in", "Cash buy-in", OPTIONAL),
  amount("chips", "Chips brought", OPTIONAL),
];

const buyIn = (path, { buy_in, chips, who, ...more }, intent) =>
  post(path, { buy_in: buy_in ?? 0, chips: chips ?? 0, ...who, ...more }, intent).then(warnOfCash);

/** The parts of a form that say what a buy-in does, and ask again about a large one. */
const checkingBuyIn = (table, outcome) => ({
  summary({ buy_in, chips }) {
    const parts = [
      buy_in && `${money(buy_in)} in cash goes into the box.`,
      chips && `${money(chips)} is in the player's own chips.`,
    ];
    return (buy_in || chips) && [...parts, outcome(buy_in + chips)].filter(Boolean).join(" ");
  },
  doubt: ({ buy_in, chips }) => unusualAmount("buy-in", buy_in + chips, table.limits),
});

const stackAfter = (seat, added) => `Seat ${seat.seat} will have ${money(seat.stack + added)}.`;

function warnOfCash(seat) {
  if (seat.identification_needed) {
    const warning =
      "This player has passed the cash threshold. The pit has been told, and must see their identification.";
    tell(`Seat ${seat.seat}: identification needed`, notice(warning, "warn"));
  }
  return seat;
}

const newStack = ({ seat, stack }) => `Seat ${seat} has ${money(stack)}.`;

export function seatPlayer(table, seat) {
  const who = [
    text("card_number", "Player's card", OPTIONAL),
    text("description", "Or a description", OPTIONAL),
  ];
  ask({
    title: `Seat a player at seat ${seat.seat}`,
    fields: [...chipSources(), group("who", "Who (optional)", who)],
    ...checkingBuyIn(table, (added) => stackAfter(seat, added)),
    confirm: "Seat player",
    submit: (values, intent) => buyIn(`${seatPath(table, seat)}/sit`, values, intent),
    done: newStack,
  });
}

export function topUp(table, seat) {
  ask({
    title: `Top up seat ${seat.seat}`,
    fields: chipSources(),
    ...checkingBuyIn(table, (added) => stackAfter(seat, added)),
    confirm: "Add to stack",
    submit: (values, intent) => buyIn(`${seatPath(table, seat)}/top-up`, values, intent),
    done: newStack,
  });
}

export function correctBuyIn(table, seat) {
  ask({
    title: `Correct the last buy-in of seat ${seat.seat}`,
    intro: "Enter what it should have been. Leave both empty if there was none.",
    fields: [...chipSources(), text("reason", "Reason"), secondPerson()],
    ...checkingBuyIn(table, () => "This takes the place of the last buy-in."),
    confirm: "Correct buy-in",
    submit: (values, intent) => buyIn(`${seatPath(table, seat)}/correct-buy-in`, values, intent),
    done: newStack,
  });
}

export function tip(table, seat) {
  ask({
    title: `Tip from seat ${seat.seat}`,
    fields: [amount("amount", "Tip")],
    summary: (tip) => tip.amount > 0 && tip.amount <= seat.stack && stackAfter(seat, -tip.amount),
    doubt: (tip) => unusualAmount("tip", tip.amount, table.limits),
    confirm: "Record tip",
    submit: (body, intent) => post(`${seatPath(table, seat)}/tip`, body, intent),
    done: newStack,
  });
}

export function colourUp(table, seat) {
  ask({
    title: `Colour up seat ${seat.seat}`,
    intro: `The stack is ${money(seat.stack)}. The seat becomes free.`,
    confirm: "Player leaves",
    submit: (body, intent) => post(`${seatPath(table, seat)}/leave`, body, intent),
    done: ({ stack }) => `The player leaves with ${money(stack)}.`,
  });
}
