// How the records that several pages show are laid out.

import { button } from "../ui/buttons.js";
import { tell } from "../ui/dialogs.js";
import { code } from "../ui/dom.js";
import { BETS, words } from "../ui/format.js";
import { facts, roundLink } from "../ui/panels.js";
import { actions, brief, prose, sum, when } from "../ui/sheets.js";

export const ROUND = brief("Round", (line) => roundLink(line.table, line.round_number));

export const TRANSFERS = [
  when("Time", "at"),
  brief("Table", "table"),
  prose(
    "Kind",
    (line) => words(line.kind) + (line.slip_number ? `, slip ${line.slip_number}` : ""),
  ),
  ROUND,
  brief("Bet", (line) => BETS[line.bet_type]),
  brief("From", (line) => words(line.source)),
  brief("To", (line) => words(line.destination)),
  sum("Amount", "amount"),
];

export const ADJUSTMENTS = [
  brief("Table", "table"),
  ROUND,
  prose("Bet", (line) => `Seat ${line.seat}, ${BETS[line.bet_type]}`),
  prose("Kind", (line) => `${words(line.kind)} (${words(line.method).toLowerCase()})`),
  prose("Reason", "reason"),
  prose("By", (line) => [line.made_by, line.approved_by].filter(Boolean).join(" and ")),
  sum("House gains", "win"),
];

function showEvent({ number, kind, data, previous, digest }) {
  const written = ([key, value]) => [
    words(key),
    code(typeof value === "string" ? value : JSON.stringify(value)),
  ];
  const entries = Object.entries({ ...data, previous, digest }).map(written);
  tell(`Event ${number}: ${words(kind)}`, facts(Object.fromEntries(entries)));
}

const gist = ({ data }) =>
  Object.entries(data)
    .filter(([, value]) => value && typeof value === "string" && value.length < 40)
    .map(([key, value]) => `${words(key)}: ${value}`)
    .join(" · ");

export const EVENTS = [
  brief("No.", "number"),
  when("Time", "at"),
  brief("Event", (event) => words(event.kind)),
  prose("By", (event) => event.actor + (event.terminal ? ` at ${event.terminal}` : "")),
  prose("About", gist),
  actions((event) => button("Details", () => showEvent(event), { class: "quiet" })),
];
