"""The journal that goes to the casino's general ledger, and the chart that numbers it."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from accounting.chart import GL_NUMBER_PATTERN, ChartHistory, GlAccount, Numbering, Scope
from accounting.journal import ACCOUNTS, by_number, numbered_journal
from accounting.models import ClosedDay
from casino.api.bets import BetType
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import Page
from casino.api.periods import PeriodQuery
from casino.api.shapes import Answer, Body, Flow, GameKey, GamingDay, Label, Name, Query, example
from casino.core.snapshots import snapshot
from casino.staff.rights import Right
from casino.tables.chart_of_accounts import map_account

routes = Routes("Reports")

GlNumber = Annotated[str, StringConstraints(strip_whitespace=True, pattern=GL_NUMBER_PATTERN)]
_NUMBER = "In the house's chart of accounts. Null if the account is not mapped."


class JournalQuery(PeriodQuery):
    chart: Literal["as_closed", "present"] = Field(
        "as_closed", description="Which chart of accounts gives a closed day its numbers."
    )


class JournalLineAnswer(Answer):
    """Lines with the same day, table, entry and bet type balance."""

    gaming_day: date
    table: str
    entry: str
    bet_type: BetType | None
    account: str
    debit: Flow
    credit: Flow
    provisional: bool = Field(description="The day is not closed, so it may change.")
    gl_number: str | None = Field(description=_NUMBER)
    gl_name: str | None


class NumberTotalAnswer(Answer):
    """A day's net for one number, or for one account that has none. Each day balances."""

    gaming_day: date
    gl_number: str | None = Field(description=_NUMBER)
    gl_name: str | None
    accounts: list[str]
    debit: Flow
    credit: Flow
    provisional: bool


class JournalAnswer(Page[JournalLineAnswer]):
    debits: Flow
    credits: Flow
    by_number: list[NumberTotalAnswer]
    unmapped: list[str] = Field(description="The accounts that have a line without a number.")


class ChartQuery(Query):
    gaming_day: GamingDay | None = Field(None, description="Default: the present chart.")


class ChartLineRequest(Body):
    model_config = example(account="house_win", gl_number="04100", gl_name="Table games win")

    account: Label = Field(description=f"One of {', '.join(ACCOUNTS)}.")
    game: GameKey | None = Field(None, description="Only for this game, dealt or rated.")
    pit: Label | None = Field(None, description="Only for this pit. A game's line comes first.")
    gl_number: GlNumber | None = Field(description="Null removes the line.")
    gl_name: Name | None = None


class ChartLineAnswer(Answer):
    account: str
    game: str | None
    pit: str | None
    gl_number: str | None = Field(description=_NUMBER)
    gl_name: str | None


@routes.get("reports/journal", Right.VIEW_REPORTS, report=Report.FIGURES)
def journal_report(call: Call, query: JournalQuery) -> JournalAnswer:
    """Report the general-ledger journal: debits and credits by account, and win per bet type."""
    period = query.period(call)
    with snapshot():
        lines = numbered_journal(period, Numbering(present_chart=query.chart == "present"))
        days = ClosedDay.objects.filter(gaming_day__range=(period.first, period.last))
        closed = set(days.values_list("gaming_day", flat=True))
    return JournalAnswer(
        results=[
            JournalLineAnswer(
                **line._asdict(), provisional=line.gaming_day not in closed, **_numbered(gl)
            )
            for line, gl in lines
        ],
        debits=sum(line.debit for line, _ in lines),
        credits=sum(line.credit for line, _ in lines),
        by_number=[
            NumberTotalAnswer(**total._asdict(), provisional=total.gaming_day not in closed)
            for total in by_number(lines)
        ],
        unmapped=sorted({line.account for line, gl in lines if gl is None}),
    )


@routes.get("chart-of-accounts", Right.VIEW_REPORTS)
def list_chart_of_accounts(call: Call, query: ChartQuery) -> Page[ChartLineAnswer]:
    """List each of the journal's accounts with its number, and any lines for a game or a pit."""
    chart = ChartHistory().on(query.gaming_day or date.max)
    scopes = sorted(
        {*map(Scope, ACCOUNTS), *chart},
        key=lambda scope: (ACCOUNTS.index(scope.account), scope.game or "", scope.pit or ""),
    )
    lines = [ChartLineAnswer(**scope._asdict(), **_numbered(chart.get(scope))) for scope in scopes]
    return Page(results=lines)


@routes.post("chart-of-accounts", Right.MANAGE_HOUSE)
def set_chart_line(call: Call, body: ChartLineRequest) -> Page[ChartLineAnswer]:
    """Give an account its number in the general ledger. The answer is the whole chart.

    It holds for every gaming day that is not yet closed. Closed days keep their numbers.
    """
    mapped = GlAccount(body.gl_number, body.gl_name) if body.gl_number else None
    map_account(Scope(body.account, body.game, body.pit), mapped, by=call.actor, now=call.now)
    return list_chart_of_accounts(call, ChartQuery(gaming_day=None))


def _numbered(gl: GlAccount | None) -> dict[str, Any]:
    return {"gl_number": gl.number if gl else None, "gl_name": gl.name if gl else None}
