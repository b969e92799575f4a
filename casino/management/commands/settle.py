"""Say what hands pay, with no database.

Reads JSON Lines such as {"player": "2h 6h 9h Jh Kc", "dealer": "9c Td Js Qd 3s", "ante": 1000,
"play": 3000} and writes one line for each. A game's side bet goes under its own key, and a rule
set's under "side_bets". Amounts are in cents, and a play of 0 is a fold. The first faulty line ends
the run.
"""

import json
from functools import partial
from typing import Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.management.hand_lines import (
    METER,
    SMALLEST_CHIP,
    read_amount,
    read_fields,
    read_hand,
    read_stakes,
)
from casino.management.input_lines import STANDARD_INPUT, add_file_argument, read_lines
from casino.management.options import add_rules_option, load_rules, whole_number
from games.bets import ANTE, PLAY
from games.cards import card_names, require_one_deck
from games.game import Deal, Rules
from games.money import MAX_AMOUNT
from games.progressive import MeterShare, format_share


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add_rules_option(parser)
        parser.add_argument(
            f"--{METER}",
            type=whole_number(0, MAX_AMOUNT),
            metavar="CENTS",
            help="what a progressive's meter shows, for lines that do not say",
        )
        add_file_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        settle = partial(_settle, load_rules(options["rules"]), options[METER])
        for answer in read_lines(options["file"], settle):
            self.stdout.write(json.dumps(answer))
            if options["file"] == STANDARD_INPUT:
                # The program at the other end may wait for this answer before it asks again.
                self.stdout.flush()


def _settle(rules: Rules, meter: int | None, line: str) -> dict[str, Any]:
    fields = read_fields(rules, line)
    player, dealer = read_hand(rules, fields, "player"), read_hand(rules, fields, "dealer")
    require_one_deck({"the player": player, "the dealer": dealer})
    stakes = read_stakes(rules, fields)
    if PLAY in stakes:
        rules.require_legal_play(stakes[ANTE], stakes[PLAY], player, SMALLEST_CHIP)
    outcomes = rules.resolve_hand(stakes, player, dealer, SMALLEST_CHIP)
    hits = rules.meter_shares(Deal(dealer, {1: player}), {1: stakes})
    meter = read_amount(fields, METER) if METER in fields else meter
    _, category, qualifies = rules.describe(dealer)
    return {
        "player": {"cards": card_names(player), "category": rules.describe(player).category},
        "dealer": {"cards": card_names(dealer), "category": category, "qualifies": qualifies},
        "action": "play" if PLAY in stakes else "fold",
        "bets": {bet: outcome._asdict() for bet, outcome in outcomes.items()},
        "net": sum(outcome.net for outcome in outcomes.values()),
        **({"meter_share": _hit(hits[0], meter)} if hits else {}),
    }


def _hit(hit: MeterShare, meter: int | None) -> dict[str, Any]:
    amount = None if meter is None else hit.of(meter)
    return {"bet": hit.bet, "line": hit.line, "share": format_share(hit.share), "amount": amount}
