"""Print a rule set's exact house edge, return table and best strategy, with no database."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.management.options import RULES_HELP, load_rules, whole_number
from casino.management.text_tables import as_label, text_table
from casino.par_sheets import par_sheet_for
from games.analysis.cap_effect import CapEffect
from games.analysis.par_sheet import ParSheet
from games.bets import ANTE, MAX_SEATS, Bet
from games.game import Rules
from games.jackpot_odds import BASIS_POINTS, jackpot_odds
from games.money import MAX_AMOUNT, format_amount
from games.refusals import Invalid
from games.rule_files import DEFAULT_RULES


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("rules", nargs="?", default=DEFAULT_RULES, metavar="R", help=RULES_HELP)
        parser.add_argument("--json", action="store_true", help="print JSON, with fractions of 1")
        parser.add_argument(
            "--reset",
            type=whole_number(0, MAX_AMOUNT),
            metavar="CENTS",
            help="a jackpot's reset amount, for a progressive's long-run edge",
        )
        parser.add_argument(
            "--contribution-basis-points",
            type=whole_number(0, BASIS_POINTS),
            metavar="N",
            help="the part of each stake that feeds that jackpot: 2000 is 20%%",
        )

    def handle(self, *args: Any, **options: Any) -> str:
        rules = load_rules(options["rules"])
        long_run = _long_run_edges(rules, options["reset"], options["contribution_basis_points"])
        sheet = par_sheet_for(rules)
        if not options["json"]:
            return "".join(_sections(sheet, long_run)).rstrip()
        figures = sheet.as_json()
        if rules.progressive and long_run:
            figures["side_bets"][rules.progressive.key] |= {
                "long_run_edge": long_run[0],
                "long_run_edge_by_others": long_run,
            }
        return json.dumps(figures, indent=2)


def _long_run_edges(rules: Rules, reset: int | None, basis_points: int | None) -> list[float]:
    """A progressive's edges, by the number of other hands. Empty without a jackpot's terms."""
    if reset is None and basis_points is None:
        return []
    if reset is None or basis_points is None:
        raise Invalid("missing_field", "Give both --reset and --contribution-basis-points.")
    odds = jackpot_odds(rules)
    return [float(odds.long_run_edge(reset, basis_points, others)) for others in range(MAX_SEATS)]


def _sections(sheet: ParSheet, long_run: list[float]) -> Iterator[str]:
    deals, hands = sheet.rules.game.deals, sheet.rules.game.hands
    side_edges = {bet.label: edge for bet, edge in sheet.side_edges.items()}
    progressive = sheet.rules.progressive
    yield f"Par sheet for {sheet.rules.name}, over all {deals:,} deals at best play\n"
    yield f"Content hash {sheet.rules.content_hash}\n\n"
    yield text_table(
        [
            ("House edge per Ante", f"{float(sheet.house_edge):.6%}"),
            ("  as a fraction", str(sheet.house_edge)),
            ("Element of risk, per unit wagered", f"{float(sheet.element_of_risk):.4%}"),
            ("Standard deviation, in Antes", f"{sheet.standard_deviation:.4f}"),
            *(_side_edge(bet, edge) for bet, edge in sheet.side_edges.items()),
        ]
    )
    edges = {"The main game": sheet.house_edge, **side_edges}
    losers = [f"{game} favours the player." for game, edge in edges.items() if edge < 0]
    for warning in (*losers, *sheet.warnings):
        yield f"Warning: {warning}\n\n"
    yield "\n  ".join(["Best strategy", *sheet.strategy]) + "\n\n"
    if progressive:
        yield from _progressive_sections(sheet.rules, progressive.label, long_run)
    if sheet.cap:
        yield from _cap_sections(sheet, sheet.cap)

    wins = [(bet.label, f"{float(sheet.expected_win[bet.key]):+.8f}") for bet in sheet.rules.bets]
    yield text_table([(f"House win per Ante ({', '.join(side_edges)}: per stake)", ""), *wins])
    rates = [(as_label(name), f"{float(rate):.4%}") for name, rate in sheet.hit_rates.items()]
    yield text_table([("Hit rate", "Of deals"), *rates])
    for heading, counts in (("Decision", sheet.decisions), ("Hand", sheet.categories)):
        rows = [(as_label(name), f"{n:,}", f"{n / hands:.4%}") for name, n in counts.items()]
        yield text_table([(heading, "Hands", "Share"), *rows])
    returns = [
        (
            as_label(line.outcome),
            f"{float(line.net):+g}",
            f"{line.deals:,}",
            f"{line.deals / deals:.8f}",
            f"{float(line.net) * line.deals / deals:+.6f}",
        )
        for line in sheet.returns
    ]
    yield text_table(
        [
            ("Player's return, in Antes", "Net", "Deals", "Probability", "Return"),
            *returns,
            ("Total", "", f"{deals:,}", f"{1:.8f}", f"{float(-sheet.house_edge):+.6f}"),
        ]
    )


def _side_edge(bet: Bet, edge: Fraction) -> tuple[str, str]:
    name = f"{bet.label} edge, before the meter" if bet.fixed_stake else f"{bet.label} edge"
    return name, f"{float(edge):.4%}"


def _progressive_sections(rules: Rules, label: str, long_run: list[float]) -> Iterator[str]:
    odds = jackpot_odds(rules)
    yield text_table(
        [
            (f"{label}, on a stake of {format_amount(odds.stake)}", "Pays", "One hand in"),
            *(
                (as_label(prefix + line.hands), line.in_words, f"{float(1 / chance):,.0f}")
                for prefix, lines in (("", odds.awards), ("envy of ", odds.envy))
                for line, chance in lines.items()
                if chance
            ),
        ]
    )
    yield text_table(
        [
            ("Fixed awards return", f"{float(odds.fixed_return):.6%}"),
            ("Envy returns, for each other hand", f"{float(odds.envy_return):.6%}"),
        ]
    )
    rows = [("Other hands", "Break-even meter", "Long-run edge" if long_run else "")]
    for others in range(MAX_SEATS):
        edge = f"{long_run[others]:.4%}" if long_run else ""
        rows.append((str(others), format_amount(odds.break_even(others)), edge))
    yield text_table(rows)


def _cap_sections(sheet: ParSheet, cap: CapEffect) -> Iterator[str]:
    alone = [(f"{bet.pay_table_label} alone", cap.bites_above(bet)) for bet in cap.bets]
    thresholds = (*alone, ("The same stake on each", cap.bites_above(*cap.bets)))
    yield text_table(
        [
            (f"The cap of {format_amount(cap.cap)} a hand", "Bites on stakes above"),
            *((name, format_amount(stake)) for name, stake in thresholds),
        ]
    )
    columns = {ANTE: "House edge"} | {bet.key: bet.label for bet in cap.bets if bet.is_optional}
    rows = [("Stake on each", *columns.values())]
    for stake in cap.stakes_shown:
        edges = sheet.edges_at(dict.fromkeys(columns, stake))
        rows.append((format_amount(stake), *(f"{float(edges[bet]):.4%}" for bet in columns)))
    yield text_table(rows)
