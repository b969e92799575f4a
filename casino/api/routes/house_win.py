"""House win per bet type."""

from typing import Annotated

from django.db.models import Sum
from pydantic import Field

from accounting import jackpots
from accounting.house_win import HouseWin, adjustments_by_method, house_win
from accounting.models import Adjustment, WinTotal
from accounting.periods import Period
from casino.api.bets import BetType
from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.periods import OfAPeriod, PeriodQuery
from casino.api.shapes import Answer, Flow, Money, Tally
from casino.core.snapshots import snapshot
from casino.rule_sets.catalogue import edges, rules_by_hash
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


class MeterWin(Answer):
    """The house's win on progressive bets.

    An award from a meter is in none of these figures, because it was already owed.
    """

    before_meter: Flow = Field(description="Stakes less fixed awards and envy. Part of `win`.")
    contributions: Flow = Field(description="To the meters and their reserves.")
    seeded: Flow = Field(description="What the house put in at resets. Not for one table or pit.")
    after_meter: Flow


class HouseWinAnswer(OfAPeriod):
    bets: BetsOfAllGames
    by_game: BetsByGame
    win: Flow
    theoretical_win: Flow
    adjustments: dict[Adjustment.Method, Money] = Field(
        description="Mispays and corrections. Not part of `win`."
    )
    progressive: MeterWin


@routes.get("reports/house-win", Right.VIEW_REPORTS, report=Report.FIGURES)
def house_win_report(call: Call, query: PeriodQuery) -> HouseWinAnswer:
    """Report house win per bet type, beside the theoretical win."""
    period = query.period(call)
    with snapshot():
        won, progressive = house_win(period, edges()), _meter_win(period)
    return HouseWinAnswer(
        **period._asdict(),
        bets={bet: BetWinAnswer.model_validate(line) for bet, line in won.bets.items()},
        by_game=bets_by_game(won),
        win=won.win,
        theoretical_win=won.theoretical_win,
        adjustments=adjustments_by_method(period),
        progressive=progressive,
    )


def _meter_win(period: Period) -> MeterWin:
    totals = WinTotal.objects.filter(period.covers("shift__tray__code"))
    before = sum(
        win
        for rule_set, key, win in totals.values_list("rule_set_hash", "bet_type").annotate(
            Sum("win")
        )
        if (bet := rules_by_hash(rule_set).progressive) and bet.key == key
    )
    cost = jackpots.cost_of(period)
    after = before - cost.contributions - cost.seeded
    return MeterWin(before_meter=before, **vars(cost), after_meter=after)


def bets_by_game(won: HouseWin) -> list[GameBetLine]:
    return [
        GameBetLine(game=game, bet_type=bet, **dict(BetWinAnswer.model_validate(line)))
        for game, played in sorted(won.games.items())
        for bet, line in played.bets.items()
    ]
