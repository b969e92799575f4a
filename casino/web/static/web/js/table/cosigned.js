// What a dealer and a supervisor do together, from the screen of either.

import { get } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { ask } from "../ui/dialogs.js";
import { el, muted, stack } from "../ui/dom.js";
import { choice, cosigner, text } from "../ui/fields.js";
import { money, words } from "../ui/format.js";
import { faceUp } from "./cards.js";
import { chipCount, valueOf } from "./chips.js";
import { isRated } from "./kinds.js";
import { againstTheBook, unusualRatedTray, unusualTray } from "./usual.js";

export const roundPath = (round) => `tables/${round.table}/rounds/${round.number}`;

export const secondPerson = () =>
  cosigner(may("deal") ? "a supervisor" : "the dealer or another supervisor");

const TRAY_COUNTS = {
  open: ["Open table", "open", "Opener", "The table is open."],
  roll_shift: [
    "Roll shift",
    "roll-shift",
    "Closer, and the next opener",
    "The next shift is open.",
  ],
  close: ["Close table", "close", "Closer", "The table is closed."],
};

async function countTray({ code }, [title, path, legend, done]) {
  // The screen may be a moment behind the book that the count is held to.
  const table = await get(`tables/${code}`);
  // A rated table's opener can still be held to its last closer.
  const hasBookValue = !isRated(table) || !table.shift;
  const unusual = hasBookValue ? unusualTray : unusualRatedTray;
  ask({
    title: `${title}: count the tray of ${table.code}`,
    fields: [
      chipCount(legend, table.limits.smallest_chip),
      cosigner(may("deal") ? "a supervisor" : "the dealer"),
    ],
    summary: ({ chips }) =>
      hasBookValue &&
      chips.length > 0 &&
      table.tray > 0 &&
      againstTheBook(valueOf(chips), table.tray),
    // Against the book as it is now: play may have gone on since the form was opened.
    doubt: async ({ chips }) => unusual(valueOf(chips), (await get(`tables/${table.code}`)).tray),
    confirm: title,
    submit: (body, intent) => post(`tables/${table.code}/${path}`, body, intent),
    done,
  });
}

/** The counts that fit the table's status, each as [label, act, why it cannot be done now]. */
export const trayCounts = (table) =>
  Object.entries(TRAY_COUNTS)
    .filter(([action]) => (action === "open") === (table.status === "closed"))
    .map(([action, step]) => [
      step[0],
      () => countTray(table, step),
      table.unavailable.find((each) => each.action === action)?.detail,
    ]);

export function voidRound(round) {
  const reasons = ["misdeal", "exposed_card", "shuffler_fault", "dispute", "system_fault", "other"];
  const staked = round.hands
    .flatMap((hand) => Object.values(hand.bets))
    .reduce((sum, bet) => sum + bet.stake, 0);
  ask({
    title: `Void round ${round.number}`,
    intro: `Every stake goes back: ${money(staked)} in all. The round stays on record.`,
    fields: [
      choice("reason", "Reason", reasons),
      text("note", "Note", { required: false }),
      secondPerson(),
    ],
    confirm: "Void round",
    submit: (body, intent) => post(`${roundPath(round)}/void`, body, intent),
    done: `Round ${round.number} is void.`,
  });
}

const awardOf = (hand) =>
  Object.values(hand.bets).reduce((sum, bet) => sum + Math.max(bet.net, 0), 0);

export async function acknowledgeAward(table) {
  const round = await get(`tables/${table.code}/rounds/${table.held_round}`);
  // The largest always shows, in case the table's figure has been changed since.
  const largest = Math.max(...round.hands.map(awardOf));
  const isHeld = (hand) =>
    awardOf(hand) === largest || awardOf(hand) > (table.hold_awards_above ?? largest);
  const award = (hand) =>
    el(
      "div",
      { class: "award" },
      el(
        "b",
        {},
        `Seat ${hand.seat} won ${money(awardOf(hand))} with ${words(hand.category).toLowerCase()}.`,
      ),
      faceUp(hand),
    );
  ask({
    title: `Acknowledge the award of round ${round.number}`,
    intro: stack(
      round.hands.filter(isHeld).map(award),
      muted("A supervisor checks the cards and the payment before the next deal."),
    ),
    fields: [!may("supervise") && cosigner("a supervisor")],
    confirm: "Acknowledge",
    submit: (body, intent) => post(`${roundPath(round)}/acknowledge`, body, intent),
    done: "The award is acknowledged.",
  });
}
