// A period's players, the largest winner first.

import { results } from "./results.js";

export { filters } from "./results.js";

export default (query) => results("Winners, then losers", "player", query);
