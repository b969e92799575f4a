// A rule set's exact par sheet.

import { SHIPPED_RULES } from "../pit/terms.js";
import { get } from "../shell/api.js";
import { payLines } from "../table/rules.js";
import { primary } from "../ui/buttons.js";
import { code, el, fill, listing, muted, notice, setTitle } from "../ui/dom.js";
import { BETS, count, percent, words } from "../ui/format.js";
import { columns, facts, figures, panel } from "../ui/panels.js";
import { figure, prose, sheet, tally } from "../ui/sheets.js";

const RETURNS = [
  prose("Outcome", (line) => words(line.outcome)),
  figure("Net, in Antes", "net"),
  tally("Deals", "deals"),
  figure("Probability", (line) => line.probability.toFixed(8)),
  figure("Contribution", (line) => line.contribution.toFixed(8)),
];

const labelled = (values, format) =>
  facts(
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [BETS[key] ?? words(key), format(value, key)]),
    ),
  );

function rule(value, key) {
  if (typeof value === "object")
    return payLines(value).map(([hand, odds]) => el("p", {}, `${hand} ${odds}`));
  return key === "name" ? value : words(String(value));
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
      ["Queens Up edge", percent(par.queens_up_edge, 4), "Per Queens Up stake"],
    ),
    columns(
      panel("Rules", labelled(ruleSet.document, rule)),
      panel("Best play", listing(par.strategy, muted)),
      panel(
        "Expected house win, per Ante (Queens Up: per stake)",
        labelled(par.expected_win, (win) => percent(win, 4)),
      ),
      panel(
        "How often",
        labelled(par.hit_rates, (rate) => percent(rate, 2)),
      ),
    ),
    panel("Returns", sheet(RETURNS, par.returns)),
  ];
}
