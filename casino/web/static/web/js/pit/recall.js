// Finding a round by table, seat and time.

import { faceUp } from "../table/cards.js";
import { empty } from "../ui/dom.js";
import { choice, moment, whole } from "../ui/fields.js";
import { instantOf, words } from "../ui/format.js";
import { anyOf, filters, roundLink, tableCodes } from "../ui/panels.js";
import { brief, report, sum, when } from "../ui/sheets.js";

const houseWin = (round) =>
  round.status === "settled" ? -round.hands.reduce((total, hand) => total + hand.net, 0) : null;

export default async function recall(query) {
  const codes = await tableCodes();
  if (!codes.length) return empty("There are no tables yet.");
  const { table = codes[0][0], seat, status, shift, since, until } = query;
  const optional = (name) => ({ value: query[name], required: false });
  const shown = (round) =>
    seat ? round.hands.find((hand) => hand.seat === Number(seat)) : round.dealer;
  return [
    filters(
      [
        choice("table", "Table", codes, { value: table }),
        whole("seat", "Seat", optional("seat")),
        whole("shift", "Shift", optional("shift")),
        anyOf("status", "Status", ["settled", "void"], query),
        moment("since", "From", optional("since")),
        moment("until", "Until", optional("until")),
      ],
      "Find",
    ),
    await report({
      title: `Rounds at ${table}`,
      path: `tables/${encodeURIComponent(table)}/rounds`,
      query: {
        seat,
        status,
        shift,
        since: since && instantOf(since),
        until: until && instantOf(until),
        limit: 25,
      },
      columns: [
        brief("Round", (round) => roundLink(round.table, round.number)),
        when("Opened", "opened_at"),
        brief("Status", (round) => words(round.status)),
        brief("Dealer", "dealt_by"),
        brief("Seats", (round) => round.hands.map((hand) => hand.seat).join(", ")),
        brief(
          seat ? `Seat ${seat}'s hand` : "Dealer's hand",
          (round) => shown(round)?.cards && faceUp(shown(round)),
        ),
        sum("House win", houseWin),
      ],
      none: "No round matches. Widen the times, or leave out the seat.",
    }),
  ];
}
