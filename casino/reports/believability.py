"""Whether chance explains what a table won."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from django.db.models import Q, Sum

from accounting.grouping import Group, Grouping
from accounting.house_win import HouseWin, add_up
from accounting.models import StakeTotal, WinTotal
from accounting.stake_columns import TOTAL_COLUMNS, from_total
from casino.par_sheets import chance_ranges_for
from casino.reports.amended_play import changes_to_mistakes
from casino.reports.models import GAIN_COLUMNS, DealerTotal, gains_from_columns
from casino.rule_sets.catalogue import edges, rules_by_hash
from games.analysis.chance import ChanceRanges, LikeHands
from games.analysis.sums import Range
from games.game import Stakes
from games.registry import base_of

_Terms = tuple[str, tuple[tuple[str, int], ...]]
"""A rule set's hash, with the stakes on the Ante and on each optional bet."""
_NO_HANDS = Range(0, 0, 0, 0)


@dataclass
class Play:
    """Some settled rounds, added up."""

    won: HouseWin = field(default_factory=HouseWin)
    hands: Counter[_Terms] = field(default_factory=Counter)
    neighbour_antes: Counter[_Terms] = field(default_factory=Counter)
    priced_hands: int = 0
    mistakes: int = 0
    player_error: Decimal = Decimal(0)
    gains: Counter[str] = field(default_factory=Counter)

    def add_hands(
        self, rule_set_hash: str, stakes: Stakes, hands: int, neighbour_antes: int
    ) -> None:
        bases = sorted((bet, stake) for bet, stake in stakes.items() if base_of(bet) == bet)
        self.hands[rule_set_hash, tuple(bases)] += hands
        self.neighbour_antes[rule_set_hash, tuple(bases)] += neighbour_antes

    def add(self, other: "Play") -> None:
        self.won.add(other.won)
        self.hands.update(other.hands)
        self.neighbour_antes.update(other.neighbour_antes)
        self.priced_hands += other.priced_hands
        self.mistakes += other.mistakes
        self.player_error += other.player_error
        self.gains.update(other.gains)


class Comparison(NamedTuple):
    win: int
    theoretical_win: int
    win_at_best_play: int
    low: int
    high: int

    @property
    def unlikely(self) -> bool:
        return not self.low <= self.win_at_best_play <= self.high


class Judgement(NamedTuple):
    rounds: int
    hands: int
    unpriced_hands: int
    mistakes: int
    player_error: int
    total: Comparison
    bets: dict[str, Comparison]

    @property
    def luck(self) -> int:
        return self.total.win - self.total.theoretical_win - self.player_error

    @property
    def flags(self) -> list[str]:
        compared = {**self.bets, "total": self.total}
        return [str(name) for name, each in compared.items() if each.unlikely]


def play_by(grouping: Grouping, **filters: object) -> dict[Group, Play]:
    """The settled play of each group. Call it in one snapshot, after pricing has caught up."""
    chosen = grouping.period.covers("shift__tray__code") & Q(**filters)
    fields, plays = grouping.fields, defaultdict[Group, Play](Play)
    play_of = cache(lambda *row: plays[grouping.group_of_row(row)])

    for row, won in add_up(WinTotal.objects.filter(chosen), fields, edges()).items():
        play_of(*row).won.add(won)
    for staked in (
        StakeTotal.objects.filter(chosen)
        .values_list(*fields, "rule_set_hash", *TOTAL_COLUMNS)
        .annotate(Sum("hands"), Sum("neighbour_antes"))
    ):
        rule_set_hash, *columns, hands, neighbour_antes = staked[len(fields) :]
        play = play_of(*staked[: len(fields)])
        play.add_hands(rule_set_hash, from_total(*columns), hands, neighbour_antes)
    for priced in DealerTotal.objects.filter(chosen).values_list(
        *fields, "priced_hands", "mistakes", "player_error", *GAIN_COLUMNS
    ):
        play = play_of(*priced[: len(fields)])
        priced_hands, mistakes, player_error, *gains = priced[len(fields) :]
        play.priced_hands += priced_hands
        play.mistakes += mistakes
        play.player_error += player_error
        play.gains.update(gains_from_columns(gains))
    for round_, (mistakes, player_error) in changes_to_mistakes(grouping.period, **filters).items():
        place = {"table": round_.table_id, "dealer": round_.dealer, "game": round_.rules.game.key}
        play = plays[grouping.group_of(round_.gaming_day, shift=round_.shift.number, **place)]
        play.mistakes += mistakes
        play.player_error += player_error
    return dict(plays)


def judge(play: Play, confidence: float) -> Judgement:
    """Compare the house's win with the range that chance explains, in total and by bet.

    The ranges assume best play, so the win is first restated as if everyone had played best.
    """
    staked = ((key, hands, play.neighbour_antes[key]) for key, hands in sorted(play.hands.items()))
    ranges = _ranges(tuple(staked), confidence)

    def compare(win: int, theoretical_win: int, gain: int, chance: Range) -> Comparison:
        return Comparison(win, theoretical_win, win - gain, chance.low, chance.high)

    won = play.won
    return Judgement(
        rounds=won.rounds,
        hands=won.hands,
        unpriced_hands=won.hands - play.priced_hands,
        mistakes=play.mistakes,
        player_error=round(play.player_error),
        total=compare(won.win, won.theoretical_win, play.gains.total(), ranges.total),
        bets={
            bet: compare(
                line.win, line.theoretical_win, play.gains[bet], ranges.bets.get(bet, _NO_HANDS)
            )
            for bet, line in won.bets.items()
        },
    )


@lru_cache(maxsize=512)
def _ranges(staked: tuple[tuple[_Terms, int, int], ...], confidence: float) -> ChanceRanges:
    """The chance ranges, cached: they are slow, and a chart's past points never change."""
    groups = (
        LikeHands(rules_by_hash(rule_set), dict(stakes), *counts)
        for (rule_set, stakes), *counts in staked
    )
    return chance_ranges_for(groups, confidence)


def judge_cumulatively(
    plays: Mapping[Group, Play], *, points: int, confidence: float
) -> Iterator[tuple[Group, Judgement]]:
    """All play up to each group, for at most `points` evenly spaced groups, the last among them."""
    groups: Sequence[Group] = sorted(plays, key=lambda group: group.sort_key)
    shown = {(point * len(groups) - 1) // points for point in range(1, points + 1)}
    so_far = Play()
    for place, group in enumerate(groups):
        so_far.add(plays[group])
        if place in shown:
            yield group, judge(so_far, confidence)
