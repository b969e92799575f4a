"""Cumulative win within shifts. Running totals go by whole shifts, so this reads the rounds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from decimal import Decimal

from django.db.models import Sum

from accounting.grouping import Group
from accounting.house_win import BetWin, Edges, HouseWin
from accounting.models import StakeTotal
from accounting.periods import Period
from casino.audit.replay import read_shown
from casino.reports.amended_play import changes_to_mistakes
from casino.reports.believability import Judgement, Play, judge
from casino.reports.decisions import price
from casino.reports.models import Mistake
from casino.reports.pricing import envy_paid
from casino.rule_sets.catalogue import edges, rules_by_hash
from casino.tables.models import Hand, Round
from casino.tables.results import hands_of, outcomes_of
from games.limits import SMALLEST_CHIP
from games.refusals import Invalid
from games.resolution import Outcomes

MOST_HANDS = 10_000


def judge_round_by_round(
    period: Period, points: int, confidence: float, **filters: object
) -> Iterator[tuple[Group, Judgement]]:
    """All play up to each of at most `points` evenly spaced rounds, the last among them."""
    staked = StakeTotal.objects.filter(period.covers("shift__tray__code"), **filters)
    if staked.aggregate(all=Sum("hands", default=0))["all"] > MOST_HANDS:
        detail = f"This period has more than {MOST_HANDS:,} hands. Chart it by shift or by day."
        raise Invalid("too_many_hands", detail, "by")
    shifts = set(staked.values_list("shift_id", flat=True))
    settled = Round.objects.filter(shift_id__in=shifts, status=Round.Status.SETTLED, **filters)
    rounds = list(settled.select_related("shift").order_by("ended_at", "pk"))
    ids = [each.pk for each in rounds]
    hands, outcomes, house_edges = hands_of(ids), outcomes_of(ids), edges()
    costs = dict(Mistake.objects.filter(period.covers("table")).values_list("hand_id", "cost"))
    amended = changes_to_mistakes(period, **filters)

    shown = {(point * len(rounds) - 1) // points for point in range(1, points + 1)}
    so_far = Play()
    for place, round_ in enumerate(rounds):
        _add_bets(so_far, round_, outcomes[round_.pk], house_edges)
        _add_hands(so_far, round_, hands[round_.pk], costs)
        mistakes, player_error = amended.get(round_, (0, 0))
        so_far.mistakes += mistakes
        so_far.player_error += player_error
        if place in shown:
            group = Group(period.first, round_.gaming_day, round_.table_id, round_.shift.number)
            yield group, judge(so_far, confidence)


def _add_bets(play: Play, round_: Round, outcomes: Mapping[int, Outcomes], known: Edges) -> None:
    made: dict[str, BetWin] = defaultdict(lambda: BetWin(rounds=1))
    for hand in outcomes.values():
        for bet, outcome in hand.items():
            made[bet].count += 1
            made[bet].wagered += outcome.stake
            made[bet].win -= outcome.net
            made[bet].other_hands += len(outcomes) - 1
    game = rules_by_hash(round_.rule_set_id).game.key
    play.won.add(HouseWin.under(game, known[round_.rule_set_id], made))


def _add_hands(
    play: Play, round_: Round, hands: Mapping[int, Hand], costs: Mapping[int, Decimal]
) -> None:
    rules, chip = rules_by_hash(round_.rule_set_id), round_.limits[SMALLEST_CHIP]
    deal = read_shown(round_.cards, rules)
    all_antes = sum(hand.ante for hand in hands.values())
    stakes = {seat: hand.staked for seat, hand in hands.items()}
    play.gains.subtract(envy_paid(rules, deal, stakes, chip))
    for seat, hand in hands.items():
        play.add_hands(round_.rule_set_id, hand.staked, 1, all_antes - hand.ante)
        if seat in deal.hands:
            play.priced_hands += 1
            play.mistakes += hand.pk in costs
            play.player_error += costs.get(hand.pk, 0)
            play.gains.update(price(rules, hand.staked, deal.hands[seat], deal.dealer, chip).gains)
