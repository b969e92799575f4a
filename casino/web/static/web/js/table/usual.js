// What is usual at a table, so that a slip of the finger is asked about before it is signed.

import { money, shortMoney } from "../ui/format.js";

/** The most that is usual for each kind of entry, in multiples of the table's largest bet. */
const MOST_USUAL = { "buy-in": 50, marker: 50, tip: 1, slip: 500, correction: 5 };
/** The most that a tray's count usually differs by, as a share of its book value. */
const USUAL_TRAY_DIFFERENCE = 0.02;
/** How many times larger or smaller than its book value a rated table's tray may usually be. */
const USUAL_RATED_SWING = 2;

/** Stands for the largest bet at a rated table that posts none. */
const UNPOSTED_BET = 20_000;

const largestBet = (limits) => Math.max(...Object.values(limits));

/** A question, or nothing if the amount is usual for that kind of entry. */
export function unusualAmount(kind, cents, limits) {
  const largest = limits.ante_max ? largestBet(limits) : UNPOSTED_BET;
  if (Math.abs(cents) <= MOST_USUAL[kind] * largest) return null;
  const where = limits.ante_max ? ` where the largest bet is ${shortMoney(largest)}` : "";
  return `${money(Math.abs(cents))} is a very large ${kind}${where}. Is it right?`;
}

export function againstTheBook(counted, book) {
  if (counted === book) return `That is the book value.`;
  const side = counted > book ? "over" : "short of";
  return `That is ${money(Math.abs(counted - book))} ${side} the book value of ${money(book)}.`;
}

/** Play moves a rated table's tray unseen, so only a count far from the book's is doubted. */
export function unusualRatedTray(counted, book) {
  if (!counted) return "No chips are entered. Is the tray empty?";
  if (book <= 0 || Math.max(counted / book, book / counted) <= USUAL_RATED_SWING) return null;
  const result = `${counted > book ? "won" : "lost"} about ${money(Math.abs(counted - book))}`;
  return `With ${money(counted)} in the tray, the table ${result}. Has it been counted again?`;
}

/** A new table's first opener has no book value to be near. */
export function unusualTray(counted, book) {
  if (!counted)
    return `No chips are entered, and the book value is ${money(book)}. Is the tray empty?`;
  if (!book || Math.abs(counted - book) <= book * USUAL_TRAY_DIFFERENCE) return null;
  return `${money(counted)} is far from the book value of ${money(book)}. Has it been counted again?`;
}
