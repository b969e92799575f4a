// A rule set's document, for the pay tables printed on the felt. A hash's content never changes.

import { get } from "../shell/api.js";
import { words } from "../ui/format.js";

const known = new Map();

export async function rulesOf({ rule_set_hash: hash }) {
  if (!known.has(hash)) known.set(hash, (await get(`rule-sets/${hash}`)).document);
  return known.get(hash);
}

/** A pay table as [hand, odds] pairs, the best paid first. */
export function payLines(payTable) {
  const worth = (odds) => odds.split(":").reduce((won, staked) => won / staked);
  return Object.entries(payTable)
    .map(([hand, pays]) => [words(hand), String(pays).includes(":") ? pays : `${pays}:1`])
    .sort(([, one], [, other]) => worth(other) - worth(one));
}
