// Cash reporting: who is near or past the threshold, and whether they have been identified.

import { may } from "../shell/session.js";
import { button, primary } from "../ui/buttons.js";
import { badge, fillOnChange, link, muted } from "../ui/dom.js";
import { dayFields, periodOf } from "../ui/panels.js";
import { actions, brief, prose, report, sum } from "../ui/sheets.js";
import { cashOut, withhold, withholdings } from "./cage.js";
import { checkIdentity, completeness } from "./identity.js";

export const polled = true;

function standing(line) {
  if (!line.flagged && !line.identity) return badge("Logged");
  return [
    completeness(line.identity, line.identity_lacks, line.identified_by),
    line.document && muted(line.document),
  ];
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
      line.flagged &&
      line.identity !== "complete" &&
      primary("Identity check", () => checkIdentity({ id: line.player }, [line.gaming_day])),
  ),
];

export const filters = (query) => dayFields(periodOf(query));

export default function cashLog(query) {
  const { from, to } = periodOf(query);
  fillOnChange("#tools", true, () => [
    may("withhold") && button("Withhold", withhold),
    may("record_cash_out") && primary("Cash out", cashOut),
  ]);
  return Promise.all([
    report({
      title: "Cash by person and gaming day",
      path: "reports/cash-log",
      query: { from, to },
      columns: COLUMNS,
      none: "Nobody has reached the logging figure in this period.",
    }),
    withholdings({ from, to }),
  ]);
}
