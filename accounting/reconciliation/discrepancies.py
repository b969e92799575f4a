"""A place where two records disagree."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from games.money import format_amount

Key = TypeVar("Key")


class Check(StrEnum):
    EVENT_LOG = "event_log"
    """The chain is broken, or a round cannot be replayed from it."""
    ROUND_RECORD = "round_record"
    """A round's stored terms, status, seed, cards or hands differ from the log."""
    SHIFT_RECORD = "shift_record"
    """A stored count, slip, mispay or correction differs from the log."""
    SETTLEMENT = "settlement"
    """A stored settlement differs from the replay."""
    LEDGER = "ledger"
    """The transfers differ from the settlements, adjustments, slips or log."""
    TOTALS = "totals"
    """The report totals differ from the settlements."""
    BALANCE = "balance"
    """An account's balance differs from its transfers."""
    METER = "meter"
    """A jackpot's meter, a hit or a hand pay differs from what the logs come to."""
    OPENER = "opener"
    """An opener differs from the last closer."""
    DROP = "drop"
    """The counted drop differs from the buy-ins."""
    COUNTED_WIN = "counted_win"
    """The counted win differs from the bets, by more than the drop accounts for."""


class Discrepancy(NamedTuple):
    """Two records that disagree. Every field but `detail` identifies it from run to run."""

    kind: Check
    table: str
    detail: str
    amount: int = 0
    shift: int | None = None
    round_number: int | None = None
    seat: int | None = None
    bet_type: str | None = None
    subject: str = ""
    """Separates discrepancies of one kind in one place. Rewording it makes a new finding."""


def differences(
    expected: Mapping[Key, int], found: Mapping[Key, int]
) -> Iterator[tuple[Key, int, int]]:
    """Each key with its expected and found amounts, where those differ. Missing counts as 0."""
    if expected == found:
        return
    for key in {**expected, **found}:
        if expected.get(key, 0) != found.get(key, 0):
            yield key, expected.get(key, 0), found.get(key, 0)


def versus(found_label: str, found: int, expected_label: str, expected: int) -> str:
    return f"{found_label} {format_amount(found)}, but {expected_label} {format_amount(expected)}."
