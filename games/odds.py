"""Odds "to one", as exact fractions."""

import re
from fractions import Fraction

from games.documents import as_text, quoted
from games.refusals import Invalid

MAX_ODDS = 100_000
MAX_DENOMINATOR = 100

_NUMBER = r"([0-9]{1,9}(?:\.[0-9]{1,9})?)"
_SEPARATOR = r"\s*([:/-]|to|for|-to-|-for-)\s*"
_WRITTEN = re.compile(rf"{_NUMBER}(?:{_SEPARATOR}{_NUMBER})?")
_EVEN_MONEY = ("even money", "evens", "even")


def parse_odds(written: object, field: str) -> Fraction:
    """Read 1.5, "3:2", "3/2" or "3 to 2". "3 for 1" counts the stake, so it is 2 to 1."""
    text = as_text(written).lower()
    match = _WRITTEN.fullmatch("1" if text in _EVEN_MONEY else text)
    if match is None or (match[3] and Fraction(match[3]) == 0):
        raise Invalid(
            "invalid_odds",
            f"{field}: {quoted(written)} is not odds. "
            'Write a number such as 1000 or 1.5, or "3:2" or "3 to 2".',
            field,
        )
    odds = Fraction(match[1]) / Fraction(match[3] or 1)
    if "for" in (match[2] or ""):
        odds -= 1
    if not 0 < odds <= MAX_ODDS or odds.denominator > MAX_DENOMINATOR:
        raise Invalid(
            "invalid_odds",
            f"{field}: odds must be above 0 and at most {MAX_ODDS:,} to 1, "
            f"over a stake of at most {MAX_DENOMINATOR}.",
            field,
        )
    return odds


def format_odds(odds: Fraction) -> str:
    return f"{odds.numerator}:{odds.denominator}"


def winnings(stake: int, odds: Fraction, smallest_chip: int) -> int:
    """What a winning stake is paid, rounded up to a whole chip."""
    return -(-stake * odds.numerator // (odds.denominator * smallest_chip)) * smallest_chip
