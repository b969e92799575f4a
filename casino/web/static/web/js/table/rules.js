// A rule set's document, for the pay tables printed on the felt. A hash's content never changes.

import { get } from "../shell/api.js";

const known = new Map();

export async function rulesOf({ rule_set_hash: hash }) {
  if (!known.has(hash)) known.set(hash, (await get(`rule-sets/${hash}`)).document);
  return known.get(hash);
}
