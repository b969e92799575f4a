"""Opening, rolling, suspending and closing a table, and assigning its dealer."""

from collections.abc import Callable, Sequence

from accounting.chips import ChipCount
from casino.api.answers.tables import TableAnswer, table_answer
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.shapes import (
    Answer,
    Body,
    Cosigned,
    Label,
    Username,
    WithChips,
    example,
    example_cosigner,
)
from casino.staff.rights import Right
from casino.staff.roster import find_member
from casino.tables import shifts
from casino.tables.counting import find_shift
from casino.tables.signers import Signers
from casino.tables.state import LockedTable

routes = Routes("Shifts")


class TrayCountRequest(WithChips, Cosigned):
    """The caller and the co-signer are a dealer and a supervisor, in either order."""

    model_config = example(
        chips=[{"denomination": 500, "count": 400}, {"denomination": 2500, "count": 720}],
        cosigner=example_cosigner(),
    )


class ShiftNaming(Body):
    model_config = example(shift_name="swing")

    shift_name: Label


class NamedShift(Answer):
    table: str
    shift: int
    shift_name: str


class Assignment(Body):
    model_config = example(dealer="dana")

    dealer: Username | None


@routes.post("tables/{table}/open", Right.CO_SIGN_AT_TABLE)
def open_table(call: Call, table: str, body: TrayCountRequest) -> TableAnswer:
    """Count the opener and open the table.

    The dealer who signs is assigned to it.
    """
    return _with_count(shifts.open_table, call, table, body)


@routes.post("tables/{table}/roll-shift", Right.CO_SIGN_AT_TABLE)
def roll_shift(call: Call, table: str, body: TrayCountRequest) -> TableAnswer:
    """Close one shift and open the next with one count."""
    return _with_count(shifts.roll_shift, call, table, body)


@routes.post("tables/{table}/close", Right.CO_SIGN_AT_TABLE)
def close_table(call: Call, table: str, body: TrayCountRequest) -> TableAnswer:
    """Count the closer and close the table."""
    return _with_count(shifts.close_table, call, table, body)


@routes.post("tables/{table}/suspend", Right.SUPERVISE)
def suspend_table(call: Call, table: str) -> TableAnswer:
    """Stop play after the current round."""
    with call.at_table(table) as locked:
        shifts.suspend(locked)
    return table_answer(call, locked)


@routes.post("tables/{table}/resume", Right.SUPERVISE)
def resume_table(call: Call, table: str) -> TableAnswer:
    """Let play go on at a suspended table."""
    with call.at_table(table) as locked:
        shifts.resume(locked)
    return table_answer(call, locked)


@routes.post("tables/{table}/dealer", Right.SUPERVISE)
def assign_dealer(call: Call, table: str, body: Assignment) -> TableAnswer:
    """Assign or relieve the dealer."""
    with call.at_table(table) as locked:
        shifts.assign_dealer(locked, find_member(body.dealer, "dealer") if body.dealer else None)
    return table_answer(call, locked)


@routes.post("tables/{table}/shifts/{shift}/name", Right.SUPERVISE)
def name_shift(call: Call, table: str, shift: int, body: ShiftNaming) -> NamedShift:
    """Name a shift, in place of any name that the clock gave it, while its day is open."""
    with call.at_table(table) as locked:
        name = shifts.name_shift(locked, find_shift(locked, shift), body.shift_name)
    return NamedShift(table=table, shift=shift, shift_name=name)


def _with_count(
    step: Callable[[LockedTable, Sequence[ChipCount], Signers], None],
    call: Call,
    table: str,
    body: TrayCountRequest,
) -> TableAnswer:
    with call.at_table(table) as locked:
        step(locked, body.counted(), call.signers)
    return table_answer(call, locked)
