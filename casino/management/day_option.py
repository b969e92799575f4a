"""A gaming day on the command line."""

from argparse import ArgumentTypeError
from contextlib import suppress
from datetime import date

from games.documents import quoted


def gaming_day(text: str) -> date:
    with suppress(ValueError):
        if 2000 <= (day := date.fromisoformat(text)).year < 2200:
            return day
    raise ArgumentTypeError(f"{quoted(text)} is not a day from 2000 to 2199, as YYYY-MM-DD")
