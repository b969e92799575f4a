"""Give the exact value of folding, and of each Play bet, with one hand."""

import json
from typing import Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.management.options import add_rules_option, load_rules
from casino.management.text_tables import as_label, text_table
from casino.par_sheets import advice_for
from games.analysis.advice import Advice
from games.cards import card_names


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("cards", nargs="+", metavar="CARD", help="such as Ks Qd 8h 4c 2s")
        add_rules_option(parser)
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> str:
        rules = load_rules(options["rules"])
        cards = rules.parse_hand(" ".join(options["cards"]))
        advice, choices = advice_for(rules, cards), rules.raising.choices
        if options["json"]:
            answer = {"rule_set": rules.name, "cards": card_names(cards), **advice.as_json()}
            return json.dumps(answer, indent=2)
        text = (
            f"{as_label(rules.describe(cards).category)} ({' '.join(card_names(cards))}) "
            f"under {rules.name}: {as_label(choices[advice.best]).lower()}.\n\n"
        )
        rows = [(as_label(name), *_cells(advice, multiple)) for multiple, name in choices.items()]
        text += text_table([("Choice", "Value in Antes", "Cost"), *rows])
        for bet in rules.optional_bets:
            if forfeit := advice.forfeits[bet.key]:
                text += f"A fold also gives up {float(forfeit):g} {bet.label} stakes.\n"
        return text.rstrip()


def _cells(advice: Advice, multiple: int) -> tuple[str, str]:
    if multiple not in advice.values:
        return "not allowed", ""
    cost = "best" if multiple == advice.best else f"{float(advice.cost_of(multiple)):.6f}"
    return f"{float(advice.values[multiple]):+.6f}", cost
