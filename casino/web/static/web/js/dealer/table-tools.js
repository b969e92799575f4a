// The top bar: calling the floor, slips, and the rarer things that a table needs.

import { changePassword } from "../shell/start.js";
import { post } from "../shell/writes.js";
import { trayCounts, voidRound } from "../table/cosigned.js";
import { isRated } from "../table/kinds.js";
import { typedSpots } from "../table/layout.js";
import { movePlayer, takeSecondHand } from "../table/moving.js";
import { correctBuyIn } from "../table/seating.js";
import { button, danger } from "../ui/buttons.js";
import { ask, offer, tell } from "../ui/dialogs.js";
import { el, listing } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { BOX_KEYS } from "./bet-form.js";
import { secondThoughts } from "./second-thoughts.js";
import { LONGEST_PHRASE } from "./witness.js";

const keysOf = (layout) => [
  ["1 to 7", "Choose a seat"],
  ...typedSpots(layout).map(({ label }, place) => [
    BOX_KEYS[place] ?? "Tab",
    `Type the ${label} bet`,
  ]),
  ["Enter", "Place the bet"],
  ["←, →, Backspace", "With real cards: choose one, take it out"],
  ["A letter on a button", "Press that button"],
  ["Tab, Enter, Esc", "Move, confirm, close a dialog"],
];

function callFloor(terminal) {
  ask({
    title: "Call the floor",
    fields: [text("note", "What for (optional)", { required: false })],
    confirm: "Call",
    submit: (body, intent) => post(`${terminal.path}/call-floor`, body, intent),
    done: "The floor has been called.",
  });
}

function dealWithSeed(terminal) {
  ask({
    title: "Deal with a player's phrase",
    intro: "The phrase goes into the shuffle, along with this terminal's own randomness.",
    fields: [text("client_seed", "Phrase", { maxlength: LONGEST_PHRASE })],
    confirm: "Deal",
    submit: (body) => terminal.steps.deal(body.client_seed),
  });
}

function forTheSeat(terminal) {
  const { seat, table } = terminal;
  if (seat.stack === null) return [];
  const follow = (number) => terminal.select(number);
  return [
    [`Correct last buy-in of seat ${seat.seat}`, () => correctBuyIn(table, seat)],
    !seat.second_hand_of && [`Move seat ${seat.seat}`, () => movePlayer(table, seat, follow)],
    [`Second hand for seat ${seat.seat}`, () => takeSecondHand(table, seat)],
  ];
}

function showMenu(terminal) {
  const { table, layout } = terminal;
  const anyTables = [...trayCounts(table), ["Change my password", changePassword]];
  if (isRated(table)) return offer(`Table ${table.code}`, anyTables);
  const keys = () => listing(keysOf(layout), ([key, effect]) => [el("b", {}, key), effect]);
  offer(`Table ${table.code}`, [
    terminal.allows("deal") &&
      table.kind === "rng" && ["Deal with a player's phrase", () => dealWithSeed(terminal)],
    terminal.allows("cancel") && ["Cancel round", () => terminal.steps.cancel(table.round.number)],
    ...secondThoughts(terminal),
    terminal.allows("void") && ["Void round", () => voidRound(table.round)],
    ...forTheSeat(terminal),
    ...anyTables,
    ["Keyboard help", () => tell("Keyboard", keys())],
  ]);
}

export function tableTools(terminal) {
  const { slips } = terminal;
  return [
    button(
      slips.length ? `Slips (${slips.length})` : "Slips",
      () => tell("Fills and credits", terminal.slipList),
      {
        class: slips.length > 0 && "primary",
        shortcut: "I",
      },
    ),
    button("Table", () => showMenu(terminal), { shortcut: "O" }),
    danger("Call floor", () => callFloor(terminal), { shortcut: "C" }),
  ];
}
