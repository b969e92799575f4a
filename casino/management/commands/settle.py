"""Say what hands pay, with no database.

Reads JSON Lines such as {"player": "2h 6h 9h Jh Kc", "dealer": "9c Td Js Qd 3s", "ante": 1000,
"play": 3000, "queens_up": 500} and writes one line for each. Amounts are in cents, and a play of 0
is a fold. The first faulty line ends the run.
"""

import json
from functools import partial
from typing import Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.management.input_lines import STANDARD_INPUT, read_lines
from casino.management.options import add_rules_option, load_rules
from games.bets import Stakes, require_legal_play
from games.cards import Cards, card_names, parse_hand, require_one_deck
from games.documents import quoted, read_json, suggestion
from games.hands import category_of, strength
from games.money import MAX_AMOUNT
from games.refusals import Invalid
from games.resolution import resolve
from games.rules import Rules

SMALLEST_CHIP = 1
REQUIRED_FIELDS = ("player", "dealer", "ante", "play")
FIELDS = (*REQUIRED_FIELDS, "super_bonus", "queens_up")


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add_rules_option(parser)
        parser.add_argument(
            "file",
            nargs="?",
            default=STANDARD_INPUT,
            metavar="FILE",
            help="default: standard input",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        for answer in read_lines(options["file"], partial(_settle, load_rules(options["rules"]))):
            self.stdout.write(json.dumps(answer))
            if options["file"] == STANDARD_INPUT:
                # The program at the other end may wait for this answer before it asks again.
                self.stdout.flush()


def _settle(rules: Rules, line: str) -> dict[str, Any]:
    fields = _fields(line)
    player, dealer = _hand(fields, "player"), _hand(fields, "dealer")
    require_one_deck({"the player": player, "the dealer": dealer})
    player_hand, dealer_hand = strength(player), strength(dealer)
    stakes = _stakes(fields)
    if stakes.play:
        require_legal_play(rules, stakes.ante, stakes.play, player_hand, SMALLEST_CHIP)
    outcomes = resolve(rules, stakes, player_hand, dealer_hand, SMALLEST_CHIP)
    return {
        "player": {"cards": card_names(player), "category": category_of(player_hand).key},
        "dealer": {
            "cards": card_names(dealer),
            "category": category_of(dealer_hand).key,
            "qualifies": dealer_hand >= rules.qualifier,
        },
        "action": "play" if stakes.play else "fold",
        "bets": {bet: outcome._asdict() for bet, outcome in outcomes.items()},
        "net": sum(outcome.net for outcome in outcomes.values()),
    }


def _fields(line: str) -> dict[str, Any]:
    try:
        fields = read_json(line)
    except json.JSONDecodeError as error:
        raise Invalid(
            "malformed_json",
            f"This is not JSON ({error.msg}, column {error.colno}). Write one object on each line.",
        ) from None
    except ValueError as error:
        raise Invalid("malformed_json", f"This cannot be read: {error}.") from None
    if not isinstance(fields, dict):
        raise Invalid("malformed_json", "Write one JSON object on each line.")
    for name in fields:
        if name not in FIELDS:
            raise Invalid(
                "unknown_field", f"{quoted(name)} is not a field. {suggestion(name, FIELDS)}"
            )
    for name in REQUIRED_FIELDS:
        if name not in fields:
            raise Invalid("missing_field", f"{name} is missing.", name)
    return fields


def _hand(fields: dict[str, Any], name: str) -> Cards:
    written = fields[name]
    if not isinstance(written, str | list) or not all(isinstance(part, str) for part in written):
        raise Invalid(
            "unknown_card", f'{name} must be five cards, as in "As Td 9c 5h 2d" or a list.', name
        )
    return parse_hand(written, f"the {name}", name)


def _stakes(fields: dict[str, Any]) -> Stakes:
    ante = _amount(fields, "ante", least=1)
    if "super_bonus" in fields and _amount(fields, "super_bonus") != ante:
        raise Invalid(
            "unequal_super_bonus", f"super_bonus must equal the ante of {ante}.", "super_bonus"
        )
    return Stakes(ante, queens_up=_amount(fields, "queens_up"), play=_amount(fields, "play"))


def _amount(fields: dict[str, Any], name: str, least: int = 0) -> int:
    amount = fields.get(name, 0)
    if type(amount) is not int or not least <= amount <= MAX_AMOUNT:
        raise Invalid(
            "invalid_amount",
            f"{name} must be a whole number of cents from {least} to {MAX_AMOUNT}, "
            f"not {quoted(amount)}.",
            name,
        )
    return amount
