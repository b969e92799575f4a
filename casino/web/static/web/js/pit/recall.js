// Finding a round by table, seat and time, or by who played it.

import { refusal } from "../shell/api.js";
import { playersRounds } from "../surveillance/players-rounds.js";
import { faceUp } from "../table/cards.js";
import { empty } from "../ui/dom.js";
import { choice, moment, username, whole } from "../ui/fields.js";
import { instantOf, words } from "../ui/format.js";
import { anyOf, roundLink, tableCodes } from "../ui/panels.js";
import { brief, report, sum, when } from "../ui/sheets.js";

const MINUTE_MS = 60_000;

export async function filters(query) {
  const optional = (name) => ({ value: query[name], required: false });
  return [
    query.player
      ? anyOf("table", "Table", await tableCodes(), query)
      : choice("table", "Table", await tableCodes(), { value: query.table }),
    whole("player", "Player number", optional("player")),
    whole("seat", "Seat", optional("seat")),
    query.player
      ? username("dealer", "Dealer", { ...optional("dealer"), size: 10 })
      : whole("shift", "Shift", optional("shift")),
    anyOf("status", "Status", ["settled", "void", ...(query.player ? ["changed"] : [])], query),
    moment("since", "From", optional("since")),
    moment("until", "Until", optional("until")),
  ];
}

/** Every round that was in play at some time from the first minute to the end of the last. */
function inPlay({ since, until }) {
  for (const [name, typed] of Object.entries({ since, until }))
    if (typed && Number.isNaN(Date.parse(`${typed}Z`)))
      throw refusal("not_a_time", "That is not a date and time.", name);
  if (since && until && since > until)
    throw refusal("period_reversed", "The start is after the end.", "since");
  return {
    in_play_since: since && instantOf(since),
    until: until && new Date(Date.parse(instantOf(until)) + MINUTE_MS).toISOString(),
  };
}

export default async function recall(query) {
  if (query.player) return playersRounds(query, inPlay(query));
  const codes = await tableCodes();
  if (!codes.length) return empty("There are no tables yet.");
  const { table = codes[0][0], seat, status, shift } = query;
  const shown = (round) =>
    seat ? round.hands.find((hand) => hand.seat === Number(seat)) : round.dealer;
  return report({
    title: `Rounds at ${table}`,
    path: `tables/${encodeURIComponent(table)}/rounds`,
    query: {
      seat,
      status,
      shift,
      ...inPlay(query),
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
      sum("House win", "house_win"),
    ],
    none: "No round matches. Widen the times, or leave out the seat.",
    note: "House win is as settled. A round's own page shows any mispay or correction.",
  });
}
