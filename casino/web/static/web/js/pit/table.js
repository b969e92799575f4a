// One table, live, with everything that a supervisor does to it.

import { entriesPanel } from "../amend/history.js";
import { enterPaperRecord } from "../amend/paper-record.js";
import { get, withQuery } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { acknowledgeAward, trayCounts, voidRound } from "../table/cosigned.js";
import { felt } from "../table/felt.js";
import { layoutInPlay, layoutOf, limitedSpots, ranges } from "../table/layout.js";
import { markTable } from "../table/marks.js";
import { slipList } from "../table/slips.js";
import { button, danger, primary } from "../ui/buttons.js";
import { change, offer } from "../ui/dialogs.js";
import { el, empty, fillOnChange, link, muted, row, setTitle } from "../ui/dom.js";
import { dateTime, shortMoney, words } from "../ui/format.js";
import { columns, facts, panel, playerLink, resultsOf, roundLink } from "../ui/panels.js";
import { brief, prose, sheet, sum } from "../ui/sheets.js";
import { statusBadge } from "./board.js";
import { enterPaperSlip, orderSlip } from "./ordering.js";
import { assignDealer, changeLimits, changeOptions, changeRules } from "./terms.js";

const RECENT_ENTRIES = 8;

export const stream = ({ table }) =>
  table ? `tables/${encodeURIComponent(table)}/events` : "events";

function supervising(table, layout) {
  const allows = (action) => table.actions.includes(action);
  const step = (name, done) =>
    change((intent) => post(`tables/${table.code}/${name}`, {}, intent), done);
  const more = () =>
    offer(`Table ${table.code}`, [
      ["Timer, award hold and low tray", () => changeOptions(table)],
      ["Rule set", () => changeRules(table)],
      ["Enter a paper slip", () => enterPaperSlip(table)],
      ["Enter a paper record", () => enterPaperRecord(table)],
      [
        "Print a blank paper record",
        () => location.assign(withQuery("/pit/paper-record", { table: table.code })),
      ],
    ]);
  const counts = trayCounts(table);
  // Those that come and go with each round stand last, so that the others keep their places.
  const buttons = row(
    button("Assign dealer", () => assignDealer(table)),
    button("Limits", () => changeLimits(table, layout)),
    allows("request_slip") && button("Fill or credit", () => orderSlip(table)),
    allows("suspend") && button("Suspend", step("suspend", "Play stops after the current round.")),
    allows("resume") && primary("Resume", step("resume", "Play may go on.")),
    button("More", more),
    counts.map(([label, act, whyNot]) =>
      (allows("open") ? primary : button)(label, act, { disabled: Boolean(whyNot) }),
    ),
    allows("acknowledge_award") && primary("Acknowledge award", () => acknowledgeAward(table)),
    allows("void") && danger("Void round", () => voidRound(table.round)),
  );
  const reasons = [...new Set(counts.map(([, , whyNot]) => whyNot).filter(Boolean))].map(
    (reason) => {
      const blocked = counts.filter(([, , whyNot]) => whyNot === reason).map(([label]) => label);
      return `${blocked.join(", ")}: ${reason}`;
    },
  );
  return [buttons, muted(el("small", { class: "why-not" }, reasons.join(" ")))];
}

function terms(table, layout) {
  const { limits, round, shift } = table;
  return facts({
    Dealer: table.dealer ?? "Nobody",
    Round: round && [roundLink(table.code, round.number), ` · ${words(round.status)}`],
    Shift: shift && `${shift.number}, opened ${dateTime(shift.opened_at)}`,
    Game: layout.label,
    ...Object.fromEntries(ranges(layout, limits, " to ")),
    "Rule set": link(table.rule_set, "/manage/par-sheet", { rules: table.rule_set_hash }),
    Cards: table.kind === "live" ? "Real cards" : "Shuffled by the server",
    Timer: table.decision_seconds && `${table.decision_seconds} s`,
    "Awards held above": table.hold_awards_above !== null && shortMoney(table.hold_awards_above),
  });
}

const seated = (layout) => [
  brief("Seat", "seat"),
  prose("Player", (seat) => playerLink(seat.player, seat.display_name)),
  ...limitedSpots(layout).map(({ key, label }) =>
    sum(`${label} minimum`, (seat) => seat.minimums[key]),
  ),
  sum("Stack", "stack"),
];

export default async function tablePage({ table: code }) {
  if (!code) return empty(["Choose a table on the ", link("pit board", "/pit"), "."]);
  const table = await markTable(await get(`tables/${encodeURIComponent(code)}`));
  const [layout, inPlay, slips, history] = await Promise.all([
    layoutOf(table),
    layoutInPlay(table),
    resultsOf("slips", { table: code, open: true }),
    entriesPanel(code, {
      title: "Recent entries",
      query: { limit: RECENT_ENTRIES },
      none: "Nothing has been entered yet.",
      tools: link("By day and kind", "/pit/entries", { table: code }),
    }),
  ]);
  setTitle(`Table ${code}`);
  fillOnChange("#tools", table.status, () => [
    link("Results", "/pit/results", { table: code }),
    link("Rounds", "/pit/rounds", { table: code }),
    statusBadge(table),
  ]);
  return [
    may("supervise") && supervising(table, layout),
    slips.length > 0 && panel("Slips on their way", slipList(slips)),
    el("div", { class: "table-view" }, felt({ ...table, layout: inPlay })),
    columns(
      panel("Terms", terms(table, layout)),
      panel(
        "Players",
        sheet(
          seated(inPlay),
          table.seats.filter((seat) => seat.stack !== null),
          "Nobody is seated.",
        ),
      ),
    ),
    history,
  ];
}
