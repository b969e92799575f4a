// The selected seat: its bets, its decision and its chips.

import { refusal } from "../shell/api.js";
import { keepsStacks } from "../table/kinds.js";
import { correctHand, recordMispay } from "../table/payments.js";
import { colourUp, seatPlayer, tip, topUp } from "../table/seating.js";
import { button, danger, primary } from "../ui/buttons.js";
import { ask, offer } from "../ui/dialogs.js";
import { el, muted } from "../ui/dom.js";
import { amount } from "../ui/fields.js";
import { shortMoney } from "../ui/format.js";
import { betForm } from "./bet-form.js";
import { mayThinkAgain, takeBack } from "./second-thoughts.js";

const large = (...children) => el("div", { class: "row large" }, children);

export function seatTools(terminal) {
  const { seat, table } = terminal;
  const [adding, leaving] = keepsStacks(table) ? ["Top up", "Colour up"] : ["Buy-in", "Leaves"];
  return [
    el("h2", {}, `Seat ${seat.seat}`),
    mistakeButton(terminal),
    terminal.drafts.unplaced.includes(seat.seat) && discardButton(terminal, seat.seat),
    terminal.allows("wager") &&
      terminal.hand &&
      button("Withdraw", () => terminal.steps.withdraw(seat.seat), { shortcut: "W" }),
    seat.stack !== null && [
      button(adding, () => topUp(table, seat), { shortcut: "U" }),
      button("Tip", () => tip(table, seat), { shortcut: "T" }),
      button(seat.second_hand_of ? "Give up" : leaving, () => colourUp(table, seat), {
        shortcut: "L",
      }),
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
  return terminal.takesBets ? betForm(terminal) : waiting(terminal);
}

function discardButton(terminal, seat) {
  function discard() {
    terminal.drafts.discard(seat);
    terminal.draw();
  }
  return button("Discard", discard, { shortcut: "X" });
}

function waiting(terminal) {
  const { hand, undecided } = terminal;
  const decided = { fold: "has folded", play: "plays" }[hand?.action];
  const goOn = () => terminal.select(undecided[0]);
  return el(
    "div",
    { class: "row large apart" },
    muted(decided ? `Seat ${hand.seat} ${decided}.` : "Nothing to do for this seat now."),
    decided && mayThinkAgain(terminal.table) && button("Take back", () => takeBack(terminal, hand)),
    undecided.length > 0 && button(`Go to seat ${undecided[0]}`, goOn, { shortcut: "G" }),
  );
}

function mistakeButton({ table, seat, hand }) {
  const paidByHand = table.kind === "live" && table.round?.status === "settled";
  const isTheirs =
    hand && seat.stack !== null && Date.parse(seat.sat_at) <= Date.parse(table.round.ended_at);
  if (!paidByHand || !isTheirs) return null;
  return button("Wrong pay", () =>
    offer(`Seat ${hand.seat} was paid wrongly`, [
      ["Record what was really paid", () => recordMispay(table.round, hand)],
      ["Correct the result, with a supervisor", () => correctHand(table.round, hand)],
    ]),
  );
}

/** Offers whole multiples of the least Play bet, and a form for any other legal amount. */
function decision(terminal, { seat, least, most, step }) {
  const echoes = (action) => terminal.echo === action;
  function decide(fields) {
    if (!echoes(fields.action)) return terminal.steps.decide(seat, fields);
    throw refusal("double_tap", `That looked like a double tap. Seat ${seat} is still to decide.`);
  }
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
    danger("Fold", () => decide({ action: "fold" }), {
      shortcut: "F",
      "aria-disabled": echoes("fold") && "true",
    }),
    [...amounts].map((each) =>
      primary(`Play ${shortMoney(each)}`, () => decide({ action: "play", amount: each }), {
        shortcut: each === least ? "P" : each === most && "M",
        "aria-disabled": echoes("play") && "true",
      }),
    ),
    (most - least) / step + 1 > amounts.size && button("Other", other),
  );
}
