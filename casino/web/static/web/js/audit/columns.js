// How the records that several pages show are laid out.

import { betName, words } from "../ui/format.js";
import { roundLink } from "../ui/panels.js";
import { brief, prose, sum, when } from "../ui/sheets.js";

export const ROUND = brief("Round", (line) => roundLink(line.table, line.round_number));

export const TRANSFERS = [
  when("Time", "at"),
  brief("Table", "table"),
  prose(
    "Kind",
    (line) => words(line.kind) + (line.slip_number ? `, slip ${line.slip_number}` : ""),
  ),
  ROUND,
  brief("Bet", (line) => betName(line.bet_type)),
  brief("From", (line) => words(line.source)),
  brief("To", (line) => words(line.destination)),
  sum("Amount", "amount"),
];

export const ADJUSTMENTS = [
  brief("Table", "table"),
  ROUND,
  prose("Bet", (line) => `Seat ${line.seat}, ${betName(line.bet_type)}`),
  prose("Kind", (line) => `${words(line.kind)} (${words(line.method).toLowerCase()})`),
  prose("Reason", "reason"),
  prose("By", (line) => [line.made_by, line.approved_by].filter(Boolean).join(" and ")),
  sum("House gains", "win"),
];
