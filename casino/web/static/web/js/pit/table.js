// One table, live, with everything that a supervisor does to it.

import { entriesPanel } from "../amend/history.js";
import { enterPaperRecord } from "../amend/paper-record.js";
import { jackpotLink } from "../jackpots/meter.js";
import { issueMarker } from "../markers/lending.js";
import { attendTo } from "../ratings/pad.js";
import { ratedSeats } from "../ratings/seats.js";
import { get, withQuery } from "../shell/api.js";
import { may } from "../shell/session.js";
import { post } from "../shell/writes.js";
import { acknowledgeAward, trayCounts, voidRound } from "../table/cosigned.js";
import { felt } from "../table/felt.js";
import { isRated, keepsStacks, nameRatedGames, postedBets } from "../table/kinds.js";
import { layoutInPlay, layoutOf, limitedSpots, ranges } from "../table/layout.js";
import { markTable } from "../table/marks.js";
import { movePlayer } from "../table/moving.js";
import { slipList } from "../table/slips.js";
import { button, danger, primary } from "../ui/buttons.js";
import { change, offer } from "../ui/dialogs.js";
import { el, empty, fillOnChange, link, muted, row, setTitle } from "../ui/dom.js";
import { dateTime, gameName, shortMoney, words } from "../ui/format.js";
import { columns, facts, panel, playerLink, resultsOf, roundLink } from "../ui/panels.js";
import { actions, brief, prose, sheet, sum } from "../ui/sheets.js";
import { enterPaperSlip, orderSlip } from "./ordering.js";
import { bringBack, changePit, nameShift, retire } from "./placing.js";
import { changeGame, changePostedLimits } from "./rated-terms.js";
import { statusBadge } from "./status.js";
import { assignDealer, changeChips, changeLimits, changeOptions, changeRules } from "./terms.js";

const RECENT_ENTRIES = 8;

export const stream = ({ table }) =>
  table ? `tables/${encodeURIComponent(table)}/events` : "events";

function showMore(table) {
  const ifOpen = table.shift && "Close the table first.";
  const ownTerms = isRated(table)
    ? [["Game", () => changeGame(table), ifOpen]]
    : [
        ["Timer, award hold and low tray", () => changeOptions(table)],
        ["Rule set", () => changeRules(table)],
        ["Jackpot", () => changeRules(table, "Jackpot")],
        table.kind === "live" && ["Pocket chips", () => changeChips(table), ifOpen],
      ];
  offer(`Table ${table.code}`, [
    ...ownTerms,
    ["Pit", () => changePit(table)],
    ["Name a shift", () => nameShift(table)],
    ["Enter a paper slip", () => enterPaperSlip(table)],
    ["Enter a paper record", () => enterPaperRecord(table)],
    [
      "Print a blank paper record",
      () => location.assign(withQuery("/pit/paper-record", { table: table.code })),
    ],
    ["Retire", () => retire(table), ifOpen],
  ]);
}

function supervising(table, layout) {
  if (table.retired) return row(primary("Bring back", bringBack(table)));
  const allows = (action) => table.actions.includes(action);
  const step = (name, done) =>
    change((intent) => post(`tables/${table.code}/${name}`, {}, intent), done);
  const stops = isRated(table) ? "Nobody new may sit." : "Play stops after the current round.";
  const counts = trayCounts(table);
  // Buttons that come and go with each round are last, so that the others keep their places.
  const buttons = row(
    button("Assign dealer", () => assignDealer(table)),
    button("Limits", () => (layout ? changeLimits(table, layout) : changePostedLimits(table))),
    allows("request_slip") && button("Fill or credit", () => orderSlip(table)),
    allows("suspend") && button("Suspend", step("suspend", stops)),
    allows("resume") && primary("Resume", step("resume", "Play may go on.")),
    button("More", () => showMore(table)),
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

const anyTablesTerms = ({ pit, dealer, shift }) => ({
  Pit: pit,
  Dealer: dealer ?? "Nobody",
  Shift: shift && `${shift.number}, opened ${dateTime(shift.opened_at)}`,
});

function terms(table, layout, jackpot) {
  const { limits, round } = table;
  return facts({
    ...anyTablesTerms(table),
    Round: round && [roundLink(table.code, round.number), ` · ${words(round.status)}`],
    Game: layout.label,
    ...Object.fromEntries(ranges(layout, limits, " to ")),
    "Rule set": link(table.rule_set, "/manage/par-sheet", { rules: table.rule_set_hash }),
    Jackpot: jackpot,
    Cards: table.kind === "live" ? "Real cards" : "Shuffled by the server",
    Chips: table.pocket_chips && "From the pocket: no stacks are kept",
    Timer: table.decision_seconds && `${table.decision_seconds} s`,
    "Awards held above": table.hold_awards_above !== null && shortMoney(table.hold_awards_above),
  });
}

function seatButtons(table, seat) {
  const one = (label, act) =>
    button(label, () => act(table, seat), { "aria-label": `${label}: seat ${seat.seat}` });
  return !seat.second_hand_of && [one("Marker", issueMarker), one("Move", movePlayer)];
}

const seated = (table, layout) =>
  [
    brief("Seat", "seat"),
    prose("Player", (seat) => [
      playerLink(seat.player, seat.display_name),
      seat.second_hand_of && muted(`Second hand of seat ${seat.second_hand_of}`),
    ]),
    ...limitedSpots(layout).map(({ key, label }) =>
      sum(`${label} minimum`, (seat) => seat.minimums[key]),
    ),
    keepsStacks(table) && sum("Stack", (seat) => (seat.second_hand_of ? null : seat.stack)),
    may("supervise") && actions((seat) => seatButtons(table, seat)),
  ].filter(Boolean);

/** Each of the two views gives the table's `layout`, if it has one, and its `content`. */
async function dealtView(read) {
  const table = await markTable(read);
  const [layout, inPlay] = await Promise.all([layoutOf(table), layoutInPlay(table)]);
  const players = table.seats.filter((seat) => seat.player);
  const content = [
    el("div", { class: "table-view" }, felt({ ...table, layout: inPlay })),
    panel("Players", sheet(seated(table, inPlay), players, "Nobody is seated.")),
    panel("Terms", terms(table, layout, await jackpotLink(table))),
  ];
  return { layout, content };
}

async function ratedView(table) {
  await nameRatedGames();
  const seats = ratedSeats(table, table.seats, may("supervise") && attendTo(table));
  const known = {
    ...anyTablesTerms(table),
    Game: `${gameName(table.game)}, rated`,
    Bets: postedBets(table) || "None posted",
    Tray: table.shift ? "Known when it is counted" : shortMoney(table.tray),
  };
  const content = columns(
    panel("Players and average bets", el("div", { class: "seats-panel" }, seats)),
    panel("Terms", facts(known)),
  );
  return { content };
}

export default async function tablePage({ table: code }) {
  if (!code) return empty(["Choose a table on the ", link("pit board", "/pit"), "."]);
  const table = await get(`tables/${encodeURIComponent(code)}`);
  const [{ layout, content }, slips, history] = await Promise.all([
    (isRated(table) ? ratedView : dealtView)(table),
    resultsOf("slips", { table: code, open: true }),
    entriesPanel(code, {
      title: "Recent entries",
      query: { limit: RECENT_ENTRIES },
      none: "Nothing has been entered yet.",
      tools: link("By day and kind", "/pit/entries", { table: code }),
    }),
  ]);
  setTitle(`Table ${code}`);
  fillOnChange("#tools", [table.status, table.retired], () => [
    link("Results", "/pit/results", { table: code }),
    !isRated(table) && link("Rounds", "/pit/rounds", { table: code }),
    link("Markers", "/cage/markers", { table: code }),
    statusBadge(table),
  ]);
  return [
    may("supervise") && supervising(table, layout),
    slips.length > 0 && panel("Slips on their way", slipList(slips)),
    content,
    history,
  ];
}
