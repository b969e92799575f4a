// A rule set's layout, which the API calls its `felt`: the game, the size of a hand, and a spot for
// each bet. All that the pages know of a game comes from here.

import { get } from "../shell/api.js";
import { plainAmount, shortMoney } from "../ui/format.js";

/** Layouts by rule set hash, kept for good since a hash's content never changes. */
const known = new Map();

/** A table's or a round's layout. With no jackpot to play for, it has no progressive spot. */
export async function layoutOf({ rule_set_hash: hash, jackpot }) {
  if (!known.has(hash)) known.set(hash, (await get(`rule-sets/${hash}`)).felt);
  const layout = known.get(hash);
  return { ...layout, spots: layout.spots.filter((spot) => jackpot || !spot.fixed_stake) };
}

/** A round in progress keeps the rule set that it opened with. */
export const layoutInPlay = (table) =>
  layoutOf(table.round?.ended_at === null ? table.round : table);

/** The spots that are staked in any of these ways: "required", "tied", "optional", "decision". */
export const spotsStaked = ({ spots }, ...ways) =>
  spots.filter(({ staking }) => ways.includes(staking));

export const limitedSpots = ({ spots }) => spots.filter((spot) => spot.has_limits);

/** Those with a box to type a stake in: also a progressive, though it takes only one stake. */
export const typedSpots = (layout) => spotsStaked(layout, "required", "optional");

/** What an optional bet's empty box says. */
export const emptyBox = ({ fixed_stake }) =>
  fixed_stake ? `none or ${plainAmount(fixed_stake)}` : "none";

export const payingSpots = ({ spots }) => spots.filter((spot) => spot.pay_table.length > 0);

/** What a bet's box is called. The required bet's stands for those that are tied to it as well. */
export function boxLabel(layout, { label, staking }) {
  const together = spotsStaked(layout, "required", "tied").map((spot) => spot.label);
  return staking === "required" ? together.join(" = ") : label;
}

/** Every bet made before the deal. A tied one has no box: it equals the required one. */
export function stakesOf(layout, typed) {
  const [required] = spotsStaked(layout, "required");
  const stake = ({ key, staking }) => [key, typed[staking === "tied" ? required.key : key] ?? 0];
  return Object.fromEntries(spotsStaked(layout, "required", "tied", "optional").map(stake));
}

/** A seat's stakes as the API takes them, with the rule set's own under `side_bets`. */
export function wagerOf({ spots }, stakes) {
  const isAdded = (key) => spots.some((spot) => spot.key === key && spot.in_side_bets);
  const part = (added) =>
    Object.fromEntries(Object.entries(stakes).filter(([key]) => isAdded(key) === added));
  return Object.keys(stakes).some(isAdded) ? { ...part(false), side_bets: part(true) } : stakes;
}

/** Each bet that has limits, as [label, its least and most with `between` them]. */
export const ranges = (layout, limits, between) =>
  limitedSpots(layout).map(({ key, label }) => [
    label,
    shortMoney(limits[`${key}_min`]) + between + shortMoney(limits[`${key}_max`]),
  ]);
