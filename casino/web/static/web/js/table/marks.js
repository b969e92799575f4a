// What happened to a round's bets beyond the engine's result, read from the round's events.

import { getAll } from "../shell/api.js";
import { layoutOf } from "./layout.js";

const MARKS = {
  mispay_recorded: "mispay",
  correction_recorded: "correction",
  round_amended: "amendment",
};
/** A bet that only an amendment gave a result. */
const NEVER_KEYED = { stake: 0, net: 0 };

/** Each net that was stated after the settlement, in order, with the kind of its event. */
const restatedNets = (events) =>
  events.flatMap(({ kind, data }) => {
    if (["round_amended", "adjustment_amended"].includes(kind))
      return data.bets.map((bet) => ({ ...bet, kind }));
    return kind in MARKS ? { ...data, kind } : [];
  });

function standingSlip(eventsOfSeat) {
  const last = eventsOfSeat.findLast(({ kind }) => /^hand_pay_(written|voided)$/.test(kind));
  return last?.kind === "hand_pay_written" ? last.data : null;
}

/**
 * A copy of the round. Each settled bet gains `paid`, the player's net as things stand, `due`, the
 * engine's net for the true cards, `award`, the part of both that is from a meter, and `mark`:
 * "mispay", "correction", "amendment" or nothing.
 * Each hand gains `paid`, `returned` if its raise was cut, and `slip` if the cage pays it: the
 * hand pay that stands, with its `from_tray` and `from_meter`.
 */
export function withMarks(round, events, layout) {
  const progressive = layout.spots.find((spot) => spot.fixed_stake)?.key;
  const restated = restatedNets(events);
  function marked(hand) {
    const own = events.filter(({ data }) => data.seat === hand.seat);
    const nets = restated.filter(({ seat }) => seat === hand.seat);
    const names = new Set([...Object.keys(hand.bets), ...nets.map((each) => each.bet_type)]);
    const slip = standingSlip(own);
    const bets = [...names].map((name) => {
      const bet = hand.bets[name] ?? NEVER_KEYED;
      const its = nets.filter((each) => each.bet_type === name);
      const award = (name === progressive && slip?.from_meter) || 0;
      // A restated net is the tray's part alone, and the meter's part goes by the slip.
      const netBy = (last) =>
        bet.net === null ? null : (last?.net ?? bet.net - (bet.from_meter ?? 0)) + award;
      const paid = netBy(its.at(-1));
      const due = netBy(its.findLast(({ kind }) => kind === "round_amended"));
      const restatedBy = MARKS[its.findLast(({ kind }) => kind in MARKS)?.kind];
      const mark = restatedBy ?? (paid === bet.net ? undefined : "amendment");
      return [name, { ...bet, paid, due, mark, award }];
    });
    return {
      ...hand,
      slip,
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
  return { ...table, round: withMarks(round, events, await layoutOf(round)) };
}
