"""Checks of who a player is, and the worksheet for currency reports."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from http import HTTPStatus
from typing import Annotated

from pydantic import Field, StringConstraints

from casino.api.answers.cash import CashLogLine, line_now
from casino.api.answers.players import CalendarDate
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.periods import PagedPeriod
from casino.api.shapes import Answer, Body, Flow, GamingDay, Name, Note, example
from casino.core import house
from casino.core.snapshots import snapshot
from casino.players import enrolling, identity, identity_checks, papers
from casino.players.cash_log import Line, entries_behind, lines_for, running_totals
from casino.players.models import CashEntry, IdentityCheck, Player
from casino.players.papers import Completeness, Papers, Part
from casino.staff.rights import Right
from casino.tables.screening import watching_seats

routes = Routes("Cash reporting")

DAYS_TO_FILE = timedelta(days=15)
"""The deadline for a currency report, under 31 CFR 1010.306."""

Reference = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class PapersSeen(Body):
    model_config = example(
        document="Driving licence",
        document_issuer="Nevada",
        document_number="1400123456",
        address="12 Alder Way, Reno, NV 89501",
        tax_number="900-70-4312",
    )

    document: Name | None = Field(
        None, description="The kind of document. Needed unless `refused` or `on_file`."
    )
    document_issuer: Name | None = None
    document_number: Reference | None = None
    document_expires_on: CalendarDate | None = None
    address: Note | None = None
    tax_number: Reference | None = None
    has_no_tax_number: bool = Field(
        False, description="Accepted in place of a tax number from a visitor with a passport."
    )
    occupation: Name | None = None
    name: Name | None = Field(None, description="Corrects the player's record.")
    date_of_birth: CalendarDate | None = Field(None, description="Corrects the player's record.")
    refused: bool = Field(False, description="The player refused to give some or all details.")
    on_file: bool = Field(False, description="What is left out is as in the last check.")
    gaming_day: GamingDay | None = Field(None, description="The day it is for. Default: today.")


class CheckWithdrawal(Body):
    model_config = example(reason="Recorded against the wrong player.")

    reason: Note


class CheckAnswer(Answer):
    id: int
    gaming_day: date
    identity: Completeness
    lacks: list[Part]
    document: str = Field(description="The identity document, without its number.")
    checked_by: str
    checked_at: datetime
    withdrawn_by: str | None


class WorksheetLine(Answer):
    gaming_day: date
    file_by: date
    player: int
    card_number: str | None
    cash_in: Flow
    cash_out: Flow
    identity: Completeness | None = Field(description="Null until a check is recorded.")
    lacks: list[Part]
    name: str | None
    date_of_birth: date | None
    address: str | None
    occupation: str | None
    document: str | None
    document_issuer: str | None
    document_number: str | None
    document_expires_on: date | None
    tax_number: str | None
    has_no_tax_number: bool | None
    identified_by: str | None
    transactions: list[str] = Field(description="Each with its local time, place and employee.")


@routes.post("players/{player}/identity-checks", Right.ENROL_PLAYERS, status=HTTPStatus.CREATED)
def record_identity_check(call: Call, player: int, body: PapersSeen) -> CashLogLine:
    """Record who a player proved to be, or that they refused. The day's latest counts."""
    if body.name or body.date_of_birth:
        with watching_seats(by=call.actor, now=call.now):
            enrolling.amend(
                player,
                name=body.name,
                date_of_birth=body.date_of_birth,
                by=call.actor,
                now=call.now,
            )
    check = identity_checks.record(
        player,
        Papers.model_validate(body.model_dump(exclude_defaults=True)),
        refused=body.refused,
        on_file=body.on_file,
        gaming_day=body.gaming_day,
        by=call.actor,
        now=call.now,
    )
    return line_now(call, check.player_id, check.gaming_day)


@routes.get("players/{player}/identity-checks", Right.VIEW_PLAYERS)
def list_identity_checks(call: Call, player: int, query: Paged) -> Page[CheckAnswer]:
    """List a person's checks, newest first, without the address or any number."""
    checks = identity_checks.of([identity.current(player).pk]).select_related("withdrawal")
    rows, following = page_of(call, query, checks, "-id")
    return Page(results=[_check(row) for row in rows], next=following)


@routes.post("identity-checks/{check}/withdraw", Right.SUPERVISE)
def withdraw_identity_check(call: Call, check: int, body: CheckWithdrawal) -> CheckAnswer:
    """Withdraw a check that is wrong. It stays on record, and raises an exception."""
    return _check(identity_checks.withdraw(check, reason=body.reason, by=call.actor, now=call.now))


@routes.get("cash-worksheet", Right.VIEW_IDENTITIES, report=Report.FIGURES)
def cash_worksheet(call: Call, query: PagedPeriod) -> Page[WorksheetLine]:
    """List what a currency report needs, for each person and day above the threshold.

    It goes by what is known now, for closed days too. Nothing is filed.
    """
    with snapshot():
        totals = running_totals(query.period(call), flagged_only=True)
        rows, following = page_of(call, query, totals, "position")
        lines = lines_for(rows)
        players = identity.current_of(line.player_id for line in lines)
        entries = defaultdict(list)
        for entry in entries_behind(lines):
            entries[entry.player.person_id, entry.gaming_day].append(entry)
    results = [
        _worksheet_line(line, players[line.player_id], entries[line.player_id, line.gaming_day])
        for line in lines
    ]
    return Page(results=results, next=following)


def _check(check: IdentityCheck) -> CheckAnswer:
    return CheckAnswer(
        id=check.pk,
        gaming_day=check.gaming_day,
        identity=papers.completeness(check),
        lacks=papers.lacks_of(check),
        document=papers.document_for_the_floor(check),
        checked_by=check.checked_by,
        checked_at=check.checked_at,
        withdrawn_by=check.withdrawal.withdrawn_by if hasattr(check, "withdrawal") else None,
    )


def _worksheet_line(line: Line, player: Player, entries: list[CashEntry]) -> WorksheetLine:
    check = line.identity_check
    seen = check and papers.opened(check)
    on_record = Papers(name=player.name, date_of_birth=player.date_of_birth)
    return WorksheetLine(
        **on_record.model_dump() | (seen.model_dump(exclude_none=True) if seen else {}),
        gaming_day=line.gaming_day,
        file_by=line.gaming_day + DAYS_TO_FILE,
        player=player.pk,
        card_number=player.card_number,
        cash_in=line.cash_in,
        cash_out=line.cash_out,
        identity=Completeness.INCOMPLETE if check and not seen else line.identity,
        lacks=papers.lacks_of(check) if check and seen else on_record.lacks(line.gaming_day),
        identified_by=check.checked_by if check else None,
        transactions=[
            f"{each.at.astimezone(house.zone_at(each.at)):%Y-%m-%d %H:%M} {each.direction} "
            f"{house.money(each.amount)} at {each.table or 'the cage'} ({each.recorded_by})"
            for each in entries
        ],
    )
