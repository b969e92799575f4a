"""House win per bet type."""

from typing import Annotated

from pydantic import Field

from accounting.house_win import HouseWin, adjustments_by_method, house_win
from accounting.models import Adjustment
from casino.api.bets import BetType
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.periods import OfAPeriod, PeriodQuery
from casino.api.shapes import Answer, Flow, Money, Tally
from casino.rule_sets.catalogue import edges
from casino.staff.rights import Right

routes = Routes("Reports")


class BetWinAnswer(Answer):
    count: Tally
    wagered: Flow
    win: Flow
    theoretical_win: Flow = Field(
        description="At best play, and before any cap or meter. The house expects to lose on Play."
    )


class GameBetLine(Answer):
    game: str
    bet_type: BetType
    count: Tally
    wagered: Flow
    win: Flow
    theoretical_win: Flow


BetsOfAllGames = Annotated[
    dict[BetType, BetWinAnswer],
    Field(description="Where two games have a bet of the same name, this adds them together."),
]
BetsByGame = Annotated[list[GameBetLine], Field(description="The bets of each game played.")]


class HouseWinAnswer(OfAPeriod):
    bets: BetsOfAllGames
    by_game: BetsByGame
    win: Flow
    theoretical_win: Flow
    adjustments: dict[Adjustment.Method, Money] = Field(
        description="Mispays and corrections. Not part of `win`."
    )


@routes.get("reports/house-win", Right.VIEW_REPORTS, report=Report.FIGURES)
def house_win_report(call: Call, query: PeriodQuery) -> HouseWinAnswer:
    """Report house win per bet type, beside the theoretical win."""
    period = query.period(call)
    won = house_win(period, edges())
    return HouseWinAnswer(
        **period._asdict(),
        bets={bet: BetWinAnswer.model_validate(line) for bet, line in won.bets.items()},
        by_game=bets_by_game(won),
        win=won.win,
        theoretical_win=won.theoretical_win,
        adjustments=adjustments_by_method(period),
    )


def bets_by_game(won: HouseWin) -> list[GameBetLine]:
    return [
        GameBetLine(game=game, bet_type=bet, **dict(BetWinAnswer.model_validate(line)))
        for game, played in sorted(won.games.items())
        for bet, line in played.bets.items()
    ]
