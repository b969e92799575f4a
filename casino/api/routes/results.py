"""Win, drop and hold, and how the tables were dealt."""

from typing import Any, Literal

from pydantic import Field

from accounting.grouping import By, Group
from accounting.results import Figures, divided_to_date, firsts, late_wins, results_by
from casino.api.calls import Call
from casino.api.grouping import GroupedQuery, GroupLine, Groups, page_of_groups
from casino.api.operations import Report, Routes
from casino.api.paging import Page
from casino.api.periods import PagedPeriod, PeriodQuery
from casino.api.routes.house_win import BetsByGame, BetsOfAllGames, bets_by_game
from casino.api.shapes import (
    Answer,
    CountedFlow,
    Flow,
    GamingDay,
    Label,
    Query,
    Ratio,
    TableCode,
    Tally,
)
from casino.core.snapshots import snapshot
from casino.reports.mispays import mispays_by
from casino.reports.pace import pace_by
from casino.reports.pricing import priced_snapshot
from casino.reports.voids import voids_by
from casino.rule_sets.catalogue import edges
from casino.staff.rights import Right

routes = Routes("Reports")


class CountedSoFar(Answer):
    """Only the shifts whose tray and drop have both been counted."""

    win: Flow
    drop: Flow
    hold: Ratio | None
    statistical_drop: Flow
    statistical_hold: Ratio | None


class ResultLine(GroupLine):
    """A figure that depends on the counts is null while any of the shifts awaits one."""

    shifts: int
    uncounted_shifts: int
    rounds: int
    hands: Tally
    buy_ins: Flow
    drop: CountedFlow | None
    win: CountedFlow | None = Field(description="As counted.")
    hold: Ratio | None = Field(description="win / drop")
    game_win: Flow = Field(description="The sum of settled bets.")
    theoretical_win: Flow
    over_short: CountedFlow | None = Field(
        description="win - rated_win - game_win - unrecorded_win. Null for rated tables alone."
    )
    apportioned: bool = Field(
        description="Dealers shared a shift, so its buy-ins, drop, over/short and adjustments "
        "are estimates: they are divided by hands dealt."
    )
    counted: CountedSoFar
    bets: BetsOfAllGames
    by_game: BetsByGame
    adjustments: Flow = Field(
        description="The part of over_short that mispays and corrections explain."
    )
    unexplained: CountedFlow | None = Field(description="over_short - adjustments")
    unrecorded_win: Flow = Field(description="The win from play that was recorded only on paper.")
    rated_shifts: int = Field(
        description="Shifts at rated tables, which have no game win, theoretical win or over/short."
    )
    rated_win: CountedFlow | None = Field(description="The part of `win` from rated tables.")
    markers_issued: Flow
    markers_repaid: Flow
    statistical_drop: CountedFlow | None = Field(
        description="The drop, plus markers issued, less markers repaid in cash."
    )
    statistical_hold: Ratio | None = Field(description="win / statistical_drop")


class ToDateLine(ResultLine):
    span: Literal["day", "month", "year"]
    changes_to_closed_days: Flow = Field(
        description="Posted in the span, to put right the counted win of days that had closed. "
        "Add it to `win`."
    )


class PaceLine(GroupLine):
    hours: float = Field(description="Hours open, summed over tables.")
    rounds: int
    hands: Tally
    rounds_per_hour: float | None
    hands_per_hour: float | None
    seconds_per_round: float | None = Field(description="From opening it to settling it.")
    occupancy: Ratio | None = Field(
        description="The share of seats that bet, over the settled rounds."
    )


class MispayLine(GroupLine):
    hands: Tally
    bets: int
    mispays: Tally
    rate: Ratio | None = Field(description="mispays / bets")
    overpaid: Flow
    underpaid: Flow


class VoidLine(GroupLine):
    approver: str | None
    voids: Tally
    settled_rounds: int | None = Field(description="All that the dealer dealt in the period.")
    rate: Ratio | None = Field(description="voids / (voids + settled_rounds)")
    house_would_have_won: int = Field(description="How many of the voids.")
    house_would_have_lost: int
    outcome_unknown: int = Field(description="Voided before the cards were dealt or entered.")
    would_be_win: Flow = Field(
        description="What the house would have won on the voids with a known outcome."
    )


class ToDateQuery(Query):
    table: TableCode | None = None
    pit: Label | None = None
    by: Literal["game", "pit", "game,pit", "pit,game"] | None = Field(
        None, description="Splits each of the day, month and year into these groups."
    )
    to: GamingDay | None = Field(None, description="A gaming day. Default: today.")


class MispayQuery(GroupedQuery):
    by: Groups = "dealer"


class VoidQuery(PagedPeriod):
    by: Literal["dealer", "approver", "dealer,approver"] = "dealer,approver"


@routes.get("reports/results", Right.VIEW_REPORTS, report=Report.FIGURES)
def results_report(call: Call, query: GroupedQuery) -> Page[ResultLine]:
    """Report win, drop and hold, with game win and theoretical win per bet type."""
    grouping = query.grouping(call)
    with snapshot():
        results = results_by(grouping, edges())
    groups, following = page_of_groups(call, query, results)
    return Page.of(ResultLine, (_figures(group, results[group]) for group in groups), following)


@routes.get("reports/results-to-date", Right.VIEW_REPORTS, report=Report.RUNNING_TOTALS)
def results_to_date_report(call: Call, query: ToDateQuery) -> Page[ToDateLine]:
    """Report a gaming day's results, and its month and year up to it."""
    period = PeriodQuery.model_validate(query.model_dump(exclude={"by"})).period(call)
    by = [By(name) for name in query.by.split(",")] if query.by else []
    with snapshot():
        spans = divided_to_date(period, by, edges())
        late = {span: late_wins(period._replace(first=first), by) for span, first in firsts(period)}
    lines = (
        _figures(group, results.get(group) or Figures())
        | {"span": span.value, "changes_to_closed_days": late[span][group]}
        for span, results in spans.items()
        for group in sorted({*results, *late[span]}, key=lambda group: group.sort_key)
    )
    return Page.of(ToDateLine, lines)


@routes.get("reports/pace", Right.VIEW_REPORTS, report=Report.FIGURES)
def pace_report(call: Call, query: GroupedQuery) -> Page[PaceLine]:
    """Report hands per hour and occupancy."""
    grouping = query.grouping(call)
    with priced_snapshot(grouping.period):
        paces = pace_by(grouping, call.now)
    groups, following = page_of_groups(call, query, paces)
    return Page(results=[PaceLine.of(group, paces[group]) for group in groups], next=following)


@routes.get("reports/mispays", Right.VIEW_REPORTS, report=Report.FIGURES)
def mispays_report(call: Call, query: MispayQuery) -> Page[MispayLine]:
    """Report how often bets at live tables were paid wrongly."""
    grouping = query.grouping(call)
    with snapshot():
        lines = mispays_by(grouping)
    groups, following = page_of_groups(call, query, lines)
    return Page(results=[MispayLine.of(group, lines[group]) for group in groups], next=following)


@routes.get("reports/voids", Right.VIEW_REPORTS, report=Report.FIGURES)
def voids_report(call: Call, query: VoidQuery) -> Page[VoidLine]:
    """Report voids by dealer and approver, with what the house would have won."""
    period = query.period(call)
    with snapshot():
        voids = voids_by(period, dealer="dealer" in query.by, approver="approver" in query.by)
    pairs, following = page_of_groups(call, query, voids)
    lines = [
        VoidLine.of(
            Group(*period[:3], dealer=pair.dealer, pit=period.pit),
            voids[pair],
            approver=pair.approver,
        )
        for pair in pairs
    ]
    return Page(results=lines, next=following)


def _figures(group: Group, result: Figures) -> dict[str, Any]:
    counted, played, complete = result.counted, result.played, not result.uncounted
    shifts = len(counted.shifts) + len(result.uncounted)
    over_short = counted.win - counted.rated_win - played.win - result.unrecorded_win
    is_known = complete and not 0 < len(result.rated_shifts) == shifts
    return {
        **group._asdict(),
        "shifts": shifts,
        "uncounted_shifts": len(result.uncounted),
        "rounds": played.rounds,
        "hands": played.hands,
        "buy_ins": result.buy_ins,
        "drop": counted.drop if complete else None,
        "win": counted.win if complete else None,
        "hold": counted.hold if complete else None,
        "game_win": played.win,
        "theoretical_win": played.theoretical_win,
        "over_short": over_short if is_known else None,
        "apportioned": result.apportioned,
        "counted": counted,
        "bets": played.bets,
        "by_game": bets_by_game(played),
        "adjustments": result.adjustments,
        "unexplained": over_short - result.adjustments if is_known else None,
        "unrecorded_win": result.unrecorded_win,
        "rated_shifts": len(result.rated_shifts),
        "rated_win": counted.rated_win if complete else None,
        "markers_issued": result.markers_issued,
        "markers_repaid": result.markers_repaid,
        "statistical_drop": counted.statistical_drop if complete else None,
        "statistical_hold": counted.statistical_hold if complete else None,
    }
