// One player's hands at every table, for round recall.

import { refusal } from "../shell/api.js";
import { inOrder } from "../table/cards.js";
import { signedMoney } from "../ui/format.js";
import { playerLink, roundLink } from "../ui/panels.js";
import { brief, figure, prose, report, when } from "../ui/sheets.js";
import { changesOf, decision, lateness } from "./words.js";

const BY_STATUS = {
  settled: { settled: true },
  void: { settled: false },
  changed: { changed: true },
};

export function playersRounds({ player, table, seat, dealer, status }, times) {
  if (!/^\d{1,9}$/.test(player))
    throw refusal("not_a_number", "That is no player's number.", "player");
  const path = `players/${player}/rounds`;
  const query = {
    table,
    seat,
    dealer: dealer?.trim().toLowerCase(),
    ...BY_STATUS[status],
    ...times,
  };
  return Promise.all([
    lateness(),
    report({
      title: `Rounds of player ${player}`,
      path,
      query: { ...query, limit: 25 },
      columns: [
        brief("Table", "table"),
        brief("Round", (hand) => roundLink(hand.table, hand.round_number)),
        when("Dealt", "dealt_at"),
        brief("Dealer", "dealer"),
        brief("Seat", "seat"),
        brief("Their hand", (hand) => hand.cards && inOrder(hand.cards)),
        brief("Dealer's hand", (hand) => hand.dealer_cards && inOrder(hand.dealer_cards)),
        brief("Chose", (hand) => hand.settled && decision(hand.play)),
        { ...prose("Changes", changesOf), onlyIf: (hand) => hand.changes.length > 0 },
        figure("Player's result", (hand) => signedMoney(hand.net)),
      ],
      none: table
        ? `No round of theirs at ${table} matches. Try all tables.`
        : "No round of theirs matches.",
      note: "Hands and results are as they stand after mispays, corrections and amendments.",
      tools: playerLink(Number(player)),
    }),
  ]);
}
