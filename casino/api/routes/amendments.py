"""Putting a wrong entry right."""

from datetime import date, datetime
from http import HTTPStatus
from typing import Annotated, Any

from django.db import transaction
from pydantic import Field

from casino.api.answers.amendments import AmendmentAnswer, amendment_answer
from casino.api.answers.players import WithPlayer
from casino.api.bets import SeatBets
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.periods import PagedPeriod
from casino.api.play_shapes import SeatCards, SeatDecision, WrittenHand, bets_by_seat
from casino.api.routes.downtime import WrittenLines
from casino.api.shapes import (
    ONE_PER_SEAT,
    Amount,
    Answer,
    Body,
    ChipLine,
    Cosigned,
    GamingDay,
    Moment,
    Note,
    Number,
    SignedAmount,
    example,
    example_cosigner,
)
from casino.audit.models import Event
from casino.staff.rights import Right
from casino.tables.amendments import entries, rounds
from casino.tables.amendments.history import Values, amendments_to
from casino.tables.models import Amendment
from casino.tables.state import LockedTable, find_table, require_each_seat_once

routes = Routes("Amendments")

_PARTICULARS = ("seat", "shift", "slip", "slip_kind", "bet_type", "how", "reference")


class ShouldBe(WithPlayer):
    """The true values of the fields that were wrong, named as in the call that made the entry."""

    buy_in: Amount | None = None
    chips: Amount | Annotated[list[ChipLine], Field(max_length=20)] | None = Field(
        None, description="An amount for a buy-in or a payment, and a list for a count or a slip."
    )
    amount: Amount | None = None
    cash: Amount | None = Field(None, description="For a payment on a marker.")
    average_bet: Amount | None = None
    until: Moment | None = Field(None, description="When a rated player really stopped.")
    net: SignedAmount | None = Field(None, description="For a mispay or a correction.")
    dealer: WrittenHand | None = None
    hands: Annotated[list[SeatCards], ONE_PER_SEAT] | None = None
    wagers: Annotated[list[SeatBets], ONE_PER_SEAT] | None = None
    decisions: Annotated[list[SeatDecision], ONE_PER_SEAT] | None = None
    lines: WrittenLines | None = Field(None, description="For a paper record: all of its lines.")
    counted_at: Moment | None = None


class AmendmentDraft(Body):
    model_config = example(event=41, should_be={"amount": 500})

    event: Number = Field(description="The number, in the table's log, of the entry to amend.")
    should_be: ShouldBe


class AmendmentRequest(AmendmentDraft, Cosigned):
    model_config = example(
        event=41,
        should_be={"amount": 500},
        reason="Typed 500 for 5",
        cosigner=example_cosigner(),
    )

    reason: Note


class EntryAnswer(Answer):
    number: int
    kind: str
    at: datetime
    gaming_day: date
    actor: str
    round: int | None
    seat: int | None
    shift: int | None
    slip: int | None
    slip_kind: str | None
    bet_type: str | None
    marker: int | None
    how: str | None = Field(description="How a receivable was settled.")
    reference: str | None = Field(description="The reference written on a paper slip or record.")
    stands: dict[str, Any] = Field(description="Its values after any amendments.")
    takes: list[str] = Field(description="The fields of `should_be` that can amend it.")
    amendments: list[AmendmentAnswer]


class EntryFilter(Paged):
    gaming_day: GamingDay | None = None
    kind: Annotated[str, Field(max_length=40)] | None = None
    round: Number | None = None
    number: Number | None = None
    limit: int = Field(25, ge=1, le=100)


@routes.post("tables/{table}/amendments", Right.AMEND, status=HTTPStatus.CREATED)
def amend_entry(call: Call, table: str, body: AmendmentRequest) -> AmendmentAnswer:
    """Say what an entry should have been. The original stays, and the difference is posted.

    A supervisor asks, with the dealer or another supervisor. For a drop box, a counter asks, with
    an auditor or a manager. If the entry's day has closed, the difference goes to an open one.
    """
    with call.at_table(table) as locked:
        should_be = _values(locked, body)
        logged = entries.amend(
            locked, body.event, should_be, reason=body.reason, signers=call.signers
        )
    return amendment_answer(logged, locked.logged_after(logged))


@routes.post("tables/{table}/amendments/preview", Right.AMEND, key=Key.EXEMPT)
def preview_amendment(call: Call, table: str, body: AmendmentDraft) -> AmendmentAnswer:
    """Show what an amendment would change and move, or why it would be refused. Nothing is kept."""
    with transaction.atomic():
        with call.at_table(table) as locked:
            logged = entries.try_amending(
                locked, body.event, _values(locked, body), asker=call.member
            )
        transaction.set_rollback(True)
    return amendment_answer(logged, locked.logged_after(logged))


@routes.get("tables/{table}/entries", Right.VIEW_FLOOR)
def list_entries(call: Call, table: str, query: EntryFilter) -> Page[EntryAnswer]:
    """List a table's entries that can be amended, newest first, as they stand."""
    found = entries.amendable_at(find_table(table)).filter(
        **given(gaming_day=query.gaming_day, kind=query.kind, round_number=query.round),
        **given(number=query.number),
    )
    rows, following = page_of(call, query, found, "-number")
    shown = [entry for entry in rows if entries.first_telling(entry) == entry]
    return Page(results=[_entry_answer(entry) for entry in shown], next=following)


@routes.get("amendments", Right.VIEW_REPORTS)
def list_amendments(call: Call, query: PagedPeriod) -> Page[AmendmentAnswer]:
    """List the amendments posted in a period."""
    posted = Amendment.objects.filter(query.period(call).covers("table_id"))
    rows, following = page_of(call, query, posted, "id")
    logged = Event.objects.in_bulk([(each.table_id, each.number) for each in rows])
    return Page(
        results=[amendment_answer(logged[each.table_id, each.number]) for each in rows],
        next=following,
    )


def _values(locked: LockedTable, draft: AmendmentDraft) -> Values:
    """What the request gives, as the services take it."""
    asked, entry = draft.should_be, entries.find_entry(locked.table.code, draft.event)
    values = asked.model_dump(exclude_none=True, exclude=set(WithPlayer.model_fields))
    if known := asked.known_player():
        values["player"] = known.pk
    elif asked.description:
        values["player"] = asked.description
    if asked.lines is not None:
        values["lines"] = [line.read() for line in asked.lines]
    if asked.hands:
        require_each_seat_once([each.seat for each in asked.hands], "hands")
        values["hands"] = {each.seat: each.cards for each in asked.hands}
    if asked.decisions:
        require_each_seat_once([each.seat for each in asked.decisions], "decisions")
        values["decisions"] = {each.seat: each.play for each in asked.decisions}
    if asked.wagers and entry.round_number:
        values["wagers"] = bets_by_seat(rounds.round_of(entry).rules, asked.wagers)
    return values


def _entry_answer(entry: Event) -> EntryAnswer:
    how = entries.AMENDABLE[entry.kind]
    return EntryAnswer(
        **vars(entry),
        **{name: entry.data.get(name) for name in _PARTICULARS},
        marker=entry.data.get("papers", entry.data).get("marker"),
        round=entry.round_number,
        stands=dict(how.stands(entry)),
        takes=list(how.fields),
        amendments=[amendment_answer(each) for each in amendments_to(entry)],
    )
