// An entry's values, what an amendment changes in them, and the money that it moves, in words.

import { inOrder } from "../table/cards.js";
import { valueOf } from "../table/chips.js";
import { el, listing, muted } from "../ui/dom.js";
import { betName, dateTime, money, shortMoney, signedMoney, words } from "../ui/format.js";
import { playerLink } from "../ui/panels.js";

export const HAPPENINGS = { sat: "sat down", bought: "bought chips", left: "left" };

const PLACES = {
  awards_owed: "awards owed",
  cage: "the cage",
  cage_markers: "the cage's markers",
  drop: "the drop box",
  jackpot: "the jackpot",
  jackpot_cost: "the jackpot's cost",
  markers: "the pit's markers",
  outside: "the player",
  over_short: "over/short",
  rated_win: "the rated win",
  receivable: "receivables",
  tips: "the tip box",
  tray: "the tray",
  write_off: "write-offs",
};

const PURPOSES = {
  amendment: "Result",
  award_held: "Winnings for the cage to pay",
  cash_in: "Cash",
  chips_brought: "Chips brought",
  chips_sold: "Chips bought",
  chips_taken: "Chips taken away",
  drop_pulled: "Cash in the pulled box",
  marker_cash: "Cash repaid",
  marker_chips: "Chips repaid",
  marker_lent: "Chips lent",
};

const byDenomination = (chips) =>
  chips
    .filter((line) => line.count)
    .toSorted((one, other) => other.denomination - one.denomination)
    .map((line) => `${line.count} × ${shortMoney(line.denomination)}`)
    .join(", ");

const chipsText = (chips) =>
  valueOf(chips) ? `${money(valueOf(chips))} (${byDenomination(chips)})` : money(0);

const stakesText = (stakes) =>
  Object.entries(stakes)
    .filter(([, stake]) => stake)
    .map(([bet, stake]) => `${betName(bet)} ${shortMoney(stake)}`)
    .join(", ");

/** A value that can be compared, with the way to draw it. */
const part = (label, value, draw) => ({
  label,
  key: JSON.stringify(value),
  draw: () => draw(value),
});

const roundParts = ({ cards, stakes }) => [
  cards.dealer.length > 0 && part("Dealer's cards", cards.dealer, inOrder),
  ...Object.keys(stakes).flatMap((seat) => [
    part(`Seat ${seat}'s bets`, stakesText(stakes[seat]), String),
    cards.hands[seat] && part(`Seat ${seat}'s cards`, cards.hands[seat], inOrder),
  ]),
];

function paperParts({ lines, counted_at, chips, unrecorded_win }, who) {
  const drawLine = ([at, seat, player, what, cash]) => [
    `${dateTime(at)}, seat ${seat}: `,
    who(player),
    ` ${HAPPENINGS[what]}${cash ? `, ${money(cash)} in cash` : ""}`,
  ];
  return [
    ...lines.map(({ at, seat, player, what, buy_in }, index) =>
      part(`Line ${index + 1}`, [at, seat, player, what, buy_in], drawLine),
    ),
    part("Counted at", counted_at, dateTime),
    part("Tray", chipsText(chips), String),
    part("Win of unrecorded play", unrecorded_win, money),
  ];
}

/** An entry's values are known by their shape, which its amendments' `was` and `now` share. */
function partsOf(values, who = playerLink) {
  if (values.stakes) return roundParts(values).filter(Boolean);
  if (values.lines) return paperParts(values, who);
  if ("player" in values) {
    return [
      part("Who", values.player, who),
      part("Cash", values.buy_in, money),
      part("Chips brought", values.chips, money),
    ];
  }
  if ("cash" in values)
    return [part("Cash", values.cash, money), part("Chips", values.chips, money)];
  if ("average_bet" in values) {
    return [
      part("Average bet", values.average_bet, (bet) => (bet ? money(bet) : "none: paused")),
      values.until && part("Stopped at", values.until, dateTime),
    ].filter(Boolean);
  }
  if (values.chips) return [part("Chips", chipsText(values.chips), String)];
  if ("net" in values) return [part("Player's gain", values.net, signedMoney)];
  return [part("Amount", values.amount, money)];
}

const labelled = (label, ...content) =>
  el("span", { class: "value" }, el("span", { class: "muted" }, `${label} `), content);

export const valuesOf = (values) =>
  el(
    "div",
    { class: "values" },
    partsOf(values).map(({ label, draw }) => labelled(label, draw())),
  );

/** Old and new, for each value that differs. `who` draws a player from their number. */
export function changesOf({ was, now }, who) {
  const [before, after] = [was, now].map(
    (values) => new Map(partsOf(values, who).map((each) => [each.label, each])),
  );
  const changed = [...new Set([...after.keys(), ...before.keys()])].filter(
    (label) => before.get(label)?.key !== after.get(label)?.key,
  );
  const shown = (side, label) => side.get(label)?.draw() ?? "none";
  return el(
    "div",
    { class: "values changes" },
    changed.map((label) =>
      labelled(label, shown(before, label), " → ", el("b", {}, shown(after, label))),
    ),
  );
}

/** An amendment that was made, to stand under its entry. */
export const amendmentNote = (amendment) =>
  el(
    "div",
    { class: "amendment" },
    changesOf(amendment),
    muted(
      `Put right ${dateTime(amendment.at)} by ${amendment.made_by} and ${amendment.approved_by}: `,
      amendment.reason,
    ),
  );

const placeName = (account) =>
  PLACES[account] ?? account.replace(/^stack (\d+)$/, "seat $1's stack");

function moveLine({ kind, bet_type, source, destination, amount }) {
  const purpose = [PURPOSES[kind] ?? words(kind), betName(bet_type)].filter(Boolean).join(", ");
  return [
    el("p", {}, `${purpose}: from ${placeName(source)} to ${placeName(destination)}`),
    el("b", {}, money(amount)),
  ];
}

export function movesOf({ kind, was, now, moves }) {
  const instead =
    kind === "drop_amended"
      ? `The counted win changes by ${signedMoney(now.amount - was.amount)}.`
      : "The record and its reports change.";
  return listing(moves, moveLine, `No money moves between accounts. ${instead}`);
}
