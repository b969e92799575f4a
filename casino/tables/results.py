"""Reading what rounds paid, for any number of rounds with one query each."""

from collections import defaultdict
from collections.abc import Collection

from accounting.prepared import Records, Rows, id_list
from casino.tables.models import Hand, Settlement
from games.resolution import Outcome, Outcomes, Result

_RESULTS = {result.value: result for result in Result}

_hands = Records(Hand.objects.filter(round_id__in=id_list("rounds")))
_settlements = Rows(
    Settlement.objects.filter(wager__hand__round_id__in=id_list("rounds")).values_list(
        "wager__hand__round_id",
        "wager__hand__seat",
        "wager__bet_type",
        "wager__stake",
        "result",
        "net",
        "reason",
    )
)


def hands_of(round_ids: Collection[int]) -> dict[int, dict[int, Hand]]:
    """The hands of these rounds, by round id and then by seat."""
    hands: dict[int, dict[int, Hand]] = defaultdict(dict)
    for hand in _hands(rounds=list(round_ids)):
        hands[hand.round_id][hand.seat] = hand
    return hands


def outcomes_of(round_ids: Collection[int]) -> dict[int, dict[int, Outcomes]]:
    """The stored settlements by round id, then by seat."""
    outcomes: dict[int, dict[int, Outcomes]] = defaultdict(lambda: defaultdict(dict))
    for round_id, seat, bet, stake, result, net, reason in _settlements(rounds=list(round_ids)):
        outcomes[round_id][seat][bet] = Outcome(stake, _RESULTS[result], net, reason)
    return outcomes
