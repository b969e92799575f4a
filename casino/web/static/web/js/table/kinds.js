// What a table keeps track of, which decides what its pages may show as known.

import { resultsOf } from "../ui/panels.js";
import { learnGameNames, shortMoney } from "../ui/format.js";

/** Nobody keys its bets, so it has no rounds, no game win and no running tray balance. */
export const isRated = (table) => table.kind === "rated";

export const keepsStacks = (table) => !isRated(table) && !table.pocket_chips;

/** A rated table's least and largest bet, if it posts any. */
export const postedBets = ({ limits }) =>
  limits.ante_max > 0 && `${shortMoney(limits.ante_min)}–${shortMoney(limits.ante_max)}`;

export async function ratedGames() {
  const games = await resultsOf("rated-games");
  learnGameNames(games);
  return games;
}

let named = false;

/** After this, `gameName` gives the house's own name for a rated game. */
export async function nameRatedGames() {
  if (!named) await ratedGames();
  named = true;
}
