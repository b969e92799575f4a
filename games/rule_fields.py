"""Reading the values of a rule set, in any of the ways that people write them."""

import re
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from games.cards import RANKS
from games.documents import NUMBER_WORDS, as_text, quoted, suggestion
from games.game import Game
from games.money import MAX_AMOUNT
from games.odds import parse_odds
from games.pay_tables import PayLine, PayTable
from games.ranking import Strength
from games.refusals import Invalid

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,39}")
_RANK_WORDS = {"ACE": "A", "KING": "K", "QUEEN": "Q", "JACK": "J", "TEN": "T", "10": "T"}
_Choice = TypeVar("_Choice", bound=StrEnum)


def by_known_key(
    written: object, keys: Collection[str], parent: str | None, optional: Collection[str] = ()
) -> dict[str, Any]:
    """Read a table that must have all of `keys` and may have any of `optional`.

    Keys may be written in any case, and with spaces or hyphens for `_`.
    """
    known = [*keys, *optional]
    if not isinstance(written, Mapping):
        raise fault(f"{parent or 'A rule set'} must be a table of: {', '.join(known)}.", parent)
    prefix = f"{parent}." if parent else ""
    values = {}
    for spelling, value in written.items():
        key = plain_word(spelling)
        if key not in known:
            shown = prefix + (key if re.fullmatch(r"\w{1,40}", key) else quoted(spelling))
            raise fault(f"{shown} is not a known key. {suggestion(key, known)}", shown)
        if key in values:
            raise fault(f"{prefix}{key} appears twice.", prefix + key)
        values[key] = value
    for key in keys:
        if key not in values:
            raise fault(f"{prefix}{key} is missing.", prefix + key)
    return values


def pay_table(values: Mapping[str, Any], key: str, lines: Mapping[str, Strength]) -> PayTable:
    odds = by_known_key(values[key], lines, parent=key)
    return tuple(
        PayLine(line, hand, parse_odds(odds[line], f"{key}.{line}")) for line, hand in lines.items()
    )


def cents(written: object, field: str, most: int = MAX_AMOUNT) -> int:
    """Read whole cents. A point or comma is refused, since 300.00 was not meant as cents."""
    text, most = as_text(written), min(most, MAX_AMOUNT)
    if not re.fullmatch(r"[0-9]{1,15}", text) or not 1 <= int(text) <= most:
        raise fault(
            f"{field} cannot be {quoted(written)}. Write whole cents, from 1 to {most}: "
            "30000 is 300.00.",
            field,
        )
    return int(text)


def name(values: Mapping[str, Any]) -> str:
    text = as_text(values["name"])
    if not _NAME.fullmatch(text):
        raise fault(
            f"name cannot be {quoted(values['name'])}. Use up to 40 letters (A to Z), digits, "
            "dots, hyphens and underscores, starting with a letter or digit.",
            "name",
        )
    return text


def qualifier(values: Mapping[str, Any], game: Game) -> str:
    """Read the dealer's qualifier: `a-k`, `KA` and `ace-king high or better` all give `AK`."""
    written, most = values["dealer_qualifies"], game.playing_size
    # The top ranks make a straight, so no high-card hand reaches them.
    words = {**_RANK_WORDS, "PAIR": RANKS[-most:]}
    ranks = re.sub(r"[\s,_-]|HIGH|OR.BETTER", "", as_text(written).upper())
    ranks = re.sub("|".join(words), lambda word: words[word[0]], ranks)
    if not 1 <= len(ranks) == len(set(ranks) & set(RANKS)) <= most:
        raise fault(
            f"dealer_qualifies cannot be {quoted(written)}. Name the lowest high cards that "
            f"qualify, as one to {NUMBER_WORDS[most]} different ranks such as "
            '"Q", "K" or "AK", or write "pair".',
            "dealer_qualifies",
        )
    return "".join(sorted(ranks, key=RANKS.index, reverse=True))


def choice(values: Mapping[str, Any], key: str, choices: type[_Choice]) -> _Choice:
    try:
        return choices(plain_word(values[key]))
    except ValueError:
        raise not_among(list(choices), key, values[key]) from None


def not_among(choices: Collection[str], key: str, written: object) -> Invalid:
    allowed = " or ".join(f'"{each}"' for each in choices)
    return fault(f"{key} cannot be {quoted(written)}. Write {allowed}.", key)


def plain_word(written: object) -> str:
    return re.sub(r"[\s_-]+", "_", as_text(written).lower())


def fault(detail: str, field: str | None = None) -> Invalid:
    return Invalid("invalid_rule_set", detail, field)
