// Why a table is winning or losing: the edge, the players' errors, and luck.

import { get } from "../shell/api.js";
import { winBars, winInRange } from "../ui/charts.js";
import { badge, empty, link, muted, notice } from "../ui/dom.js";
import { choice } from "../ui/fields.js";
import { BETS, count, money, percent } from "../ui/format.js";
import {
  columns,
  figures,
  filters,
  panel,
  periodFields,
  periodOf,
  resultsOf,
} from "../ui/panels.js";
import { brief, downloads, figure, report, sheet, sum, tally } from "../ui/sheets.js";

const DAYS_SHOWN = 7;
const NO_PLAY = "Nothing was played in this period.";

const WINS = [sum("House win", "win"), sum("Theoretical", "theoretical_win")];
const BY_BET = [brief("Bet", "label"), tally("Bets", "count"), sum("Wagered", "wagered"), ...WINS];
const LUCK = [
  tally("Hands", "hands"),
  ...WINS,
  sum("Player error", "player_error"),
  sum("Luck", "luck"),
  figure("Verdict", (line) =>
    line.flags.length ? badge("▲ Unlikely", "warn") : badge("✓ Normal", "good"),
  ),
];
const HOLD = [
  tally("Shifts", "shifts"),
  tally("Not yet counted", "uncounted_shifts"),
  sum("Drop", (line) => line.counted.drop),
  sum("Counted win", (line) => line.counted.win),
  figure("Hold", (line) => percent(line.counted.hold)),
];

function verdict({ flags, low, high }) {
  if (!flags.length) {
    return notice(
      `✓ Chance explains this. At best play, 99 such periods in 100 end between ${money(low)} and ${money(high)}.`,
      "good",
    );
  }
  const named = flags.map((flag) => BETS[flag] ?? "the total").join(", ");
  return notice(
    `▲ Outside the 99% range: ${named}. Chance does this now and then, so check the rounds first.`,
    "warn",
  );
}

const explained = (whole) => [
  figures(
    ["House win", money(whole.win), `${count(whole.hands)} hands`],
    ["= Theoretical", money(whole.theoretical_win), "The edge, at best play"],
    ["+ Player error", money(whole.player_error), `${count(whole.mistakes)} mistakes`],
    ["+ Luck", money(whole.luck), "The rest"],
  ),
  verdict(whole),
];

export default async function results(query) {
  const period = periodOf(query, DAYS_SHOWN);
  const by = query.by ?? "table";
  const group = brief("Group", (line) =>
    by === "table"
      ? link(line.table, "/pit/results", { ...period, table: line.table })
      : (line.dealer ?? line.from),
  );
  const grouped = (title, path, figures) =>
    report({ title, path, query: { ...period, by }, columns: [group, ...figures], none: NO_PLAY });
  const [fields, won, series, ...reports] = await Promise.all([
    periodFields(period),
    get("reports/house-win", period),
    resultsOf("reports/cumulative-win", { ...period, by: "shift" }),
    grouped("Edge, error and luck", "reports/believability", LUCK),
    grouped("Drop and hold, over the counted shifts", "reports/results", HOLD),
  ]);
  const bets = Object.entries(BETS).map(([bet, label]) => ({ label, ...won.bets[bet] }));
  const played = series.length > 0;
  return [
    filters([
      ...fields,
      choice("by", "Group by", ["table", "dealer", "day", "month"], { value: by }),
    ]),
    played && explained(series.at(-1)),
    columns(
      panel("House win by bet", played ? winBars(bets) : empty(NO_PLAY)),
      panel("Cumulative win", played ? winInRange(series) : empty(NO_PLAY)),
    ),
    panel(
      "Bets",
      [
        sheet(BY_BET, bets),
        muted("The house is expected to lose on Play: players raise their best hands."),
      ],
      downloads("reports/house-win", period),
    ),
    reports,
  ];
}
