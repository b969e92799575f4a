"""Rounds and results by player. Like ratings, they follow merges and amendments."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from casino.api.answers.players import display_name
from casino.api.answers.watched_hands import PlayedHand, played_hand
from casino.api.calls import Call
from casino.api.grouping import page_of_groups
from casino.api.operations import Report, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.periods import PagedPeriod, require_in_order
from casino.api.shapes import (
    Answer,
    Flow,
    GamingDay,
    Moment,
    Number,
    SeatNumber,
    TableCode,
    Tally,
    Username,
)
from casino.core.snapshots import snapshot
from casino.players import identity
from casino.protection import by_player, watching
from casino.staff.rights import Right
from casino.tables.state import find_table

routes = Routes("Players")


class WatchAnswer(Answer):
    behind_since: datetime | None = Field(
        description="Play since this time has not yet been read. Null unless reading is late."
    )


class PlayerResultLine(Answer):
    """Money is the player's gain."""

    player: int = Field(description="The id that they go by now, after any merges.")
    display_name: str | None = Field(description="The name or description. Needs `view_players`.")
    dealer: str | None = Field(description="Null means all.")
    hands: Tally
    net: Flow = Field(description="The player's gain, including `adjusted`.")
    expected: Flow = Field(description="The player's expected gain at best play.")
    adjusted: Flow = Field(description="The gain from mispays, corrections and amendments.")
    changed_hands: Tally = Field(description="Hands with a mispay, correction, amendment or void.")
    favoured_hands: Tally = Field(description="Changed hands that went the player's way.")


class PlayersRoundsQuery(Paged):
    table: TableCode | None = None
    dealer: Username | None = None
    seat: SeatNumber | None = None
    settled: bool | None = None
    changed: bool | None = Field(
        None, description="Whether the hand had a mispay, correction, amendment or void."
    )
    first: GamingDay | None = Field(None, alias="from", description="A gaming day.")
    last: GamingDay | None = Field(None, alias="to", description="A gaming day, inclusive.")
    in_play_since: Moment | None = Field(
        None, description="Only hands that had not ended before this time."
    )
    until: Moment | None = Field(None, description="Dealt before.")


class PlayerResultsQuery(PagedPeriod):
    by: Literal["player", "dealer,player"] = "player"
    player: Number | None = None
    dealer: Username | None = None


@routes.get("watch", Right.VIEW_REPORTS)
def get_watch(call: Call) -> WatchAnswer:
    """Say whether cases, and rounds and results by player, are up to date."""
    watching.stand_in_for_worker(call.now)
    return WatchAnswer(behind_since=watching.behind_since(call.now))


@routes.get("players/{player}/rounds", Right.VIEW_REPORTS, report=Report.FIGURES)
def list_players_rounds(call: Call, player: int, query: PlayersRoundsQuery) -> Page[PlayedHand]:
    """List a player's hands at every table, newest first."""
    require_in_order(query.first, query.last)
    filters = given(
        table=query.table and find_table(query.table, "table").code,
        dealer=query.dealer,
        seat=query.seat,
        settled=query.settled,
        changes__isnull=None if query.changed is None else not query.changed,
        gaming_day__gte=query.first,
        gaming_day__lte=query.last,
        ended_at__gte=query.in_play_since,
        dealt_at__lt=query.until,
    )
    hands = by_player.hands_of(identity.current(player, "player").pk).filter(**filters)
    watching.stand_in_for_worker(call.now)
    rows, following = page_of(call, query, hands, "-id")
    return Page(results=list(map(played_hand, rows)), next=following)


@routes.get("player-results", Right.VIEW_REPORTS, report=Report.FIGURES)
def list_player_results(call: Call, query: PlayerResultsQuery) -> Page[PlayerResultLine]:
    """List what each player won in a period's rounds, in all or under each dealer. Winners lead."""
    period, person = query.period(call), query.player and identity.current(query.player, "player")
    watching.stand_in_for_worker(call.now)
    with snapshot():
        hands = by_player.hands_of(person.pk if person else None).filter(
            **given(dealer=query.dealer)
        )
        results = by_player.results_of(hands, period, by_dealer=query.by != "player")
        rows, following = page_of_groups(call, query, results)
        people = identity.current_of(row.player for row in rows)
    lines = [
        PlayerResultLine.model_validate(
            row._asdict()
            | {
                "display_name": display_name(call, people[row.player]),
                "dealer": row.dealer or query.dealer,
                "expected": round(row.expected),
            }
        )
        for row in rows
    ]
    return Page(results=lines, next=following)
