"""Stakes in stored rows, which have a column for some of Crazy 4's bets and JSON for all others.

Old rows are never rewritten, so a Crazy 4 row with no side bet of its own is laid out as in 1.0.0.
"""

from games.bets import ANTE, PLAY
from games.game import Stakes

_QUEENS_UP, _SUPER_BONUS = "queens_up", "super_bonus"

TOTAL_COLUMNS = (ANTE, _QUEENS_UP, "other_stakes")
HAND_COLUMNS = (*TOTAL_COLUMNS, PLAY)


def to_total(stakes: Stakes) -> tuple[int, int, dict[str, int]]:
    others = {bet: stake for bet, stake in stakes.items() if stake and bet not in HAND_COLUMNS}
    return stakes[ANTE], stakes.get(_QUEENS_UP, 0), others


def from_total(ante: int, queens_up: int, others: Stakes) -> dict[str, int]:
    return {ANTE: ante, **others, _QUEENS_UP: queens_up} if queens_up else {ANTE: ante, **others}


def to_hand(stakes: Stakes) -> tuple[int, int, dict[str, int] | None]:
    """A hand's Ante, Queens Up and other stakes, without the Play bet.

    The others are None if they are just the Super Bonus, as in every row of 1.0.0.
    """
    ante, queens_up, others = to_total(stakes)
    return ante, queens_up, None if others == {_SUPER_BONUS: ante} else others


def from_hand(ante: int, queens_up: int, others: Stakes | None, play: int | None) -> dict[str, int]:
    opening = from_total(ante, queens_up, {_SUPER_BONUS: ante} if others is None else others)
    return {ANTE: ante, PLAY: play, **opening} if play else opening
