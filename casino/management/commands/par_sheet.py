"""Print a rule set's exact house edge, return table and best strategy, with no database."""

import json
from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.management.options import RULES_HELP, load_rules
from casino.management.text_tables import as_label, text_table
from casino.par_sheets import par_sheet_for
from games.analysis.par_sheet import ParSheet
from games.rule_files import DEFAULT_RULES


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("rules", nargs="?", default=DEFAULT_RULES, metavar="R", help=RULES_HELP)
        parser.add_argument("--json", action="store_true", help="print JSON, with fractions of 1")

    def handle(self, *args: Any, **options: Any) -> str:
        sheet = par_sheet_for(load_rules(options["rules"]))
        if options["json"]:
            return json.dumps(sheet.as_json(), indent=2)
        return "".join(_sections(sheet)).rstrip()


def _sections(sheet: ParSheet) -> Iterator[str]:
    deals, hands = sheet.rules.game.deals, sheet.rules.game.hands
    side_edges = {bet.label: edge for bet, edge in sheet.side_edges.items()}
    yield f"Par sheet for {sheet.rules.name}, over all {deals:,} deals at best play\n"
    yield f"Content hash {sheet.rules.content_hash}\n\n"
    yield text_table(
        [
            ("House edge per Ante", f"{float(sheet.house_edge):.6%}"),
            ("  as a fraction", str(sheet.house_edge)),
            ("Element of risk, per unit wagered", f"{float(sheet.element_of_risk):.4%}"),
            ("Standard deviation, in Antes", f"{sheet.standard_deviation:.4f}"),
            *((f"{label} edge", f"{float(edge):.4%}") for label, edge in side_edges.items()),
        ]
    )
    edges = {"The main game": sheet.house_edge, **side_edges}
    losers = [f"{game} favours the player." for game, edge in edges.items() if edge < 0]
    for warning in (*losers, *sheet.warnings):
        yield f"Warning: {warning}\n\n"
    yield "\n  ".join(["Best strategy", *sheet.strategy]) + "\n\n"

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
