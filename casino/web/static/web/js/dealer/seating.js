// A player's arrival, chips and departure.

import { post } from "../shell/api.js";
import { secondPerson } from "../table/cosigned.js";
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

const buyIn = (path, { buy_in, chips, who, ...more }, key) =>
  post(path, { buy_in: buy_in ?? 0, chips: chips ?? 0, ...who, ...more }, key).then(warnOfCash);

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
    confirm: "Seat player",
    submit: (values, key) => buyIn(`${seatPath(table, seat)}/sit`, values, key),
    done: newStack,
  });
}

export function topUp(table, seat) {
  ask({
    title: `Top up seat ${seat.seat}`,
    fields: chipSources(),
    confirm: "Add to stack",
    submit: (values, key) => buyIn(`${seatPath(table, seat)}/top-up`, values, key),
    done: newStack,
  });
}

export function correctBuyIn(table, seat) {
  ask({
    title: `Correct the last buy-in of seat ${seat.seat}`,
    intro: "Enter what it should have been. Leave both empty if there was none.",
    fields: [...chipSources(), text("reason", "Reason"), secondPerson()],
    confirm: "Correct buy-in",
    submit: (values, key) => buyIn(`${seatPath(table, seat)}/correct-buy-in`, values, key),
    done: newStack,
  });
}

export function tip(table, seat) {
  ask({
    title: `Tip from seat ${seat.seat}`,
    fields: [amount("amount", "Tip")],
    confirm: "Record tip",
    submit: (body, key) => post(`${seatPath(table, seat)}/tip`, body, key),
    done: newStack,
  });
}

export function colourUp(table, seat) {
  ask({
    title: `Colour up seat ${seat.seat}`,
    intro: `The stack is ${money(seat.stack)}. The seat becomes free.`,
    confirm: "Player leaves",
    submit: (body, key) => post(`${seatPath(table, seat)}/leave`, body, key),
    done: ({ stack }) => `The player leaves with ${money(stack)}.`,
  });
}
