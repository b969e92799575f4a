"""House win per bet type."""

from datetime import date

from pydantic import Field

from accounting.house_win import adjustments_by_method, house_win
from accounting.models import Adjustment
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.periods import PeriodQuery
from casino.api.shapes import Answer, Money
from casino.rule_sets.catalogue import edges
from casino.staff.rights import Right
from games.released.bets import BetType

routes = Routes("Reports")


class BetWinAnswer(Answer):
    count: int
    wagered: Money
    win: Money
    theoretical_win: Money = Field(
        description="At best play. The house is expected to lose on Play."
    )


class HouseWinAnswer(Answer):
    table: str | None
    first: date = Field(serialization_alias="from")
    last: date = Field(serialization_alias="to")
    bets: dict[BetType, BetWinAnswer]
    win: Money
    theoretical_win: Money
    adjustments: dict[Adjustment.Method, Money] = Field(
        description="Mispays and corrections. Not part of `win`."
    )


@routes.get("reports/house-win", Right.VIEW_REPORTS)
def house_win_report(call: Call, query: PeriodQuery) -> HouseWinAnswer:
    """Report house win per bet type, beside the theoretical win."""
    period = query.period(call)
    won = house_win(period, edges())
    return HouseWinAnswer(
        **period._asdict(),
        bets={BetType(bet): BetWinAnswer.model_validate(line) for bet, line in won.bets.items()},
        win=won.win,
        theoretical_win=won.theoretical_win,
        adjustments=adjustments_by_method(period),
    )
