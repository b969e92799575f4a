// The decisions that were not the best, each with what it cost the player.

import { ROUND } from "../audit/columns.js";
import { inOrder } from "../table/cards.js";
import { username, whole } from "../ui/fields.js";
import { betName, shortMoney } from "../ui/format.js";
import { periodFields, periodOf } from "../ui/panels.js";
import { brief, prose, report, sum } from "../ui/sheets.js";
import { GAME } from "./groups.js";

const decision = (cents) => (cents ? `Play ${shortMoney(cents)}` : "Fold");

/** A hand's bets as text, without the Play bet, which has a column of its own. */
const openingBets = ({ stakes: { play, ...stakes } }) =>
  Object.entries(stakes)
    .filter(([, cents]) => cents > 0)
    .map(([bet, cents]) => `${betName(bet)} ${shortMoney(cents)}`)
    .join(", ");

export const filters = async (query) => [
  ...(await periodFields(periodOf(query))),
  username("dealer", "Dealer", { value: query.dealer, required: false, size: 10 }),
  whole("player", "Player number", { value: query.player, required: false }),
];

export default function mistakes(query) {
  return report({
    title: query.player ? `Mistakes of player ${query.player}` : "Players' mistakes",
    path: "reports/mistakes",
    query: {
      ...periodOf(query),
      dealer: query.dealer?.trim().toLowerCase(),
      player: query.player,
      limit: 50,
    },
    columns: [
      brief("Table", "table"),
      GAME,
      ROUND,
      brief("Seat", "seat"),
      brief("Cards", (line) => inOrder(line.cards)),
      prose("Bets", openingBets),
      brief("Chose", (line) => decision(line.play) + (line.by_timer ? " (timer)" : "")),
      brief("Best", (line) => decision(line.best_play)),
      sum("Expected cost", "cost"),
    ],
    none: "Every decision in this period was the best one, or none was made.",
    note: "The cost is what the player could expect to lose by it, over every hand the dealer might hold.",
  });
}
