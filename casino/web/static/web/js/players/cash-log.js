// Cash reporting: who is near or past the threshold, and whether they have been identified.

import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { primary } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { badge, fillOnChange, link, muted } from "../ui/dom.js";
import { amount, text, whole } from "../ui/fields.js";
import { money } from "../ui/format.js";
import { dayFields, periodOf } from "../ui/panels.js";
import { actions, brief, prose, report, sum } from "../ui/sheets.js";
import { checkIdentity } from "./records.js";

export const polled = true;

const USUAL_CASH_OUT = 1_000_000;

function cashOut() {
  const optional = { required: false };
  ask({
    title: "Record a cash out",
    intro: "Give one of the card, the player's number or a description.",
    fields: [
      amount("amount", "Cash paid"),
      text("card_number", "Player's card", optional),
      whole("player", "Player's number", optional),
      text("description", "Description", optional),
    ],
    summary: ({ amount: cents }) => cents > 0 && `${money(cents)} in cash leaves the cage.`,
    doubt: ({ amount: cents }) =>
      cents > USUAL_CASH_OUT && `${money(cents)} is a very large cash out. Is it right?`,
    confirm: "Record",
    submit: (body, intent) => post("cash-outs", body, intent),
    done: (line) =>
      `Player ${line.player} has cashed out ${money(line.cash_out)} today.` +
      (line.identification_needed ? " Check their identification." : ""),
  });
}

function standing(line) {
  if (line.identification_needed) return badge("▲ Over the threshold: identify", "bad");
  if (line.identified_by)
    return [badge(`✓ Identified by ${line.identified_by}`, "good"), muted(line.document)];
  return badge("Logged");
}

const COLUMNS = [
  brief("Gaming day", "gaming_day"),
  prose("Player", (line) =>
    link(line.name ?? `Player ${line.player}`, "/players/player", {
      id: line.player,
      day: line.gaming_day,
    }),
  ),
  sum("Cash in", "cash_in"),
  sum("Cash out", "cash_out"),
  prose("Standing", standing),
  actions(
    (line) =>
      may("enrol_players") &&
      line.identification_needed &&
      primary("Identity check", () =>
        checkIdentity({ id: line.player, name: line.name }, [line.gaming_day]),
      ),
  ),
];

export const filters = (query) => dayFields(periodOf(query));

export default function cashLog(query) {
  const { from, to } = periodOf(query);
  fillOnChange("#tools", true, () => may("record_cash_out") && primary("Cash out", cashOut));
  return report({
    title: "Cash by person and gaming day",
    path: "reports/cash-log",
    query: { from, to },
    columns: COLUMNS,
    none: "Nobody has reached the logging figure in this period.",
  });
}
