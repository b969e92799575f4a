"""The count room. Nothing here shows a counter an amount that they did not just send."""

from datetime import date, datetime
from typing import Literal

from pydantic import Field

from accounting.drop import BoxStatus, box_status
from accounting.models import DropCount, Shift
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import (
    Amount,
    Answer,
    Body,
    Cosigned,
    Encoding,
    GamingDay,
    Money,
    Note,
    Query,
    TableCode,
    example,
    example_cosigner,
)
from casino.core.spreadsheets.reading import DateOrder
from casino.staff.rights import Right
from casino.tables import count_import, counting
from casino.tables.count_files import CountFile, read_counts

routes = Routes("Count room")


class CountRequest(Body):
    model_config = example(amount=800000)

    amount: Amount


class Recount(Cosigned):
    """The co-signer is an auditor or a manager."""

    model_config = example(
        amount=800000,
        reason="Two bills were stuck together",
        cosigner=example_cosigner("ada"),
    )

    amount: Amount
    reason: Note


class CountAnswer(Answer):
    kind: DropCount.Kind
    counted_by: str
    counted_at: datetime
    amount: Money | None = Field(description="Null for counters, and until both counts are in.")


class DropBox(Answer):
    table: str
    shift: int
    gaming_day: date
    closed_at: datetime | None
    status: BoxStatus
    counts: list[CountAnswer]
    event: int | None = Field(
        None, description="The event to amend, once the drop is agreed. Null in an import."
    )


class BoxFilter(Paged):
    table: TableCode | None = None
    gaming_day: GamingDay | None = None
    uncounted: bool = Field(False, description="Only boxes that are off the table and not agreed.")


class CountFileOptions(Query):
    preview: bool = Field(False, description="Show how the file reads, and change nothing.")
    date_order: DateOrder | None = Field(None, description="For dates such as 02/03/2026.")
    decimal_mark: Literal[".", ","] | None = Field(None, description="For amounts such as 1.250.")
    encoding: Encoding | None = None


class ImportedBox(DropBox):
    row: int = Field(description="Its row in the file.")
    amount_read: Money | None = Field(description="What the file says. Only in a preview.")


class CountFileColumn(Answer):
    letter: str
    heading: str
    read_as: str | None = Field(description="Null if the column is ignored.")


class CountImport(Page[ImportedBox]):
    """In a preview, each box's status and counts are as they stand without this file."""

    preview: bool
    columns: list[CountFileColumn]
    warnings: list[str] = Field(description="What may be money, and was not counted.")
    encoding: str | None = Field(description="What the text was read as. Null for a workbook.")


@routes.get("drop-boxes", Right.VIEW_DROP_BOXES)
def list_drop_boxes(call: Call, query: BoxFilter) -> Page[DropBox]:
    """List drop boxes, one for each shift, newest first."""
    shifts = Shift.objects.filter(**given(tray__code=query.table, gaming_day=query.gaming_day))
    if query.uncounted:
        shifts = shifts.filter(closed_at__isnull=False, drop=None)
    rows, following = page_of(
        call, query, shifts.select_related("tray").prefetch_related("drop_counts"), "-id"
    )
    return Page(results=_with_events(call, rows), next=following)


@routes.post("tables/{table}/shifts/{shift}/drop-counts", Right.COUNT_DROP)
def count_drop(call: Call, table: str, shift: int, body: CountRequest) -> DropBox:
    """Enter a blind count of a drop box."""
    with call.at_table(table) as locked:
        counted = counting.count(locked, shift, body.amount)
    return _with_events(call, [counted])[0]


def _read_counts(call: Call, content: bytes, query: CountFileOptions) -> CountFile:
    return read_counts(
        content,
        date_order=query.date_order,
        decimal_mark=query.decimal_mark,
        encoding=query.encoding,
    )


@routes.post("drop-counts/import", Right.COUNT_DROP, reads=_read_counts)
def import_drop_counts(call: Call, upload: CountFile, query: CountFileOptions) -> CountImport:
    """Import your blind counts from a CSV or XLSX file.

    The body is the file. A row names a `table`, a `shift` or `gaming day`, and an `amount`
    (not in cents), `cash` and `coins`, or bills under headings such as `$20`. One refused row
    refuses the file.
    """
    take = count_import.preview_counts if query.preview else count_import.import_counts
    shifts = take(upload, by=call.actor, now=call.now)
    return CountImport(
        results=[
            ImportedBox(
                **dict(drop_box(call, shift)),
                row=box.row.number,
                amount_read=box.amount if query.preview else None,
            )
            for box, shift in zip(upload.boxes, shifts, strict=True)
        ],
        preview=query.preview,
        columns=[CountFileColumn.model_validate(column) for column in upload.columns],
        warnings=upload.warnings,
        encoding=upload.encoding,
    )


@routes.post("tables/{table}/shifts/{shift}/recount", Right.COUNT_DROP)
def recount_drop(call: Call, table: str, shift: int, body: Recount) -> DropBox:
    """Settle two counts that differ."""
    with call.at_table(table) as locked:
        return drop_box(
            call,
            counting.recount(locked, shift, body.amount, reason=body.reason, signers=call.signers),
        )


def _with_events(call: Call, shifts: list[Shift]) -> list[DropBox]:
    events = counting.agreeing_events(shifts)
    return [drop_box(call, shift, events.get((shift.tray.code, shift.number))) for shift in shifts]


def drop_box(call: Call, shift: Shift, event: int | None = None) -> DropBox:
    taken = sorted(shift.drop_counts.all(), key=lambda count: count.pk)
    blind = len(taken) < 2 or not call.may(Right.VIEW_REPORTS)
    return DropBox(
        table=shift.tray.code,
        shift=shift.number,
        gaming_day=shift.gaming_day,
        closed_at=shift.closed_at,
        status=box_status(shift),
        event=event,
        counts=[
            CountAnswer(**{**vars(count), "amount": None if blind else count.amount})
            for count in taken
        ],
    )
