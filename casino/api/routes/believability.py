"""Edge, player error and luck, and the worth of one hand."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from accounting.grouping import By, Group, Grouping
from casino.api.bets import BetType
from casino.api.calls import Call
from casino.api.grouping import GroupedQuery, GroupLine, page_of_groups
from casino.api.operations import Report, Routes
from casino.api.paging import MAX_PAGE, Page, given, page_of
from casino.api.periods import PagedPeriod, PeriodQuery
from casino.api.shapes import Answer, Flow, Money, Number, Query, Tally, Username
from casino.par_sheets import advice_for
from casino.players import identity
from casino.reports.amended_play import amended_on_their_day, hands_in
from casino.reports.believability import Judgement, judge, judge_cumulatively, play_by
from casino.reports.models import Mistake
from casino.reports.pricing import priced_snapshot
from casino.reports.round_by_round import MOST_HANDS, judge_round_by_round
from casino.rule_sets.catalogue import find_rule_set, rules_by_hash
from casino.staff.rights import Right
from casino.tables.amendments.true_rounds import TrueRound
from casino.tables.models import Hand, Sitting
from games.analysis.chance import LEAST_CONFIDENCE, MOST_CONFIDENCE
from games.bets import PLAY
from games.cards import card_names

routes = Routes("Reports")

Confidence = Annotated[float, Field(ge=LEAST_CONFIDENCE, le=MOST_CONFIDENCE)]
Choice = Literal["fold", "play_1x", "play_3x"]


class WinAgainstChance(Answer):
    win: Flow
    theoretical_win: Flow
    win_at_best_play: Money = Field(
        description="On the same cards, with no mistake, no award rounded or capped, and no envy."
    )
    low: Money = Field(description="The least `win_at_best_play` that chance explains.")
    high: Money
    unlikely: bool = Field(description="`win_at_best_play` is outside the range.")


class BelievabilityLine(WinAgainstChance, GroupLine):
    """win = theoretical_win + player_error + luck"""

    rounds: int
    hands: Tally
    unpriced_hands: int = Field(description="Hands with unknown cards, counted as best play.")
    mistakes: Tally
    player_error: Flow = Field(description="The expected cost of the mistakes.")
    luck: Flow
    flags: list[str] = Field(description="The bet types, or `total`, that are unlikely.")
    bets: dict[BetType, WinAgainstChance]


class MistakeLine(Answer):
    table: str
    round_number: int
    seat: int
    gaming_day: date
    dealer: str
    cards: list[str]
    ante: Money
    queens_up: Money
    game: str
    stakes: dict[str, Money] = Field(description="Every bet, in any game.")
    play: Money = Field(description="0 is a fold.")
    best_play: Money
    by_timer: bool
    cost: float = Field(
        description="What the player could expect to lose by the mistake.",
        json_schema_extra={"x-unit": "cents"},
    )


class AdviceAnswer(Answer):
    """Values are the player's expected net on all but the side bets, in Antes."""

    rule_set: str
    cards: list[str]
    category: str
    best: Choice
    values: dict[Choice, float | None] = Field(description="Null where it is not allowed.")
    exact: dict[Choice, str | None] = Field(description="`values` as exact fractions.")
    forfeits: dict[str, float] = Field(
        description="What a fold also gives up on each side bet, per unit staked on that bet."
    )
    queens_up_forfeit: float = Field(0, description="The entry of `forfeits` for Queens Up.")


class BelievabilityQuery(GroupedQuery):
    dealer: Username | None = None
    confidence: Confidence = 0.99
    limit: int = Field(31, ge=1, le=MAX_PAGE)


class SeriesQuery(PeriodQuery):
    by: Literal["day", "shift", "round"] = Field(
        "day", description=f"`round` is for a period of up to {MOST_HANDS:,} hands."
    )
    dealer: Username | None = None
    confidence: Confidence = 0.99
    points: int = Field(20, ge=1, le=400, description="A longer series is thinned to this many.")


class MistakeFilter(PagedPeriod):
    player: Number | None = None
    dealer: Username | None = None


class HandQuery(Query):
    cards: str = Field(max_length=100, description="A whole hand, such as `Ks Qd 8h 4c 2s`.")


@routes.get("reports/believability", Right.VIEW_REPORTS, report=Report.FIGURES)
def believability_report(call: Call, query: BelievabilityQuery) -> Page[BelievabilityLine]:
    """Split win into edge, player error and luck, and flag what chance does not explain."""
    grouping = query.grouping(call)
    with priced_snapshot(grouping.period):
        plays = play_by(grouping, **given(dealer=query.dealer))
    groups, following = page_of_groups(call, query, plays)
    lines = [_line(group, judge(plays[group], query.confidence), query.dealer) for group in groups]
    return Page(results=lines, next=following)


@routes.get("reports/cumulative-win", Right.VIEW_REPORTS, report=Report.RUNNING_TOTALS)
def cumulative_win_report(call: Call, query: SeriesQuery) -> Page[BelievabilityLine]:
    """Chart the win inside the range that chance explains.

    Each row covers all play from the period's start up to and including its day, shift or round.
    """
    period = query.period(call)
    filters = given(dealer=query.dealer)
    with priced_snapshot(period):
        if query.by == "round":
            series = judge_round_by_round(period, query.points, query.confidence, **filters)
        else:
            plays = play_by(Grouping(period, [By(query.by)]), **filters)
            series = judge_cumulatively(plays, points=query.points, confidence=query.confidence)
        judgements = list(series)
    return Page(
        results=[
            _line(group._replace(first=period.first), judged, query.dealer)
            for group, judged in judgements
        ]
    )


@routes.get("reports/mistakes", Right.VIEW_REPORTS, report=Report.FIGURES)
def mistakes_report(call: Call, query: MistakeFilter) -> Page[MistakeLine]:
    """List the decisions that were not the best, each with its cost.

    Those of amended rounds follow the others, on the last page.
    """
    period = query.period(call)
    records = identity.ids_of(identity.current(query.player, "player").pk) if query.player else None
    mistakes = Mistake.objects.filter(
        period.covers("table"),
        **given(hand__round__dealer=query.dealer, hand__sitting__player__in=records),
    )
    with priced_snapshot(period):
        amended = amended_on_their_day(period, **given(dealer=query.dealer))
        as_keyed = mistakes.exclude(hand__round__in=[each.round for each in amended])
        rows, following = page_of(call, query, as_keyed.prefetch_related("hand__round"), "pk")
    lines = [_mistake_line(mistake) for mistake in rows]
    if following is None:
        lines += [line for each in amended for line in _mistakes_in(each, records)]
    return Page(results=lines, next=following)


@routes.get("rule-sets/{reference}/advice", Right.VIEW_RULE_SETS)
def advise(call: Call, reference: str, query: HandQuery) -> AdviceAnswer:
    """Value a fold and each Play bet exactly, for any hand. This reads no round."""
    rule_set = find_rule_set(reference)
    rules = rules_by_hash(rule_set.pk)
    cards = rules.parse_hand(query.cards, field="cards")
    advice = advice_for(rules, cards)
    return AdviceAnswer(
        rule_set=rule_set.reference,
        cards=card_names(cards),
        forfeits={bet: float(lost) for bet, lost in advice.forfeits.items()},
        **advice.as_json(),
    )


def _line(group: Group, judged: Judgement, dealer: str | None) -> BelievabilityLine:
    return BelievabilityLine.of(
        group._replace(dealer=dealer or group.dealer),
        judged,
        **judged.total._asdict(),
        unlikely=judged.total.unlikely,
    )


def _mistake_line(mistake: Mistake) -> MistakeLine:
    hand = mistake.hand
    cards = (hand.round.cards or {})["hands"][str(hand.seat)]
    return _line_of(hand, cards, mistake.best_play, mistake.cost)


def _mistakes_in(played: TrueRound, records: list[int] | None) -> Iterator[MistakeLine]:
    """An amended round's mistakes: those of the player with these `records`, or everyone's."""
    sittings = Sitting.objects.filter(pk__in=played.sittings.values(), **given(player__in=records))
    seats = set(sittings.values_list("seat_number", flat=True))
    for seat, (sums, best_play) in hands_in(played).items():
        if seat in seats and best_play is not None and sums["mistakes"]:
            hand = Hand(round=played.round, seat=seat)
            hand.staked = {PLAY: 0, **played.stakes[seat]}
            cards = card_names(played.deal.hands[seat])
            yield _line_of(hand, cards, best_play, sums["player_error"])


def _line_of(hand: Hand, cards: list[str], best_play: int, cost: Decimal) -> MistakeLine:
    round_ = hand.round
    return MistakeLine(
        **vars(hand),
        table=round_.table_id,
        round_number=round_.number,
        gaming_day=round_.gaming_day,
        dealer=round_.dealer,
        game=round_.rules.game.key,
        stakes=dict(hand.staked),
        cards=cards,
        best_play=best_play,
        cost=float(cost),
    )
