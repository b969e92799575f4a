// Bets that are typed but not placed. They outlast a change of seat, and they hold up the deal.

import { parseAmount } from "../ui/format.js";

export class Drafts {
  #bySeat = new Map();
  /** Goes up when a form on the screen must forget what it holds. */
  discarded = 0;

  constructor(terminal) {
    this.terminal = terminal;
  }

  /** The text in each of the seat's boxes, by bet, if any was typed. */
  of(seat) {
    return this.#bySeat.get(seat);
  }

  keep(seat, typed) {
    this.#bySeat.set(seat, typed);
  }

  discard(seat) {
    if (this.#bySeat.delete(seat) && seat === this.terminal.selected) this.discarded++;
  }

  /** Whatever was typed while `draft` was on its way is a newer draft, and stays. */
  placed(seat, draft) {
    if (this.of(seat) === draft) this.#bySeat.delete(seat);
  }

  /** Discards a seat's draft once betting has closed, or its player has changed. */
  dropStale(before) {
    const { table, takesBets } = this.terminal;
    for (const { seat, sat_at } of table.seats)
      if (!takesBets || sat_at !== before?.seats[seat - 1].sat_at) this.discard(seat);
  }

  /** The seats whose boxes differ from what is staked. */
  get unplaced() {
    const differs = (seat) =>
      Object.entries(this.of(seat)).some(
        ([bet, typed]) => parseAmount(typed.trim() || "0") !== this.terminal.staked(seat, bet),
      );
    return [...this.#bySeat.keys()].filter(differs).sort();
  }
}
