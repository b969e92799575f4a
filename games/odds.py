"""Odds "to one", as exact fractions."""

import re
from fractions import Fraction

from games.refusals import Invalid

MAX_ODDS = 100_000
MAX_DENOMINATOR = 100

_NUMBER = r"(\d{1,9}(?:\.\d{1,9})?)"
_WRITTEN = re.compile(rf"{_NUMBER}(?:[\s-]*(:|/|to|for)[\s-]*{_NUMBER})?", re.IGNORECASE)


def parse_odds(written: object, field: str) -> Fraction:
    """Read 1.5, "3:2", "3/2" or "3 to 2". "3 for 1" counts the stake, so it is 2 to 1."""
    match = _WRITTEN.fullmatch(str(written).strip())
    if match is None or (match[3] and Fraction(match[3]) == 0):
        raise Invalid(
            "invalid_odds",
            f'{field}: {str(written)[:40]!r} is not odds. Write a number, "3:2" or "3 to 2".',
            field,
        )
    odds = Fraction(match[1]) / Fraction(match[3] or 1)
    if (match[2] or "").lower() == "for":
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
