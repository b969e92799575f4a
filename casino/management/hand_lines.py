"""Reading one hand from a line of JSON, for `casino settle` and `casino surveil`."""

import json
from collections.abc import Iterable
from typing import Any

from games.bets import ANTE, PLAY, SIDE_BETS, Staking
from games.cards import Cards
from games.documents import NUMBER_WORDS, quoted, read_json, suggestion
from games.game import Rules, Stakes
from games.limits import require_fixed_stake, with_side_bets
from games.money import MAX_AMOUNT
from games.refusals import Invalid
from games.registry import BETS, find_bet

SMALLEST_CHIP = 1
METER = "meter"
REQUIRED_FIELDS = ("player", "dealer", ANTE, PLAY)


def read_fields(rules: Rules, line: str, also: Iterable[str] = ()) -> dict[str, Any]:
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
        (*REQUIRED_FIELDS, *(bet.key for bet in rules.game_bets), SIDE_BETS, METER, *also)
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


def read_hand(rules: Rules, fields: dict[str, Any], name: str) -> Cards:
    written = fields[name]
    if not isinstance(written, str | list) or not all(isinstance(part, str) for part in written):
        size = rules.game.hand_size
        example = " ".join(("As", "Td", "9c", "5h", "2d")[:size])
        detail = f'{name} must be {NUMBER_WORDS[size]} cards, as in "{example}" or a list.'
        raise Invalid("unknown_card", detail, name)
    return rules.parse_hand(written, f"the {name}", name)


def read_stakes(rules: Rules, fields: dict[str, Any]) -> Stakes:
    """Read a line's stakes. A bet that must equal the Ante may be left out."""
    ante = read_amount(fields, ANTE, least=1)
    for bet in rules.bets:
        if (
            bet.staking is Staking.TIED
            and bet.key in fields
            and read_amount(fields, bet.key) != ante
        ):
            detail = f"{bet.key} must equal the ante of {ante}."
            raise Invalid(f"unequal_{bet.key}", detail, bet.key)
    own = {bet.key: read_amount(fields, bet.key) for bet in rules.game_bets}
    return rules.stakes(with_side_bets(own, _side_stakes(rules, fields.get(SIDE_BETS, {}))))


def _side_stakes(rules: Rules, written: object) -> Stakes:
    if not isinstance(written, dict):
        detail = f'{SIDE_BETS} must be an object of stakes, as in {{"progressive": 100}}.'
        raise Invalid("invalid_field", detail, SIDE_BETS)
    for key in written:
        require_fixed_stake(find_bet(rules, key, SIDE_BETS), read_amount(written, key))
    return written


def read_amount(fields: dict[str, Any], name: str, least: int = 0) -> int:
    amount = fields.get(name, 0)
    if type(amount) is not int or not least <= amount <= MAX_AMOUNT:
        raise Invalid(
            "invalid_amount",
            f"{name} must be a whole number of cents from {least} to {MAX_AMOUNT}, "
            f"not {quoted(amount)}.",
            name,
        )
    return amount
