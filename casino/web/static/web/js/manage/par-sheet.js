// A rule set's exact par sheet.

import { SHIPPED_RULES } from "../pit/terms.js";
import { get } from "../shell/api.js";
import { payingSpots } from "../table/layout.js";
import { primary } from "../ui/buttons.js";
import { code, el, fill, listing, muted, notice, setTitle } from "../ui/dom.js";
import { betName, count, money, percent, words } from "../ui/format.js";
import { columns, facts, figures, panel } from "../ui/panels.js";
import { figure, prose, sheet, tally } from "../ui/sheets.js";

const RETURNS = [
  prose("Outcome", (line) => words(line.outcome)),
  figure("Net, in Antes", "net"),
  tally("Deals", "deals"),
  figure("Probability", (line) => line.probability.toFixed(8)),
  figure("Contribution", (line) => line.contribution.toFixed(8)),
];

const rates = (values, digits) =>
  facts(
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [betName(key), percent(value, digits)]),
    ),
  );

/** The file's settings, then its pay tables as the felt prints them. */
function rulesInWords({ document: { name, game, bonus_cap, ...settings }, felt }) {
  const chosen = Object.entries(settings)
    .filter(([, value]) => typeof value !== "object")
    .map(([key, value]) => [words(key), words(String(value))]);
  const payTables = payingSpots(felt).map((spot) => [
    spot.pay_table_label,
    [
      spot.pay_table.map(({ hand, odds }) => el("p", {}, `${hand} ${odds}`)),
      spot.envy.map(({ hand, odds }) => el("p", {}, `Envy of ${hand.toLowerCase()} ${odds}`)),
    ],
  ]);
  return facts({ Name: name, Game: felt.label, ...Object.fromEntries([...chosen, ...payTables]) });
}

const sideBetEdge = ({ label, edge, stake }) => [
  `${label} edge`,
  percent(edge, 4),
  stake ? "Alone, before the meter" : `Per ${label} stake`,
];

function progressive({ label, stake, fixed_return, envy_return, break_even_by_others }) {
  const meters = break_even_by_others.map((meter, others) => ({ meter, others }));
  return panel(label, [
    facts({
      Stake: `${money(stake)}, never returned`,
      "Fixed awards return": percent(fixed_return, 4),
      "Envy returns": `${percent(envy_return, 4)} for each other hand`,
    }),
    sheet(
      [tally("Other hands", "others"), figure("Break-even meter", ({ meter }) => money(meter))],
      meters,
    ),
  ]);
}

function cap({ amount, bites_above, bites_alone_above, edges }, { spots }) {
  const covered = spots.filter(({ key }) => key in bites_alone_above);
  const above = (stake) => `Bites on stakes above ${money(stake)}`;
  const alone = covered.map(({ key, label }) => [`${label} alone`, above(bites_alone_above[key])]);
  const sides = covered
    .filter(({ staking }) => staking === "optional")
    .map(({ key, label }) => figure(label, (at) => percent(at.side_bets[key], 4)));
  return panel(`Cap of ${money(amount)} a hand`, [
    facts({ ...Object.fromEntries(alone), "The same stake on each": above(bites_above) }),
    sheet(
      [
        figure("Stake on each", (at) => money(at.stake)),
        figure("House edge", (at) => percent(at.house_edge, 4)),
        ...sides,
      ],
      edges,
    ),
  ]);
}

export default async function parSheet({ rules = SHIPPED_RULES }) {
  const path = `rule-sets/${encodeURIComponent(rules)}`;
  const [ruleSet, par] = await Promise.all([get(path), get(`${path}/par-sheet`)]);
  setTitle(`Par sheet of ${ruleSet.reference}`);
  fill(
    "#tools",
    primary("Print", () => print()),
  );
  return [
    muted(`Exact, over all ${count(par.deals)} deals. Hash `, code(par.content_hash)),
    [...new Set([...ruleSet.objections, ...par.warnings])].map((warning) =>
      notice(`▲ ${warning}`, "warn"),
    ),
    figures(
      ["House edge", percent(par.house_edge, 4), "Per Ante, at best play"],
      ["Element of risk", percent(par.element_of_risk, 4), "Per unit wagered"],
      ["Standard deviation", par.standard_deviation.toFixed(4), "In Antes"],
      ...Object.values(par.side_bets).map(sideBetEdge),
    ),
    columns(
      panel("Rules", rulesInWords(ruleSet)),
      panel("Best play", listing(par.strategy, muted)),
      ...Object.values(par.side_bets)
        .filter((bet) => bet.stake)
        .map(progressive),
      panel("Expected house win, per Ante (a side bet: per stake)", rates(par.expected_win, 4)),
      panel("How often", rates(par.hit_rates, 2)),
    ),
    par.bonus_cap && cap(par.bonus_cap, ruleSet.felt),
    panel("Returns", sheet(RETURNS, par.returns)),
  ];
}
