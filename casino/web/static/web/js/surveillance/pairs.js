// What each player won under each dealer.

import { results } from "./results.js";

export { filters } from "./results.js";

export default (query) => results("Each player under each dealer", "dealer,player", query);
