// Every jackpot: its meter, what stands behind it, and the tables that play for it.

import { may } from "../shell/session.js";
import { primary } from "../ui/buttons.js";
import { badge, empty, fillOnChange, link, muted, notice, row } from "../ui/dom.js";
import { money, percent } from "../ui/format.js";
import { facts, figures, panel, resultsOf } from "../ui/panels.js";
import { brief, sheet } from "../ui/sheets.js";
import { jackpotButtons, openJackpot } from "./managing.js";

export const polled = true;

const NEEDS_A_TABLE = "Known once a table is linked";
const CLOSED = [brief("Jackpot", "name"), brief("Its money went to", "moved_into")];

const rate = (basisPoints) => `${basisPoints / 100}% of each stake`;

function jackpotPanel(jackpot, others) {
  const { name, meter, seed, limit, tables, break_even, long_run_edge } = jackpot;
  const linked = tables.map((table) => link(table, "/pit/table", { table }));
  return panel(
    `Jackpot ${name}`,
    [
      figures(
        ["Meter", money(meter), `${money(seed)} of it is the house's seed`],
        ["Reserve", money(jackpot.reserve), "Hidden. It starts the next meter"],
        ["Overflow", money(jackpot.overflow), limit ? `Past ${money(limit)}` : "It has no limit"],
        ["Break-even", money(break_even), linked.length ? "For a lone player" : NEEDS_A_TABLE],
        [
          "Long-run edge",
          percent(long_run_edge, 2),
          linked.length ? "The house's, on a lone player" : NEEDS_A_TABLE,
        ],
      ),
      break_even !== null &&
        meter > break_even &&
        notice("▲ The meter is past break-even, so the bet favours the player.", "warn"),
      facts({
        Reset: money(jackpot.reset),
        "To the meter": rate(jackpot.contribution_basis_points),
        "To the reserve": rate(jackpot.reserve_basis_points),
        Tables: linked.length
          ? row(linked)
          : [badge("None", "warn"), muted("On a table's page, choose More, then Jackpot.")],
      }),
    ],
    may("manage_jackpots") && jackpotButtons(jackpot, others),
  );
}

export default async function jackpots() {
  const all = await resultsOf("jackpots");
  const [open, closed] = [false, true].map((is) => all.filter((each) => each.closed === is));
  const besides = (one) => open.filter((each) => each !== one).map(({ name }) => name);
  fillOnChange("#tools", "drawn", () => [
    link("Hand pays", "/cage/hand-pays"),
    may("manage_jackpots") && primary("Open a jackpot", openJackpot),
  ]);
  return [
    open.length
      ? open.map((each) => jackpotPanel(each, besides(each)))
      : empty("No jackpot is open. A manager opens one here."),
    closed.length > 0 && panel("Closed", sheet(CLOSED, closed)),
  ];
}
