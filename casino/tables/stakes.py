"""Moving stakes between a stack and escrow, and saying which seat a refusal is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from accounting.ledger import ESCROW
from accounting.models import Transfer
from casino.tables.models import Round
from casino.tables.state import LockedTable
from games.refusals import Refusal


def take_stake(locked: LockedTable, round_: Round, seat: int, amount: int) -> None:
    locked.book.move(
        Transfer.Kind.STAKE,
        amount,
        locked.purse(seat),
        ESCROW,
        round_number=round_.number,
        seat=seat,
    )


def return_stake(locked: LockedTable, round_: Round, seat: int, amount: int) -> None:
    locked.book.move(
        Transfer.Kind.STAKE_RETURNED,
        amount,
        ESCROW,
        locked.purse(seat),
        round_number=round_.number,
        seat=seat,
    )


@contextmanager
def about_seat(seat: int, item: str) -> Iterator[None]:
    """Point a refusal at one `item` of a request's list, such as `wagers.2`."""
    try:
        yield
    except Refusal as refusal:
        detail = refusal.detail if refusal.field == "seat" else f"Seat {seat}: {refusal.detail}"
        raise type(refusal)(refusal.code, detail, f"{item}.{refusal.field}") from None
