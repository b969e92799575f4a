// Why a table is winning or losing: the edge, the players' errors, and luck.

import { get } from "../shell/api.js";
import { nameRatedGames } from "../table/kinds.js";
import { winBars, winInRange } from "../ui/charts.js";
import { badge, empty, link, muted, notice } from "../ui/dom.js";
import { betName, gameName, money, plural } from "../ui/format.js";
import { columns, figures, panel, periodFields, periodOf, resultsOf } from "../ui/panels.js";
import { brief, downloads, figure, report, sheet, sum, tally } from "../ui/sheets.js";
import {
  DAYS_SHOWN,
  GAME,
  groupColumn,
  groupField,
  hasMarkers,
  HOLD,
  HOLD_NOTE,
  markersPanel,
} from "./groups.js";

/** The API's limit for a series by round. */
const MOST_HANDS_BY_ROUND = 10_000;
const POINTS = 40;
const NO_PLAY = "No bet was keyed in this period.";

const WINS = [sum("House win", "win"), sum("Theoretical", "theoretical_win")];
const BY_BET = [
  GAME,
  brief("Bet", "label"),
  tally("Bets", "count"),
  sum("Wagered", "wagered"),
  ...WINS,
];
const LUCK = [
  tally("Hands", "hands"),
  ...WINS,
  sum("Player error", "player_error"),
  sum("Luck", "luck"),
  figure("Verdict", (line) =>
    line.flags.length ? badge("▲ Unlikely", "warn") : badge("✓ Normal", "good"),
  ),
];

function verdict({ flags, low, high }) {
  if (!flags.length) {
    return notice(
      `✓ Chance explains this. At best play, 99 such periods in 100 end between ${money(low)} and ${money(high)}.`,
      "good",
    );
  }
  const named = flags.map((flag) => (flag === "total" ? "the total" : betName(flag))).join(", ");
  return notice(
    `▲ Outside the 99% range: ${named}. Chance does this now and then, so check the rounds first.`,
    "warn",
  );
}

/** Over several games only the total is judged here. Their bets are judged game by game. */
const explained = (whole, isMixed) => [
  figures(
    ["House win", money(whole.win), `${plural(whole.hands, "hand")}, as settled`],
    ["= Theoretical", money(whole.theoretical_win), "The edge, at best play"],
    ["+ Player error", money(whole.player_error), plural(whole.mistakes, "mistake")],
    ["+ Luck", money(whole.luck), "The rest"],
  ),
  verdict({ ...whole, flags: whole.flags.filter((flag) => !isMixed || flag === "total") }),
];

function adjusted({ win, adjustments }, period) {
  const amounts = Object.values(adjustments);
  if (!amounts.some(Boolean)) return null;
  const gain = amounts.reduce((total, each) => total + each);
  return notice(
    [
      `House win leaves out ${money(gain)} of mispays, corrections and amendments. With them it is ${money(win + gain)}. `,
      link("See them", "/audit/exceptions", period),
    ],
    "info",
  );
}

/** The house seeds a jackpot and no table, so a table's or a pit's figure has no seeds in it. */
function progressivePanel({ progressive }, { table, pit }) {
  if (!Object.values(progressive).some(Boolean)) return null;
  const { before_meter, contributions, seeded, after_meter } = progressive;
  const seeds = table || pit ? "Only in the whole floor's figures" : "Put in at resets";
  return panel(
    "Progressive bets",
    figures(
      ["Win before the meter", money(before_meter), "Stakes less fixed awards and envy"],
      ["− Contributions", money(contributions), "To meters and reserves"],
      ["− Seeds", money(seeded), seeds],
      ["= Win after the meter", money(after_meter), "A hit is paid from the meter"],
    ),
    link("Jackpots", "/pit/jackpots"),
  );
}

/** A shift is one point, so a few shifts are drawn round by round. */
async function finerSeries(period, shifts) {
  if (shifts.at(-1).hands > MOST_HANDS_BY_ROUND) return shifts;
  return resultsOf("reports/cumulative-win", { ...period, by: "round", points: POINTS }).catch(
    (problem) => (problem.code === "too_many_hands" ? shifts : Promise.reject(problem)),
  );
}

/** A chart for each game, since two games' bets may share a name and nothing else. */
async function gamePanels(games, bets, period) {
  const chart = (game) => winBars(bets.filter((line) => line.game === game));
  if (games.length < 2)
    return panel("House win by bet", games.length ? chart(games[0]) : empty(NO_PLAY));
  const judged = await resultsOf("reports/believability", { ...period, by: "game" });
  return games.map((game) =>
    panel(`House win by bet: ${gameName(game)}`, [
      chart(game),
      judged.filter((line) => line.game === game).map(verdict),
    ]),
  );
}

export const filters = async (query) => [
  ...(await periodFields(periodOf(query, DAYS_SHOWN))),
  groupField(query),
];

export default async function results(query) {
  const period = periodOf(query, DAYS_SHOWN);
  const by = query.by ?? "table";
  const [won, shifts, byGame] = await Promise.all([
    get("reports/house-win", period),
    resultsOf("reports/cumulative-win", { ...period, by: "shift" }),
    resultsOf("reports/results", { ...period, by: "game" }),
    nameRatedGames(),
  ]);
  const bets = won.by_game.map((line) => ({ ...line, label: betName(line.bet_type) }));
  const games = [...new Set(bets.map((line) => line.game))];
  const isMixed = games.length > 1;
  const groups = [...new Set(isMixed ? [by, "game"] : [by])];
  const [byGroup, keys] = [
    { ...period, by: groups.join() },
    groups.map((each) => groupColumn(each, period)),
  ];
  const grouped = (title, path, figures, note, none = NO_PLAY) =>
    report({
      title,
      path,
      query: byGroup,
      columns: [...keys, ...figures],
      none,
      note,
    });
  const played = shifts.length > 0;
  const [series, charts, luck, ...hold] = await Promise.all([
    played && finerSeries(period, shifts),
    gamePanels(games, bets, period),
    grouped("Edge, error and luck", "reports/believability", LUCK),
    grouped(
      "Drop and hold",
      "reports/results",
      HOLD,
      HOLD_NOTE,
      "No shift was open in this period.",
    ),
    byGame.some(hasMarkers) && markersPanel("reports/results", byGroup, keys),
  ]);
  const hasRated = byGame.some((line) => line.rated_shifts > 0);
  if (hasRated && !played) return hold;
  return [
    hasRated && [
      hold,
      notice("What follows is exact, from keyed bets. It leaves out the rated tables.", "info"),
    ],
    played && explained(series.at(-1), isMixed),
    adjusted(won, period),
    columns(charts, panel("Cumulative win", played ? winInRange(series) : empty(NO_PLAY))),
    panel(
      "Bets",
      [
        sheet(BY_BET, bets, NO_PLAY),
        muted("The house is expected to lose on Play: players bet it on their better hands."),
      ],
      downloads("reports/house-win", { ...period, sheet: "by_game" }),
    ),
    progressivePanel(won, period),
    luck,
    !hasRated && hold,
  ];
}
