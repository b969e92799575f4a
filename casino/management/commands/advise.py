"""Give the exact value of folding, playing 1x and playing 3x with five cards."""

import json
from typing import Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.management.options import add_rules_option, load_rules
from casino.management.text_tables import as_label, text_table
from casino.par_sheets import hand_values
from games.analysis.advice import CHOICES, HandValues
from games.cards import card_names, parse_hand
from games.hands import category_of
from games.rules import MAX_PLAY_MULTIPLE


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("cards", nargs="+", metavar="CARD", help="such as Ks Qd 8h 4c 2s")
        add_rules_option(parser)
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> str:
        cards = parse_hand(" ".join(options["cards"]))
        rules = load_rules(options["rules"])
        values = hand_values(rules, cards)
        if options["json"]:
            answer = {"rule_set": rules.name, "cards": card_names(cards), **values.as_json()}
            return json.dumps(answer, indent=2)
        text = (
            f"{as_label(category_of(values.hand).key)} ({' '.join(card_names(cards))}) "
            f"under {rules.name}: {as_label(CHOICES[values.best]).lower()}.\n\n"
        )
        rows = [_row(values, multiple) for multiple in CHOICES]
        text += text_table([("Choice", "Value in Antes", "Cost"), *rows])
        if values.queens_up_forfeit:
            text += f"A fold also gives up {float(values.queens_up_forfeit):g} Queens Up stakes."
        return text.rstrip()


def _row(values: HandValues, multiple: int) -> tuple[str, str, str]:
    choice = as_label(CHOICES[multiple])
    if multiple == MAX_PLAY_MULTIPLE and values.play_3x is None:
        return choice, "not allowed", ""
    cost = "best" if multiple == values.best else f"{float(values.cost_of(multiple)):.6f}"
    return choice, f"{float(values.value_of(multiple)):+.6f}", cost
