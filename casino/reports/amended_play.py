"""What amended rounds change in ratings and mistakes. They are few, so nothing is stored."""

from collections.abc import Collection, Iterator
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import F, Q

from accounting.periods import Period
from casino.reports.decisions import price
from casino.reports.pricing import sums_of_bets, sums_of_decision, theoretical_win_of
from casino.rule_sets.catalogue import edges
from casino.tables.amendments.true_rounds import TrueRound, amended_rounds, as_settled
from casino.tables.models import Amendment, Round


class TrueHand(NamedTuple):
    sums: dict[str, Any]
    """The hand's figures, keyed by `SittingTotal`'s field names."""
    best_play: int | None


def changes_to_sittings(
    sittings: Collection[int], period: Period
) -> Iterator[tuple[int, date, dict[str, Any]]]:
    """What to add to a sitting's sums for a day: amended hands come in, and keyed ones go out."""
    in_period = Amendment.objects.filter(round__gaming_day__range=(period.first, period.last))
    theirs = [
        round_id
        for round_id, seated in in_period.values_list("round_id", "sittings")
        if any(sitting in sittings for sitting in seated.values())
    ]
    for amended in amended_rounds(Q(round__in=theirs)):
        for sign, played in ((1, amended), (-1, as_settled(amended.round))):
            for seat, hand in hands_in(played).items():
                if (sitting := played.sittings[seat]) in sittings:
                    sums = {name: sign * each for name, each in hand.sums.items()}
                    yield sitting, played.round.gaming_day, sums


def amended_on_their_day(period: Period, **filters: object) -> list[TrueRound]:
    """The period's rounds that were amended while their day was open.

    Later amendments are left out, since a closed day's reports do not change. `filters` are on the
    round.
    """
    filters = {f"round__{name}": value for name, value in filters.items()}
    return list(
        amended_rounds(period.covers("table_id") & Q(gaming_day=F("round__gaming_day"), **filters))
    )


def changes_to_mistakes(period: Period, **filters: object) -> dict[Round, tuple[int, Decimal]]:
    """What to add to each amended round's count of mistakes, and to their cost."""
    changes = {}
    for amended in amended_on_their_day(period, **filters):
        (count, cost), (keyed_count, keyed_cost) = map(
            _mistakes, (amended, as_settled(amended.round))
        )
        changes[amended.round] = count - keyed_count, cost - keyed_cost
    return changes


def _mistakes(played: TrueRound) -> tuple[int, Decimal]:
    hands = [hand.sums for hand in hands_in(played).values()]
    count = sum(each.get("mistakes", 0) for each in hands)
    return count, Decimal(sum(each.get("player_error", 0) for each in hands))


def hands_in(played: TrueRound) -> dict[int, TrueHand]:
    """Each hand's figures and best Play bet, by seat."""
    round_, deal, hands = played.round, played.deal, {}
    outcomes, edge_by_bet = played.outcomes, edges()[round_.rule_set_id]
    for seat, stakes in played.stakes.items():
        net = sum(outcome.net for outcome in outcomes[seat].values())
        expected = theoretical_win_of(stakes, edge_by_bet, len(played.stakes) - 1)
        sums, best_play = sums_of_bets(stakes, net, expected), None
        if seat in deal.hands:
            priced = price(
                round_.rules, stakes, deal.hands[seat], deal.dealer, round_.smallest_chip
            )
            sums, best_play = sums | sums_of_decision(stakes, priced), priced.best_play
        hands[seat] = TrueHand(sums, best_play)
    return hands
