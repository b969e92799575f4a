// A player's arrival, chips and departure. Where no stacks are kept, only their cash is keyed.

import { post } from "../shell/writes.js";
import { ask, tell } from "../ui/dialogs.js";
import { notice } from "../ui/dom.js";
import { amount, group, text } from "../ui/fields.js";
import { money } from "../ui/format.js";
import { secondPerson } from "./cosigned.js";
import { isRated, keepsStacks } from "./kinds.js";
import { unusualAmount } from "./usual.js";

const OPTIONAL = { required: false };

export const seatPath = (table, { seat }) => `tables/${table.code}/seats/${seat}`;

export const seatName = (table, { seat, player, display_name }) =>
  `${display_name ?? `Player ${player}`} at ${table.code}, seat ${seat}`;

const chipSources = (table) => [
  amount("buy_in", "Cash buy-in", OPTIONAL),
  keepsStacks(table) && amount("chips", "Chips brought", OPTIONAL),
];

export const buyIn = (path, { buy_in, chips, who, ...more }, intent) =>
  post(path, { buy_in: buy_in ?? 0, chips: chips ?? 0, ...who, ...more }, intent).then(warnOfCash);

/** The parts of a form that say what a buy-in does, and ask again about a large one. */
export const checkingBuyIn = (table, outcome) => ({
  summary({ buy_in, chips = null }) {
    const parts = [
      buy_in && `${money(buy_in)} in cash goes into the box.`,
      chips && `${money(chips)} is in the player's own chips.`,
    ];
    return (buy_in || chips) && [...parts, outcome?.(buy_in + chips)].filter(Boolean).join(" ");
  },
  doubt: ({ buy_in, chips = null }) => unusualAmount("buy-in", buy_in + chips, table.limits),
});

const stackAfter = (table, seat, added) =>
  keepsStacks(table) && `Seat ${seat.seat} will have ${money(seat.stack + added)}.`;

function warnOfCash(seat) {
  if (seat.identification_needed) {
    const warning =
      "This player has passed the cash threshold. The pit has been told, and must see their identification.";
    tell(`Seat ${seat.seat}: identification needed`, notice(warning, "warn"));
  }
  return seat;
}

/** The message for success: the new stack if there is one, or else what was done. */
const stackOr = (table, done) => (answer) =>
  keepsStacks(table)
    ? `Seat ${answer.seat} has ${money(answer.stack)}.`
    : `${table.code}, seat ${answer.seat}: ${done}.`;

export function seatPlayer(table, seat) {
  const who = [
    text("card_number", "Player's card", OPTIONAL),
    text("description", "Or a description", OPTIONAL),
  ];
  ask({
    title: `Seat a player at seat ${seat.seat}`,
    fields: [...chipSources(table), group("who", "Who (optional)", who)],
    ...checkingBuyIn(table, (added) => stackAfter(table, seat, added)),
    confirm: "Seat player",
    submit: (values, intent) => buyIn(`${seatPath(table, seat)}/sit`, values, intent),
    done: stackOr(table, "the player is seated"),
  });
}

export function topUp(table, seat) {
  const hasStack = keepsStacks(table);
  ask({
    title: hasStack ? `Top up seat ${seat.seat}` : `Buy-in for ${seatName(table, seat)}`,
    fields: hasStack ? chipSources(table) : [amount("buy_in", "Cash buy-in")],
    ...checkingBuyIn(table, (added) => stackAfter(table, seat, added)),
    confirm: hasStack ? "Add to stack" : "Record buy-in",
    submit: (values, intent) =>
      buyIn(`${seatPath(table, seat)}/top-up`, { ...values, player: seat.player }, intent),
    done: stackOr(table, "the buy-in is recorded"),
  });
}

export function correctBuyIn(table, seat) {
  ask({
    title: `Correct the last buy-in of seat ${seat.seat}`,
    intro: "Enter what it should have been, or nothing if there was none.",
    fields: [...chipSources(table), text("reason", "Reason"), secondPerson()],
    ...checkingBuyIn(table, () => "This takes the place of the last buy-in."),
    confirm: "Correct buy-in",
    submit: (values, intent) => buyIn(`${seatPath(table, seat)}/correct-buy-in`, values, intent),
    done: stackOr(table, "the buy-in is corrected"),
  });
}

export function tip(table, seat) {
  ask({
    title: `Tip from seat ${seat.seat}`,
    fields: [amount("amount", "Tip")],
    summary: (tip) =>
      tip.amount > 0 && tip.amount <= seat.stack && stackAfter(table, seat, -tip.amount),
    doubt: (tip) => unusualAmount("tip", tip.amount, table.limits),
    confirm: "Record tip",
    submit: (body, intent) => post(`${seatPath(table, seat)}/tip`, body, intent),
    done: stackOr(table, "the tip is recorded"),
  });
}

function departure(table, seat) {
  if (seat.second_hand_of) {
    return {
      title: `Give up the hand at seat ${seat.seat}`,
      intro: `The player stays in seat ${seat.second_hand_of}, with their chips.`,
      confirm: "Give up the hand",
    };
  }
  if (!keepsStacks(table)) {
    return {
      title: `Free seat ${seat.seat}`,
      intro: `This ends the ${isRated(table) ? "rating" : "stay"} of ${seatName(table, seat)}. No chips are counted.`,
    };
  }
  return {
    title: `Colour up seat ${seat.seat}`,
    intro: `The stack is ${money(seat.stack)}. The seat becomes free.`,
    done: ({ stack }) => `The player leaves with ${money(stack)}.`,
  };
}

export function colourUp(table, seat) {
  ask({
    confirm: "Player leaves",
    submit: (_, intent) => post(`${seatPath(table, seat)}/leave`, { player: seat.player }, intent),
    done: `Seat ${seat.seat} is free.`,
    ...departure(table, seat),
  });
}
