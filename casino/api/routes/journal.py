"""The journal that goes to the casino's general ledger."""

from datetime import date

from pydantic import Field

from accounting.journal import journal
from accounting.models import ClosedDay
from casino.api.bets import BetType
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import Page
from casino.api.periods import PeriodQuery
from casino.api.shapes import Answer, Flow
from casino.core.snapshots import snapshot
from casino.staff.rights import Right

routes = Routes("Reports")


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


class JournalAnswer(Page[JournalLineAnswer]):
    debits: Flow
    credits: Flow


@routes.get("reports/journal", Right.VIEW_REPORTS, report=Report.FIGURES)
def journal_report(call: Call, query: PeriodQuery) -> JournalAnswer:
    """Report the general-ledger journal: debits and credits by account, and win per bet type."""
    period = query.period(call)
    with snapshot():
        lines = journal(period)
        days = ClosedDay.objects.filter(gaming_day__range=(period.first, period.last))
        closed = set(days.values_list("gaming_day", flat=True))
    return JournalAnswer(
        results=[
            JournalLineAnswer(**line._asdict(), provisional=line.gaming_day not in closed)
            for line in lines
        ],
        debits=sum(line.debit for line in lines),
        credits=sum(line.credit for line in lines),
    )
