"""The master game report, and the ledger beneath it."""

from datetime import date, datetime

from pydantic import Field

from accounting.ledger import Place
from accounting.master_game import changes_to_closed_days, results_of, shifts_in
from accounting.models import Restatement, Transfer
from accounting.trial_balance import trial_balance
from casino.api.bets import BetType
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import MAX_PAGE, Page, given, page_of
from casino.api.periods import PagedPeriod, PeriodQuery
from casino.api.shapes import Answer, CountedFlow, Flow, Money, Number, Ratio
from casino.core.snapshots import snapshot
from casino.staff.rights import Right

routes = Routes("Reports")


class ShiftLine(Answer):
    """A figure that awaits a count is null."""

    table: str
    shift: int
    gaming_day: date
    opened_at: datetime
    closed_at: datetime | None
    opener: Money
    fills: Flow
    credits: Flow
    buy_ins: Flow
    drop: CountedFlow | None
    closer: Money | None
    win: CountedFlow | None = Field(
        description="closer + credits + drop + markers_issued - markers_repaid - hand_pays "
        "- opener - fills"
    )
    hold: Ratio | None = Field(description="win / drop")
    game_win: Flow = Field(description="The sum of settled bets.")
    over_short: CountedFlow | None = Field(
        description="win - game_win - unrecorded_win. Null at a rated table."
    )
    adjustments: Flow = Field(
        description="The part of over_short that mispays and corrections explain."
    )
    unexplained: CountedFlow | None = Field(description="over_short - adjustments")
    counted: bool = Field(description="The tray and the drop have both been counted.")
    unrecorded_win: Flow = Field(description="The win from play that was recorded only on paper.")
    markers_issued: Flow
    markers_repaid: Flow = Field(description="At this table, in cash or chips.")
    marker_cash: Flow = Field(description="The cash part of `markers_repaid`. It is in `drop`.")
    statistical_drop: CountedFlow | None = Field(description="drop + markers_issued - marker_cash")
    statistical_hold: Ratio | None = Field(description="win / statistical_drop")
    hand_pays: Flow = Field(description="Winnings that the cage pays, and the tray did not.")
    rated: bool = Field(description="No bet is booked, so `game_win` is 0 and says nothing.")
    game: str | None = Field(description="Null for a shift that 1.0.0 opened.")
    shift_name: str | None


class LateChangeLine(Answer):
    gaming_day: date = Field(description="The day that it is posted to.")
    table: str
    shift: int
    shift_gaming_day: date
    amends: int = Field(description="The entry's number in the table's log.")
    figure: Restatement.Figure
    change: Money
    win: Flow = Field(description="What it adds to the counted win.")


class AccountLine(Answer):
    table: str
    account: str
    opening: Money
    debits: Flow
    credits: Flow
    closing: Money


class TrialBalance(Page[AccountLine]):
    debits: Flow
    credits: Flow


class TransferAnswer(Answer):
    id: int
    table: str
    shift: int | None
    gaming_day: date
    at: datetime
    kind: Transfer.Kind
    source: str
    destination: str
    amount: Money
    round_number: int | None
    seat: int | None
    bet_type: BetType | None
    slip_number: int | None
    reverses: int | None = Field(description="The transfer that this one undoes.")
    amends: int | None = Field(description="For an amendment, the amended entry's event number.")


class ShiftFilter(PagedPeriod):
    limit: int = Field(MAX_PAGE, ge=1, le=MAX_PAGE)


class TransferFilter(PagedPeriod):
    shift: Number | None = None
    round: Number | None = None
    kind: Transfer.Kind | None = None
    bet_type: BetType | None = None


@routes.get("reports/master-game", Right.VIEW_REPORTS, report=Report.FIGURES)
def master_game_report(call: Call, query: ShiftFilter) -> Page[ShiftLine]:
    """Report each table and shift: counted win beside the bets."""
    found = shifts_in(query.period(call)).select_related(None).only("id")
    with snapshot():
        shifts, following = page_of(call, query, found, "id")
        return Page.of(ShiftLine, results_of(shifts), following)


@routes.get("reports/changes-to-closed-days", Right.VIEW_REPORTS, report=Report.FIGURES)
def late_changes_report(call: Call, query: PeriodQuery) -> Page[LateChangeLine]:
    """Report what was posted in a period to put right the counts of days that had closed."""
    return Page.of(LateChangeLine, changes_to_closed_days(query.period(call)))


@routes.get("reports/trial-balance", Right.VIEW_REPORTS, report=Report.FIGURES)
def trial_balance_report(call: Call, query: PeriodQuery) -> TrialBalance:
    """Report every account's debits, credits and balances."""
    with snapshot():
        lines = [AccountLine.model_validate(line) for line in trial_balance(query.period(call))]
    return TrialBalance(
        results=lines,
        debits=sum(line.debits for line in lines),
        credits=sum(line.credits for line in lines),
    )


@routes.get("transfers", Right.VIEW_REPORTS)
def list_transfers(call: Call, query: TransferFilter) -> Page[TransferAnswer]:
    """List the ledger's transfers in a period."""
    transfers = Transfer.objects.filter(
        query.period(call).covers("tray__code"),
        **given(
            shift__number=query.shift,
            round_number=query.round,
            kind=query.kind,
            bet_type=query.bet_type,
        ),
    )
    rows, following = page_of(call, query, transfers.select_related(*TRANSFER_RELATIONS), "id")
    return Page(results=[transfer_answer(transfer) for transfer in rows], next=following)


TRANSFER_RELATIONS = ("tray", "shift", "source", "destination")


def transfer_answer(transfer: Transfer) -> TransferAnswer:
    return TransferAnswer(
        **vars(transfer),
        table=transfer.tray.code,
        shift=transfer.shift.number if transfer.shift else None,
        source=str(Place(transfer.source.kind, transfer.source.seat)),
        destination=str(Place(transfer.destination.kind, transfer.destination.seat)),
        reverses=transfer.reverses_id,
    )
