"""The ways in which a hand, and each bet on it, can end."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Showdown(IntEnum):
    DEALER_DOES_NOT_QUALIFY = 0
    PLAYER_HIGHER = 1
    TIE = 2
    DEALER_HIGHER = 3


class Result(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"

    @staticmethod
    def of(net: int) -> "Result":
        if net == 0:
            return Result.PUSH
        return Result.WIN if net > 0 else Result.LOSE


class Outcome(NamedTuple):
    stake: int
    result: Result
    net: int
    """The player's gain from the tray: all that comes back to the stack, less the stake."""
    reason: str

    @property
    def returned(self) -> int:
        """How much of the stake goes back. A bonus on top of a losing bet may save a part of it.

        A progressive's net is its award less its stake, so this plus the net is exactly the award.
        """
        return self.stake + min(self.net, 0)


Outcomes = dict[str, Outcome]
"""One seat's outcomes, by bet key. A bet that was not made is left out."""
