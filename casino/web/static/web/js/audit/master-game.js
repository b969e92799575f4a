// The master game report: each table and shift, counted win beside the bets.

import { hasMarkers, STATISTICAL_NOTE } from "../pit/groups.js";
import { getAll } from "../shell/api.js";
import { session } from "../shell/session.js";
import { nameRatedGames } from "../table/kinds.js";
import { primary } from "../ui/buttons.js";
import { el, fill, link, muted } from "../ui/dom.js";
import { addDays, dateTime, gameName, money, percent, words } from "../ui/format.js";
import { panel, periodFields, periodOf, resultsOf } from "../ui/panels.js";
import { brief, downloads, figure, sheet, sum } from "../ui/sheets.js";

const SUMMED = [
  "opener",
  "fills",
  "credits",
  "buy_ins",
  "drop",
  "closer",
  "win",
  "unrecorded_win",
  "markers_issued",
  "markers_repaid",
  "marker_cash",
  "hand_pays",
  "statistical_drop",
];
/** A rated table has none of these, and is left out of their totals. */
const FROM_THE_BETS = ["game_win", "adjustments", "unexplained"];

/** A total is null while any of its parts awaits a count. Hold is a ratio of sums. */
export function totalOf(shifts) {
  const add = (lines, key) =>
    lines.some((line) => line[key] === null)
      ? null
      : lines.reduce((total, line) => total + line[key], 0);
  const keyed = shifts.filter((shift) => !shift.rated);
  const rated = shifts.length > 0 && !keyed.length;
  const total = Object.fromEntries([
    ...SUMMED.map((key) => [key, add(shifts, key)]),
    ...FROM_THE_BETS.map((key) => [key, rated ? null : add(keyed, key)]),
  ]);
  const over = (drop) => (drop && total.win !== null ? total.win / drop : null);
  const holds = { hold: over(total.drop), statistical_hold: over(total.statistical_drop) };
  return { ...total, ...holds, rated };
}

const transfersLink = ({ table, shift, gaming_day }) =>
  table
    ? link(`${table}, ${shift}`, "/audit/ledger", {
        table,
        shift,
        from: gaming_day,
        to: gaming_day,
      })
    : "Total";

function whichShift(line) {
  const about = [line.shift_name, line.rated && line.table && `${gameName(line.game)}, rated`];
  return [transfersLink(line), about.map((each) => each && muted(el("small", {}, each)))];
}

function roundsLink({ table, shift, game_win, rated }) {
  if (rated) return money(null);
  return table ? link(money(game_win), "/pit/rounds", { table, shift }) : money(game_win);
}

/** Not every buy-in is keyed at a rated table, so there only a box with too little stands out. */
function dropDiffers({ table, drop, buy_ins, marker_cash, rated }, shifts) {
  if (drop === null) return false;
  if (!table) return shifts.some((shift) => dropDiffers(shift));
  return rated ? drop < buy_ins + marker_cash : drop !== buy_ins + marker_cash;
}

const marked = (cents, differs) =>
  differs ? el("b", { class: "warn" }, `▲ ${money(cents)}`) : money(cents);

function columnsFor(shifts, before, severalDays) {
  const has = (key) => shifts.some((shift) => shift[key]);
  const earlier = new Map(
    [...before, ...shifts].map((line) => [`${line.table}/${line.shift + 1}`, line]),
  );
  const lastCloser = (line) => earlier.get(`${line.table}/${line.shift}`)?.closer ?? line.opener;
  return [
    severalDays && brief("Day", "gaming_day"),
    brief("Table, shift", whichShift),
    figure("Opener", (line) => marked(line.opener, line.opener !== lastCloser(line))),
    sum("Fills", "fills"),
    sum("Credits", "credits"),
    sum("Buy-ins", "buy_ins"),
    figure("Drop", (line) => marked(line.drop, dropDiffers(line, shifts))),
    shifts.some(hasMarkers) &&
      sum("Markers, net", (line) => line.markers_issued - line.markers_repaid),
    has("hand_pays") && sum("Hand pays", "hand_pays"),
    sum("Closer", "closer"),
    sum("Win", "win"),
    figure("Hold", (line) => percent(line.hold)),
    figure("Game win", roundsLink),
    has("unrecorded_win") && sum("Unrecorded play", "unrecorded_win"),
    has("adjustments") && sum("Adjusted", (line) => (line.rated ? null : line.adjustments)),
    figure("Over/short", (line) => marked(line.unexplained, line.unexplained)),
  ].filter(Boolean);
}

const MARKERS = [
  brief("Table, shift", (line) => (line.table ? whichShift(line) : "All shifts")),
  sum("Issued", "markers_issued"),
  sum("Repaid", "markers_repaid"),
  sum("Of it, in cash", "marker_cash"),
  sum("Drop", "drop"),
  sum("Statistical drop", "statistical_drop"),
  sum("Win", "win"),
  figure("Statistical hold", (line) => percent(line.statistical_hold)),
];

const LATE_CHANGES = "reports/changes-to-closed-days";
const LATE_CHANGE = [
  brief("Posted to", "gaming_day"),
  brief("Table, shift", (line) => `${line.table}, ${line.shift}`),
  brief("Its day", "shift_gaming_day"),
  brief("Event", "amends"),
  brief("Figure", (line) => words(line.figure)),
  sum("Change", "change"),
  sum("Added to win", "win"),
];

const periodShown = (query) =>
  periodOf({ to: addDays(session.house.gaming_day, query.from ? 0 : -1), ...query });

export const filters = (query) => periodFields(periodShown(query));

export default async function masterGame(query) {
  const period = periodShown(query);
  const { from, to } = period;
  const shifts = await getAll("reports/master-game", period);
  // The day before, so that the first opener has a closer to be compared with.
  const eve = addDays(from, -1);
  const [before, openDays, lateChanges] = await Promise.all([
    getAll("reports/master-game", { ...period, from: eve, to: eve }),
    resultsOf("gaming-days"),
    getAll(LATE_CHANGES, period),
    nameRatedGames(),
  ]);
  shifts.sort(
    (one, other) =>
      one.gaming_day.localeCompare(other.gaming_day) || one.table.localeCompare(other.table),
  );
  const provisional = openDays.some(({ gaming_day }) => from <= gaming_day && gaming_day <= to);
  const days = from === to ? from : `${from} to ${to}`;
  const title = `${period.pit ? `${period.pit}, ` : ""}${days}${provisional ? " (provisional: not closed)" : ""}`;
  const lines = sheet(
    columnsFor(shifts, before, from !== to),
    shifts,
    "No shift was open in this period.",
    totalOf(shifts),
  );
  fill(
    "#tools",
    primary("Print", () => print()),
  );
  return [
    panel(
      title,
      [
        el("div", { class: "dense" }, lines),
        muted(
          "Win = closer + credits + drop − opener − fills. Over/short = win − game win − any mispays, corrections and amended rounds in chips, ",
          "which show as Adjusted. A dash awaits a count. ",
          shifts.some(hasMarkers) && "Markers issued, less those repaid there, add to the win. ",
          shifts.some((shift) => shift.hand_pays) &&
            "Hand pays come off the win: those chips stayed in the tray, and the cage paid. ",
          shifts.some((shift) => shift.rated) &&
            "A rated table has no game win and is never over or short, so those totals are of the other tables. ",
          shifts.some((shift) => shift.unrecorded_win) &&
            "Unrecorded play is the win of rounds dealt while the system was away, and is not over or short. ",
          "▲ marks an opener unlike the last closer, a drop unlike the buy-ins, or a tray that is over or short.",
        ),
        muted(
          `In ${session.house.currency}. Run by ${session.username}, ${dateTime(Date.now())} (${session.house.time_zone}).`,
        ),
      ],
      downloads("reports/master-game", period),
    ),
    shifts.some(hasMarkers) &&
      panel("Markers", [
        sheet(MARKERS, shifts.filter(hasMarkers), null, totalOf(shifts)),
        muted(`${STATISTICAL_NOTE} A dash awaits a count.`),
      ]),
    lateChanges.length > 0 &&
      panel(
        "Changes to closed days",
        [
          sheet(LATE_CHANGE, lateChanges),
          muted("These were posted in this period. A closed day's own report stays as it was."),
        ],
        downloads(LATE_CHANGES, period),
      ),
    el(
      "p",
      { class: "on-paper" },
      ["Prepared by", "Reviewed by", "Date"].map((label) => el("span", {}, label)),
    ),
  ];
}
