// A rule set's layout, which the API calls its `felt`: the game, the size of a hand, and a spot for
// each bet. All that the pages know of a game comes from here.

import { get } from "../shell/api.js";
import { shortMoney } from "../ui/format.js";

/** A hash's content never changes. */
const known = new Map();

/** Of a table or a round. */
export async function layoutOf({ rule_set_hash: hash }) {
  if (!known.has(hash)) known.set(hash, (await get(`rule-sets/${hash}`)).felt);
  return known.get(hash);
}

/** A round in progress keeps the rule set that it opened with. */
export const layoutInPlay = (table) =>
  layoutOf(table.round?.ended_at === null ? table.round : table);

/** The spots that are staked in any of these ways: "required", "tied", "optional", "decision". */
export const spotsStaked = ({ spots }, ...ways) =>
  spots.filter(({ staking }) => ways.includes(staking));

export const limitedSpots = ({ spots }) => spots.filter((spot) => spot.has_limits);

export const payingSpots = ({ spots }) => spots.filter((spot) => spot.pay_table.length > 0);

/** Each bet that has limits, as [label, its least and most with `between` them]. */
export const ranges = (layout, limits, between) =>
  limitedSpots(layout).map(({ key, label }) => [
    label,
    shortMoney(limits[`${key}_min`]) + between + shortMoney(limits[`${key}_max`]),
  ]);
