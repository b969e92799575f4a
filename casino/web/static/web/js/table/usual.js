// What is usual at a table, so that a slip of the finger is asked about before it is signed.

import { money, shortMoney } from "../ui/format.js";

/** In the table's largest bets. */
const MOST_USUAL = { "buy-in": 50, tip: 1, slip: 500, correction: 5 };
/** Of the book value. */
const USUAL_TRAY_DIFFERENCE = 0.02;

export const largestBet = (limits) => Math.max(...Object.values(limits));

/** A question, or nothing if the amount is usual for that kind of entry. */
export function unusualAmount(kind, cents, limits) {
  const largest = largestBet(limits);
  if (Math.abs(cents) <= MOST_USUAL[kind] * largest) return null;
  return `${money(Math.abs(cents))} is a very large ${kind} where the largest bet is ${shortMoney(largest)}. Is it right?`;
}

export function againstTheBook(counted, book) {
  if (counted === book) return `That is the book value.`;
  const side = counted > book ? "over" : "short of";
  return `That is ${money(Math.abs(counted - book))} ${side} the book value of ${money(book)}.`;
}

/** A new table's first opener has no book value to be near. */
export function unusualTray(counted, book) {
  if (!counted)
    return `No chips are entered, and the book value is ${money(book)}. Is the tray empty?`;
  if (!book || Math.abs(counted - book) <= book * USUAL_TRAY_DIFFERENCE) return null;
  return `${money(counted)} is far from the book value of ${money(book)}. Has it been counted again?`;
}
