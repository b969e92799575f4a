"""The paper that a table keeps while the system is away, and entering it afterwards."""

from http import HTTPStatus
from typing import Annotated

from django.http import HttpResponse
from pydantic import Field

from casino.api.answers.amendments import LateEntry, late_entry
from casino.api.answers.players import WithPlayer
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.printing import printable_paper_record
from casino.api.shapes import Amount, Cosigned, Moment, Money, Name, Number, PlaceNumber, WithChips
from casino.staff.rights import Right
from casino.tables import paper_records
from casino.tables.paper_lines import Happening, Line
from casino.tables.state import find_table

routes = Routes("Amendments")


class WrittenLine(WithPlayer):
    """A line of a paper record. Only `sat` names a player: others mean whoever was in the seat."""

    at: Moment = Field(description="When it happened.")
    what: Happening
    seat: PlaceNumber
    buy_in: Amount = Field(0, description="Cash.")

    def read(self) -> Line:
        known = self.known_player()
        player = known.pk if known else None
        return Line(self.at, self.what, self.seat, self.buy_in, player, self.description)


WrittenLines = Annotated[list[WrittenLine], Field(max_length=200)]


class WrittenRecord(WithChips, Cosigned):
    """`chips` is the tray as it was counted when the system came back, at `counted_at`."""

    reference: Name = Field(description="What the sheet is marked with.")
    lines: WrittenLines
    counted_at: Moment
    shift: Number | None = Field(None, description="Only for a shift that began on paper.")


class PaperRecordAnswer(LateEntry):
    reference: str
    unrecorded_win: Money = Field(description="The count, less what the tray should have held.")


@routes.get("tables/{table}/paper-records/form", Right.VIEW_TABLE, produces=("text/html",))
def print_paper_record(call: Call, table: str) -> HttpResponse:
    """Get the blank form to keep at a table."""
    return printable_paper_record(find_table(table).code)


@routes.post(
    "tables/{table}/paper-records", Right.SUPERVISE, status=HTTPStatus.CREATED, key=Key.REQUIRED
)
def enter_paper_record(call: Call, table: str, body: WrittenRecord) -> PaperRecordAnswer:
    """Enter what a table wrote down while the system was away.

    Enter its paper slips first. Cash goes to each person's log for the day on which it was paid.
    """
    with call.at_table(table) as locked:
        logged = paper_records.enter(
            locked,
            body.reference,
            [line.read() for line in body.lines],
            counted_at=body.counted_at,
            chips=body.counted(),
            signers=call.signers,
            shift_number=body.shift,
        )
    return PaperRecordAnswer.model_validate(late_entry(logged) | logged.data["record"])
