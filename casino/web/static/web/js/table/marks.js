// What happened to a round's bets beyond the engine's result, read from the round's events.

import { getAll } from "../shell/api.js";

const MARKS = { mispay_recorded: "mispay", correction_recorded: "correction" };

/**
 * A copy of the round. Each settled bet gains `paid`, the player's net as things stand, and `mark`:
 * "mispay", "correction" or nothing. Each hand gains `paid`, and `returned` if its raise was cut.
 */
export function withMarks(round, events) {
  function marked(hand) {
    const own = events.filter(({ data }) => data.seat === hand.seat);
    const bets = Object.entries(hand.bets).map(([name, bet]) => {
      const last = own.findLast(({ kind, data }) => kind in MARKS && data.bet_type === name);
      return [name, { ...bet, paid: last?.data.net ?? bet.net, mark: MARKS[last?.kind] }];
    });
    return {
      ...hand,
      bets: Object.fromEntries(bets),
      paid: hand.net === null ? null : bets.reduce((sum, [, bet]) => sum + bet.paid, 0),
      returned: own.find(({ kind }) => kind === "play_cut")?.data.returned,
    };
  }
  return { ...round, hands: round.hands.map(marked) };
}

/** The table, with the marks on its round. */
export async function markTable(table) {
  const { round } = table;
  if (round?.status !== "settled") return table;
  const events = await getAll(`tables/${table.code}/log`, { round: round.number });
  return { ...table, round: withMarks(round, events) };
}
