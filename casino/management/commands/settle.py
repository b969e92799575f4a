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
from casino.management.input_lines import STANDARD_INPUT, read_lines
from casino.management.options import add_rules_option, load_rules, whole_number
from games.bets import ANTE, PLAY, SIDE_BETS, Staking
from games.cards import Cards, card_names, require_one_deck
from games.documents import NUMBER_WORDS, quoted, read_json, suggestion
from games.game import Deal, Rules, Stakes
from games.limits import require_fixed_stake, with_side_bets
from games.money import MAX_AMOUNT
from games.progressive import MeterShare, format_share
from games.refusals import Invalid
from games.registry import BETS, find_bet

SMALLEST_CHIP = 1
METER = "meter"
REQUIRED_FIELDS = ("player", "dealer", ANTE, PLAY)


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add_rules_option(parser)
        parser.add_argument(
            f"--{METER}",
            type=whole_number(0, MAX_AMOUNT),
            metavar="CENTS",
            help="what a progressive's meter shows, for lines that do not say",
        )
        parser.add_argument(
            "file",
            nargs="?",
            default=STANDARD_INPUT,
            metavar="FILE",
            help="default: standard input",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        settle = partial(_settle, load_rules(options["rules"]), options[METER])
        for answer in read_lines(options["file"], settle):
            self.stdout.write(json.dumps(answer))
            if options["file"] == STANDARD_INPUT:
                # The program at the other end may wait for this answer before it asks again.
                self.stdout.flush()


def _settle(rules: Rules, meter: int | None, line: str) -> dict[str, Any]:
    fields = _fields(rules, line)
    player, dealer = _hand(rules, fields, "player"), _hand(rules, fields, "dealer")
    require_one_deck({"the player": player, "the dealer": dealer})
    stakes = _stakes(rules, fields)
    if PLAY in stakes:
        rules.require_legal_play(stakes[ANTE], stakes[PLAY], player, SMALLEST_CHIP)
    outcomes = rules.resolve_hand(stakes, player, dealer, SMALLEST_CHIP)
    hits = rules.meter_shares(Deal(dealer, {1: player}), {1: stakes})
    meter = _amount(fields, METER) if METER in fields else meter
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


def _fields(rules: Rules, line: str) -> dict[str, Any]:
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
    known = dict.fromkeys(
        (*REQUIRED_FIELDS, *(bet.key for bet in rules.game_bets), SIDE_BETS, METER)
    )
    for name in fields:
        if name in BETS:
            find_bet(rules, name)
        elif any(bet.key == name for bet in rules.side_bets):
            raise Invalid("unknown_field", f'Write {name} inside "{SIDE_BETS}": {{...}}.', name)
        elif name not in known:
            raise Invalid(
                "unknown_field", f"{quoted(name)} is not a field. {suggestion(name, known)}"
            )
    for name in REQUIRED_FIELDS:
        if name not in fields:
            raise Invalid("missing_field", f"{name} is missing.", name)
    return fields


def _hand(rules: Rules, fields: dict[str, Any], name: str) -> Cards:
    written = fields[name]
    if not isinstance(written, str | list) or not all(isinstance(part, str) for part in written):
        size = rules.game.hand_size
        example = " ".join(("As", "Td", "9c", "5h", "2d")[:size])
        detail = f'{name} must be {NUMBER_WORDS[size]} cards, as in "{example}" or a list.'
        raise Invalid("unknown_card", detail, name)
    return rules.parse_hand(written, f"the {name}", name)


def _stakes(rules: Rules, fields: dict[str, Any]) -> Stakes:
    """A tied bet may be left out."""
    ante = _amount(fields, ANTE, least=1)
    for bet in rules.bets:
        if bet.staking is Staking.TIED and bet.key in fields and _amount(fields, bet.key) != ante:
            detail = f"{bet.key} must equal the ante of {ante}."
            raise Invalid(f"unequal_{bet.key}", detail, bet.key)
    own = {bet.key: _amount(fields, bet.key) for bet in rules.game_bets}
    return rules.stakes(with_side_bets(own, _side_stakes(rules, fields.get(SIDE_BETS, {}))))


def _side_stakes(rules: Rules, written: object) -> Stakes:
    if not isinstance(written, dict):
        detail = f'{SIDE_BETS} must be an object of stakes, as in {{"progressive": 100}}.'
        raise Invalid("invalid_field", detail, SIDE_BETS)
    for key in written:
        require_fixed_stake(find_bet(rules, key, SIDE_BETS), _amount(written, key))
    return written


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
