// The terminal at a rated table: players, their cash and the paperwork, and no rounds.

import { ratedSeats } from "../ratings/seats.js";
import { trayCounts } from "../table/cosigned.js";
import { postedBets } from "../table/kinds.js";
import { movePlayer } from "../table/moving.js";
import { colourUp, correctBuyIn, seatName, seatPlayer, tip, topUp } from "../table/seating.js";
import { primary } from "../ui/buttons.js";
import { offer } from "../ui/dialogs.js";
import { muted, row, stack } from "../ui/dom.js";
import { gameName } from "../ui/format.js";

const FOR_A_PLAYER = {
  "Buy-in": topUp,
  Tip: tip,
  Move: movePlayer,
  Leaves: colourUp,
  "Correct last buy-in": correctBuyIn,
};

function attend(table, seat) {
  if (!seat.player) return seatPlayer(table, seat);
  const choices = Object.entries(FOR_A_PLAYER).map(([label, act]) => [
    label,
    () => act(table, seat),
  ]);
  offer(seatName(table, seat), choices);
}

export const ratedTerms = (table) => [[gameName(table.game), postedBets(table) || ""]];

export const ratedView = (table) =>
  stack(
    muted(
      table.status === "open"
        ? "Bets are not keyed at this table. Touch a seat for its player and their cash."
        : `The table is ${table.status}.`,
    ),
    table.status === "closed"
      ? row(trayCounts(table).map(([label, act]) => primary(label, act)))
      : ratedSeats(table, table.seats, (seat) => attend(table, seat)),
  );
