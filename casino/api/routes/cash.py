"""Cash reporting."""

from datetime import date, datetime
from http import HTTPStatus
from typing import Any

from pydantic import Field

from accounting.gaming_days import ONE_DAY, last_closed
from casino.api.answers.cash import CashLogLine, line_answer, line_now
from casino.api.answers.players import WithPlayer
from casino.api.calls import Call
from casino.api.operations import Key, Report, Routes
from casino.api.paging import Page, Paged, page_after, page_of
from casino.api.periods import PagedPeriod
from casino.api.shapes import (
    Answer,
    Body,
    GamingDay,
    Money,
    Note,
    PositiveAmount,
    example,
)
from casino.core.snapshots import snapshot
from casino.players import age, cash, enrolling, identity, possible_matches, standing
from casino.players.cash_log import kept_lines, line_of, lines_for, running_totals
from casino.players.models import CashEntry
from casino.staff.rights import Right

routes = Routes("Cash reporting")


class CashOut(WithPlayer):
    model_config = example(card_number="4417002931", amount=450000)

    amount: PositiveAmount


class CashOutVoid(Body):
    model_config = example(reason="Typed 45,000 for 4,500.")

    reason: Note


class CashLogFilter(PagedPeriod):
    flagged: bool = Field(False, description="Only those above the reporting threshold.")
    restated: bool = Field(
        False, description="Restate closed days with any later voids, merges and checks."
    )


class CashEntryFilter(Paged):
    gaming_day: GamingDay | None = Field(None, description="Default: today.")


class CashEntryAnswer(Answer):
    id: int
    player: int = Field(validation_alias="player_id")
    direction: CashEntry.Direction
    amount: Money
    gaming_day: date
    at: datetime
    table: str | None = Field(description="Null at the cage.")
    recorded_by: str
    voided_by: str | None
    voided_at: datetime | None


class CashOutAnswer(CashLogLine):
    """A cash-out entry, with the player's cash totals for its gaming day."""

    entry: CashEntryAnswer
    excluded: bool = Field(
        description="The player is excluded. The pit has been alerted. The house may withhold."
    )
    under_age: bool = Field(
        description="The player is under age, and is treated as for `excluded`."
    )
    possible_match: bool = Field(description="They may be excluded, and the pit has not decided.")


@routes.get("reports/cash-log", Right.VIEW_CASH_LOG, report=Report.FIGURES)
def cash_log(call: Call, query: CashLogFilter) -> Page[CashLogLine]:
    """List each person and gaming day whose cash in, or cash out, reaches the logging threshold.

    A closed day's lines are those that it closed with.
    """
    period = query.period(call)
    with snapshot():
        closed = date.min if query.restated else last_closed()
        past = period._replace(last=min(period.last, closed))
        rest = period._replace(first=max(period.first, closed + ONE_DAY))
        kept, following = page_of(
            call, query, kept_lines(past, flagged_only=query.flagged), "position"
        )
        running: list[Any] = []
        if not following:
            totals = running_totals(rest, flagged_only=query.flagged)
            running, following = page_of(call, query, totals, "position")
        if len(both := kept + running) > query.limit:
            following = page_after(call, both[query.limit - 1].position)
        lines = [*map(line_of, kept), *lines_for(running)]
    return Page(results=[line_answer(call, line) for line in lines[: query.limit]], next=following)


@routes.get("players/{player}/cash", Right.VIEW_CASH_LOG)
def list_cash_entries(call: Call, player: int, query: CashEntryFilter) -> Page[CashEntryAnswer]:
    """List the cash in and out behind a person's total for a gaming day."""
    entries = cash.entries_of(identity.current(player).pk)
    of_day = entries.filter(gaming_day=query.gaming_day or call.today)
    return Page.of(CashEntryAnswer, *page_of(call, query, of_day, "id"))


@routes.post("cash-outs", Right.RECORD_CASH_OUT, status=HTTPStatus.CREATED, key=Key.REQUIRED)
def record_cash_out(call: Call, body: CashOut) -> CashOutAnswer:
    """Record cash paid at the cage. An excluded player may cash out too, and the pit is alerted."""
    player = body.known_player() or enrolling.add_anonymous(body.description, call.now)
    return _cash_out(call, cash.pay_out(player.pk, body.amount, by=call.actor, now=call.now))


@routes.post("cash-outs/{entry}/void", Right.SUPERVISE)
def void_cash_out(call: Call, entry: int, body: CashOutVoid) -> CashOutAnswer:
    """Void a mistyped cash out. It stays on record, and raises an exception."""
    voided = cash.void_pay_out(entry, reason=body.reason, by=call.actor, now=call.now)
    return _cash_out(call, voided)


def _cash_out(call: Call, entry: CashEntry) -> CashOutAnswer:
    person = entry.player.person_id
    theirs = standing.of_one(person)
    return CashOutAnswer(
        **dict(line_now(call, person, entry.gaming_day)),
        entry=CashEntryAnswer.model_validate(entry),
        excluded=theirs.is_excluded(call.now),
        under_age=age.is_under_age(theirs.born, call.now),
        possible_match=possible_matches.is_in_question(person, theirs, call.now),
    )
