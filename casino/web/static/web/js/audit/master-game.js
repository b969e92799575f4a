// The master game report: each table and shift, counted win beside the bets.

import { getAll } from "../shell/api.js";
import { session } from "../shell/session.js";
import { primary } from "../ui/buttons.js";
import { el, fill, link, muted } from "../ui/dom.js";
import { addDays, dateTime, money, percent, words } from "../ui/format.js";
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
  "game_win",
  "adjustments",
  "unrecorded_win",
  "unexplained",
];

/** A total is null while any of its parts awaits a count. Hold is a ratio of sums. */
export function totalOf(shifts) {
  const add = (key) =>
    shifts.some((shift) => shift[key] === null)
      ? null
      : shifts.reduce((total, shift) => total + shift[key], 0);
  const total = Object.fromEntries(SUMMED.map((key) => [key, add(key)]));
  return { ...total, hold: total.drop && total.win !== null ? total.win / total.drop : null };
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

const roundsLink = ({ table, shift, game_win }) =>
  table ? link(money(game_win), "/pit/rounds", { table, shift }) : money(game_win);

const marked = (cents, differs) =>
  differs ? el("b", { class: "warn" }, `▲ ${money(cents)}`) : money(cents);

function columnsFor(shifts, severalDays, has) {
  const earlier = new Map(shifts.map((line) => [`${line.table}/${line.shift + 1}`, line]));
  const lastCloser = (line) => earlier.get(`${line.table}/${line.shift}`)?.closer ?? line.opener;
  return [
    severalDays && brief("Day", "gaming_day"),
    brief("Table, shift", transfersLink),
    figure("Opener", (line) => marked(line.opener, line.opener !== lastCloser(line))),
    sum("Fills", "fills"),
    sum("Credits", "credits"),
    sum("Buy-ins", "buy_ins"),
    figure("Drop", (line) => marked(line.drop, line.drop !== null && line.drop !== line.buy_ins)),
    sum("Closer", "closer"),
    sum("Win", "win"),
    figure("Hold", (line) => percent(line.hold)),
    figure("Game win", roundsLink),
    has("unrecorded_win") && sum("Unrecorded play", "unrecorded_win"),
    has("adjustments") && sum("Adjusted", "adjustments"),
    figure("Over/short", (line) => marked(line.unexplained, line.unexplained)),
  ].filter(Boolean);
}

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
  ]);
  shifts.sort(
    (one, other) =>
      one.gaming_day.localeCompare(other.gaming_day) || one.table.localeCompare(other.table),
  );
  const provisional = openDays.some(({ gaming_day }) => from <= gaming_day && gaming_day <= to);
  const title = `${from === to ? from : `${from} to ${to}`}${provisional ? " (provisional: not closed)" : ""}`;
  const lines = sheet(
    columnsFor([...before, ...shifts], from !== to, (key) => shifts.some((shift) => shift[key])),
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
