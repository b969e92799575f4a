"""Credit lines and markers."""

from datetime import date
from http import HTTPStatus

from django.http import HttpResponse
from pydantic import Field

from casino.api.answers.markers import (
    Custody,
    MarkerAnswer,
    marker_answer,
    marker_answers,
    readable,
)
from casino.api.calls import Call
from casino.api.operations import Key, Report, Routes
from casino.api.paging import MAX_PAGE, Page, Paged, given, page_of
from casino.api.printing import printable_marker
from casino.api.routes.seats import AsSeen
from casino.api.shapes import (
    Amount,
    Answer,
    Body,
    Cosigned,
    Credentials,
    Flow,
    GamingDay,
    Label,
    Money,
    Note,
    Number,
    PositiveAmount,
    TableCode,
    example,
    example_cosigner,
)
from casino.core.refusals import Forbidden
from casino.core.snapshots import snapshot
from casino.players import cash, identity
from casino.reports.marker_ages import AGES, age_of, outstanding_by_age, owed_after
from casino.staff.rights import Right
from casino.tables import lending, seating
from casino.tables.amendments.entries import void_marker as void
from casino.tables.placing import find_pit
from casino.tables.state import find_table
from games.refusals import Invalid

routes = Routes("Markers")


class NewCreditLine(Body):
    model_config = example(limit=1000000)

    limit: Amount = Field(description="The most that the player may owe. 0 withdraws the line.")


class NewMarker(Cosigned, AsSeen):
    model_config = example(amount=500000, cosigner=example_cosigner())

    amount: PositiveAmount
    over_line_reason: Note | None = Field(
        None, description="To lend over the credit line. A manager must call or co-sign."
    )


class MarkerPayment(Body):
    model_config = example(table="BJ-01", cash=0, chips=200000, cosigner=example_cosigner())

    table: TableCode | None = Field(None, description="Left out by a cashier, at the cage.")
    cash: Amount = 0
    chips: Amount = 0
    cosigner: Credentials | None = Field(None, description="Needed at a table.")


class MarkerTransfer(Cosigned):
    """The caller and the co-signer are a supervisor and a cashier, in either order."""

    model_config = example(to="cage", cosigner=example_cosigner())

    to: Custody = "cage"


class MarkerVoid(Cosigned):
    model_config = example(reason="Written for the wrong player", cosigner=example_cosigner())

    reason: Note


class PaidMarker(MarkerAnswer):
    identification_needed: bool = Field(
        description="The player's cash today is above the reporting threshold, with no ID check."
    )


class CreditAnswer(Answer):
    player: int
    limit: Money
    owed: Money
    available: Money


class MarkerFilter(Paged):
    player: Number | None = None
    table: TableCode | None = None
    open: bool = Field(False, description="Only those that are owed.")
    held_by: Custody | None = None


class OwedMarker(Answer):
    number: int
    player: int = Field(description="The id that it was lent to, even if since merged.")
    table: str
    lent_on: date
    days: int = Field(description="Since the chips were lent, whatever has been repaid since.")
    age: str
    held_by: Custody
    amount: Flow


class AgeLine(Answer):
    age: str = Field(description=f"In days: {', '.join(AGES)}.")
    markers: int
    amount: Flow


class OutstandingMarkers(Page[OwedMarker]):
    by_age: list[AgeLine]
    owed: Flow


class OutstandingQuery(Paged):
    table: TableCode | None = Field(None, description="Where the chips were lent.")
    pit: Label | None = None
    to: GamingDay | None = Field(None, description="As this gaming day ended. Default: today.")
    limit: int = Field(MAX_PAGE, ge=1, le=MAX_PAGE)


@routes.get("players/{player}/credit-line", Right.VIEW_MARKERS)
def get_credit_line(call: Call, player: int) -> CreditAnswer:
    """Read a player's credit line, and what they owe."""
    person = identity.current(player).pk
    credit = lending.credit_of(person)
    return CreditAnswer(player=person, **credit._asdict(), available=credit.available)


@routes.post("players/{player}/credit-line", Right.GRANT_CREDIT)
def set_credit_line(call: Call, player: int, body: NewCreditLine) -> CreditAnswer:
    """Set the most that a player may owe on markers."""
    lending.set_credit_line(player, body.limit, by=call.actor, now=call.now)
    return get_credit_line(call, player)


@routes.post(
    "tables/{table}/seats/{seat}/markers",
    Right.SUPERVISE,
    status=HTTPStatus.CREATED,
    key=Key.REQUIRED,
)
def issue_marker(call: Call, table: str, seat: int, body: NewMarker) -> MarkerAnswer:
    """Lend a seated player chips, with the dealer or another supervisor."""
    with call.at_table(table) as locked:
        seating.require_player_as_seen(locked, seat, body.player)
        marker = lending.issue(
            locked, seat, body.amount, signers=call.signers, over_line_reason=body.over_line_reason
        )
    return marker_answer(call, marker.number)


@routes.get("markers", Right.VIEW_MARKERS)
def list_markers(call: Call, query: MarkerFilter) -> Page[MarkerAnswer]:
    """List markers, newest first."""
    found = readable().filter(
        **given(
            loan__player_id__in=identity.ids_of(query.player) if query.player else None,
            loan__tray__code=query.table,
            ending__isnull=query.open or None,
            at_cage=query.held_by and query.held_by == "cage",
        )
    )
    rows, following = page_of(call, query, found, "-number")
    return Page(results=marker_answers(call, rows), next=following)


@routes.get("markers/{number}", Right.VIEW_MARKERS)
def get_marker(call: Call, number: int) -> MarkerAnswer:
    """Read a marker."""
    return marker_answer(call, lending.find_marker(number).number)


@routes.get("markers/{number}/print", Right.VIEW_MARKERS, produces=("text/html",))
def print_marker(call: Call, number: int) -> HttpResponse:
    """Get a marker as a page to print and sign."""
    return printable_marker(get_marker(call, number))


@routes.post("markers/{number}/payments", Right.HANDLE_MARKERS, key=Key.REQUIRED)
def pay_marker(call: Call, number: int, body: MarkerPayment) -> PaidMarker:
    """Take a payment: a supervisor at any open table, or a cashier at the cage.

    After a part payment, `replaced_by` is the new marker for the rest.
    """
    at_cage = not call.may(Right.SUPERVISE)
    if at_cage and body.table:
        raise Forbidden("forbidden", "A supervisor takes a payment at a table.", "table")
    if not at_cage and not body.table:
        raise Invalid("missing_field", "Say at which `table` it is paid.", "table")
    home = lending.find_marker(number).tray.code
    with call.at_table(find_table(body.table or home, "table").code) as locked:
        signers = call.signers if call.identified else None
        lending.pay(
            locked, number, cash=body.cash, chips=body.chips, at_cage=at_cage, signers=signers
        )
    paid = marker_answer(call, number)
    needed = cash.needs_identification(cash.total_of(paid.player, call.today))
    return PaidMarker(**dict(paid), identification_needed=needed)


@routes.post("markers/{number}/transfer", Right.HANDLE_MARKERS)
def transfer_marker(call: Call, number: int, body: MarkerTransfer) -> MarkerAnswer:
    """Sign an unpaid marker over to the cage, or back to the pit."""
    with call.at_table(lending.find_marker(number).tray.code) as locked:
        lending.hand_over(locked, number, to_cage=body.to == "cage", signers=call.signers)
    return marker_answer(call, number)


@routes.post("markers/{number}/void", Right.SUPERVISE)
def void_marker(call: Call, number: int, body: MarkerVoid) -> MarkerAnswer:
    """Void a marker on which nothing has been paid. The chips go back, and it keeps its number."""
    with call.at_table(lending.find_marker(number).loan.tray.code) as locked:
        void(locked, number, reason=body.reason, signers=call.signers)
    return marker_answer(call, number)


@routes.get("reports/markers", Right.VIEW_MARKERS, report=Report.FIGURES)
def markers_report(call: Call, query: OutstandingQuery) -> OutstandingMarkers:
    """Report what is owed on markers, by age."""
    day, table = query.to or call.today, query.table and find_table(query.table, "table").code
    with snapshot():
        owed = owed_after(day, table, find_pit(query.pit))
        rows, following = page_of(call, query, owed.select_related("loan__tray"), "number")
        by_age = [AgeLine.model_validate(line) for line in outstanding_by_age(owed, day)]
    lines = [
        OwedMarker(
            number=each.number,
            player=each.loan.player_id,
            table=each.loan.tray.code,
            lent_on=each.loan.gaming_day,
            days=(days := (day - each.loan.gaming_day).days),
            age=age_of(days),
            held_by="cage" if each.at_cage else "pit",
            amount=each.amount,
        )
        for each in rows
    ]
    total = sum(line.amount for line in by_age)
    return OutstandingMarkers(results=lines, next=following, by_age=by_age, owed=total)
