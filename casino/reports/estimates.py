"""What a rated player's play is taken to be worth: average bet x decisions x edge."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

from casino.tables.models import RatingNote

_MICROSECOND = timedelta(microseconds=1)
_HOUR = timedelta(hours=1)
_BASIS_POINTS = 10_000


class Estimate(NamedTuple):
    """Estimated play, unrounded so that it adds up the same however the time is divided."""

    hours: Fraction = Fraction(0)
    decisions: Fraction = Fraction(0)
    wagered: Fraction = Fraction(0)
    theoretical_win: Fraction = Fraction(0)
    last_bet: int | None = None


def estimate(notes: Sequence[RatingNote], start: datetime, end: datetime) -> Estimate:
    """Estimate the play in the part of one stay that lies between these moments."""
    parts = []
    for place, note in enumerate(notes, 1):
        # A later note takes over from when it says, which may be before this one began.
        ends = (end, note.until or end, *(later.since for later in notes[place:]))
        played = min(ends) - max(start, note.since)
        if note.average_bet and played >= timedelta(0):
            hours = Fraction(played // _MICROSECOND, _HOUR // _MICROSECOND)
            decisions = hours * note.decisions_per_hour
            wagered = decisions * note.average_bet
            worth = wagered * note.edge_basis_points / _BASIS_POINTS
            parts.append(Estimate(hours, decisions, wagered, worth, note.average_bet))
    return total(parts)


def total(parts: Iterable[Estimate]) -> Estimate:
    whole = Estimate()
    for part in parts:
        whole = Estimate(
            whole.hours + part.hours,
            whole.decisions + part.decisions,
            whole.wagered + part.wagered,
            whole.theoretical_win + part.theoretical_win,
            part.last_bet or whole.last_bet,
        )
    return whole
