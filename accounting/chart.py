"""The numbers that the house's general ledger gives to the journal's accounts.

A change holds for every gaming day that is not yet closed. A closed day keeps the numbers that
it closed with, because its journal has been posted.
"""

from datetime import date
from functools import cache
from typing import NamedTuple

from accounting import gaming_days, locks
from accounting.models import ChartLine, Shift
from accounting.pits import FloorPlan
from games.registry import DEFAULT_GAME

GL_NUMBER_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9 ./:_-]{0,39}$"


class Scope(NamedTuple):
    """What a line of the chart is for: an account, perhaps only at one game or in one pit."""

    account: str
    game: str | None = None
    pit: str | None = None

    def __str__(self) -> str:
        narrowed = (self.game and f" at {self.game}", self.pit and f" in {self.pit}")
        return "".join(filter(None, (self.account, *narrowed)))


class GlAccount(NamedTuple):
    number: str
    name: str | None = None


Chart = dict[Scope, GlAccount]


class ChartHistory:
    """Every chart that there has been."""

    def __init__(self) -> None:
        self._lines = list(ChartLine.objects.order_by("id"))

    def on(self, gaming_day: date = date.max) -> Chart:
        """The chart in force on a gaming day, or by default today's."""
        latest = {
            Scope(line.account, line.game, line.pit): line
            for line in self._lines
            if line.after_day is None or line.after_day < gaming_day
        }
        return {
            scope: GlAccount(line.gl_number, line.gl_name)
            for scope, line in latest.items()
            if line.gl_number
        }


class Numbering:
    """Finds the number for each posting of one journal."""

    def __init__(self, *, present_chart: bool = False) -> None:
        """With `present_chart`, closed days are numbered as open ones are."""
        history, self._plan = ChartHistory(), FloorPlan()
        self._chart_on = cache(lambda day: history.on(date.max if present_chart else day))
        self._has_games = cache(lambda day: any(scope.game for scope in self._chart_on(day)))
        self._games = cache(_game_of)

    def find(self, account: str, table: str, day: date, shift: int | None) -> GlAccount | None:
        """The number from the most specific line that fits. A game's line beats a pit's."""
        chart, pit = self._chart_on(day), self._plan.pit_of(table, day)
        game = self._games(table, day, shift) if self._has_games(day) else None
        fitting = (Scope(account, g, p) for g in (game, None) for p in (pit, None))
        return next((chart[scope] for scope in fitting if scope in chart), None)


def set_line(scope: Scope, mapped: GlAccount | None) -> bool:
    """Map a scope to a number, or unmap it with None. Call it in a transaction.

    Returns whether anything changed.
    """
    # Closing a day takes this lock too, so that no change can slip in behind a close.
    locks.take(locks.Lock.CHART)
    if ChartHistory().on().get(scope) == mapped:
        return False
    closed = gaming_days.last_closed()
    ChartLine.objects.create(
        after_day=None if closed == date.min else closed,
        **scope._asdict(),
        gl_number=mapped.number if mapped else None,
        gl_name=mapped.name if mapped else None,
    )
    return True


def _game_of(table: str, day: date, shift: int | None) -> str | None:
    """The game that a posting belongs to, or None for a jackpot's.

    A posting made outside that day's shifts takes the game of the table's latest shift.
    """
    shifts = Shift.objects.filter(tray__code=table, gaming_day__lte=day)
    found = shifts.filter(pk=shift, gaming_day=day).first() if shift else None
    found = found or shifts.order_by("number").last()
    # Release 1.0.0 had one game, and did not note it.
    return (found.game or DEFAULT_GAME.key) if found else None
