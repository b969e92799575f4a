"""Cash reporting."""

from datetime import date, datetime
from http import HTTPStatus

from pydantic import Field

from casino.api.answers.players import WithPlayer, display_name
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.periods import PagedPeriod
from casino.api.shapes import Answer, Body, GamingDay, Money, Name, Note, PositiveAmount, example
from casino.players import cash, enrolling, identity
from casino.players.models import CashEntry
from casino.staff.rights import Right

routes = Routes("Cash reporting")


class CashOut(WithPlayer):
    model_config = example(card_number="4417002931", amount=450000)

    amount: PositiveAmount


class CashOutVoid(Body):
    model_config = example(reason="Typed 45,000 for 4,500.")

    reason: Note


class PapersSeen(Body):
    model_config = example(document="Nevada driving licence 1400123456")

    document: Name
    gaming_day: GamingDay | None = Field(None, description="The day it is for. Default: today.")


class CashLogFilter(PagedPeriod):
    flagged: bool = Field(False, description="Only those above the reporting threshold.")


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


class CashLogLine(Answer):
    gaming_day: date
    player: int
    name: str | None = Field(description="Or the description. Needs `view_players`.")
    cash_in: Money
    cash_out: Money
    flagged: bool = Field(description="Cash in, or cash out, is above the reporting threshold.")
    identification_needed: bool = Field(description="Flagged, and no check is recorded.")
    identified_by: str | None
    identified_at: datetime | None
    document: str | None = Field(description="Needs `view_players`.")


class CashOutAnswer(CashLogLine):
    """The player's day with this entry."""

    entry: CashEntryAnswer


@routes.get("reports/cash-log", Right.VIEW_CASH_LOG)
def cash_log(call: Call, query: CashLogFilter) -> Page[CashLogLine]:
    """List each person and gaming day with cash in, or cash out, from the logging figure up."""
    log = cash.cash_log(query.period(call), flagged_only=query.flagged)
    rows, following = page_of(call, query, log, "position")
    return Page(results=_lines(call, [cash.DayTotal(*row[:-1]) for row in rows]), next=following)


@routes.get("players/{player}/cash", Right.VIEW_CASH_LOG)
def list_cash_entries(call: Call, player: int, query: CashEntryFilter) -> Page[CashEntryAnswer]:
    """List the buy-ins and cash outs behind a person's total for a gaming day."""
    entries = cash.entries_of(identity.current(player).pk)
    of_day = entries.filter(gaming_day=query.gaming_day or call.today)
    return Page.of(CashEntryAnswer, *page_of(call, query, of_day, "id"))


@routes.post("cash-outs", Right.RECORD_CASH_OUT, status=HTTPStatus.CREATED, key=Key.REQUIRED)
def record_cash_out(call: Call, body: CashOut) -> CashOutAnswer:
    """Record cash paid at the cage. An excluded player may cash out too."""
    player = body.known_player() or enrolling.add_anonymous(body.description, call.now)
    return _cash_out(call, cash.pay_out(player.pk, body.amount, by=call.actor, now=call.now))


@routes.post("cash-outs/{entry}/void", Right.SUPERVISE)
def void_cash_out(call: Call, entry: int, body: CashOutVoid) -> CashOutAnswer:
    """Void a mistyped cash out. It stays on record."""
    voided = cash.void_pay_out(entry, reason=body.reason, by=call.actor, now=call.now)
    return _cash_out(call, voided)


@routes.post("players/{player}/identity-checks", Right.ENROL_PLAYERS, status=HTTPStatus.CREATED)
def record_identity_check(call: Call, player: int, body: PapersSeen) -> CashLogLine:
    """Record that a player's identification was checked."""
    check = cash.record_identity_check(player, **dict(body), by=call.actor, now=call.now)
    return _lines(call, [cash.total_of(check.player_id, check.gaming_day)])[0]


def _cash_out(call: Call, entry: CashEntry) -> CashOutAnswer:
    (line,) = _lines(call, [cash.total_of(entry.player.person_id, entry.gaming_day)])
    return CashOutAnswer(**dict(line), entry=CashEntryAnswer.model_validate(entry))


def _lines(call: Call, totals: list[cash.DayTotal]) -> list[CashLogLine]:
    players = identity.current_of({total.player for total in totals})
    checks = cash.identity_checks(totals)

    def line(total: cash.DayTotal) -> CashLogLine:
        check = checks.get((total.player, total.gaming_day))
        return CashLogLine(
            **vars(total),
            name=display_name(call, players[total.player]),
            flagged=total.flagged,
            identification_needed=total.flagged and check is None,
            identified_by=check.checked_by if check else None,
            identified_at=check.checked_at if check else None,
            document=check.document if check and call.member.may(Right.VIEW_PLAYERS) else None,
        )

    return [line(total) for total in totals]
