"""What amended rounds change in ratings and mistakes. They are few, so nothing is stored."""

from collections.abc import Collection, Iterator
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import F, Q

from accounting.periods import Period
from casino.reports.decisions import price
from casino.reports.pricing import as_decimal, theoretical_win_of
from casino.rule_sets.catalogue import edges
from casino.tables.amendments.true_rounds import TrueRound, amended_rounds, as_settled
from casino.tables.models import Amendment, Round
from games.bets import ANTE, PLAY


class TrueHand(NamedTuple):
    sums: dict[str, Any]
    """As `SittingTotal` keeps them."""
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
            for seat, sitting in played.sittings.items():
                if sitting in sittings:
                    sums = {name: sign * each for name, each in hand_in(played, seat).sums.items()}
                    yield sitting, played.round.gaming_day, sums


def amended_on_their_day(period: Period, **filters: object) -> list[TrueRound]:
    """As they stood while it was open, since a closed day's reports do not change.

    `filters` are on the round.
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
    hands = [hand_in(played, seat).sums for seat in played.stakes]
    count = sum(each.get("mistakes", 0) for each in hands)
    return count, Decimal(sum(each.get("player_error", 0) for each in hands))


def hand_in(played: TrueRound, seat: int) -> TrueHand:
    round_, stakes, deal = played.round, played.stakes[seat], played.deal
    sums: dict[str, Any] = {
        "hands": 1,
        "antes": stakes[ANTE],
        "wagered": sum(stakes.values()),
        "win": -sum(outcome.net for outcome in played.outcomes[seat].values()),
        "theoretical_win": theoretical_win_of(stakes, edges()[round_.rule_set_id]),
    }
    if seat not in deal.hands:
        return TrueHand(sums, None)
    priced = price(round_.rules, stakes, deal.hands[seat], deal.dealer, round_.smallest_chip)
    sums["priced_hands"], sums["player_error"] = 1, as_decimal(priced.cost)
    sums["mistakes"] = int(stakes.get(PLAY, 0) != priced.best_play)
    return TrueHand(sums, priced.best_play)
