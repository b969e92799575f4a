"""The shape of the floor: its pits, the rated games, and who is being rated now."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from django.contrib.postgres.aggregates import ArrayAgg
from pydantic import Field

from casino.api.answers.players import display_name
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, given
from casino.api.shapes import Answer, Body, GameKey, Label, Money, PlaceNumber, Query, example
from casino.core.snapshots import snapshot
from casino.players import identity
from casino.staff.rights import Right
from casino.tables import rated_games, rating
from casino.tables.models import Seat, Table
from casino.tables.placing import find_pit

routes = Routes("Tables")

Edge = Annotated[int, Field(ge=0, le=5000, description="Of the average bet. 100 is 1%.")]
Decisions = Annotated[int, Field(ge=1, le=600)]


class NewRatedGame(Body):
    model_config = example(
        game="sic_bo", label="Sic Bo", edge_basis_points=800, decisions_per_hour=40, seats=10
    )

    game: GameKey = Field(description="Its name in requests and reports.")
    label: Label
    edge_basis_points: Edge
    decisions_per_hour: Decisions
    seats: PlaceNumber


class RatedGameChange(Body):
    model_config = example(edge_basis_points=100)

    label: Label | None = None
    edge_basis_points: Edge | None = None
    decisions_per_hour: Decisions | None = None
    seats: PlaceNumber | None = None
    offered: bool | None = Field(None, description="False keeps new tables from choosing it.")


class RatedGameAnswer(Answer):
    game: str
    label: str
    edge_basis_points: int
    decisions_per_hour: int
    seats: int = Field(description="The default for a new table of this game.")
    offered: bool


class PitAnswer(Answer):
    name: str
    tables: list[str]


class RatedSeat(Answer):
    """A seat at a rated table. `player` and the fields about them are null if it is free."""

    table: str
    game: str
    pit: str | None
    seat: int
    player: int | None = None
    display_name: str | None = None
    sat_at: datetime | None = None
    average_bet: Money | None = Field(default=None, description="As last noted.")
    paused: bool | None = None


class SheetFilter(Query):
    pit: Label | None = None


@routes.get("pits", Right.VIEW_FLOOR)
def list_pits(call: Call) -> Page[PitAnswer]:
    """List the pits that have tables in service."""
    placed = Table.objects.filter(retired=False, pit__isnull=False).values_list("pit")
    pits = placed.annotate(tables=ArrayAgg("code", order_by="code")).order_by("pit")
    return Page(results=[PitAnswer(name=name, tables=tables) for name, tables in pits])


@routes.get("rated-games", Right.VIEW_RULE_SETS)
def list_rated_games(call: Call) -> Page[RatedGameAnswer]:
    """List the games that a rated table may be."""
    return Page.of(RatedGameAnswer, rated_games.listed().values())


@routes.post("rated-games", Right.MANAGE_RULE_SETS, status=HTTPStatus.CREATED)
def add_rated_game(call: Call, body: NewRatedGame) -> RatedGameAnswer:
    """Add a game for rated tables."""
    game = rated_games.RatedGame(**body.model_dump())
    return RatedGameAnswer.model_validate(rated_games.add(game, by=call.actor, now=call.now))


@routes.patch("rated-games/{game}", Right.MANAGE_RULE_SETS)
def change_rated_game(call: Call, game: str, body: RatedGameChange) -> RatedGameAnswer:
    """Change a rated game's figures. Ratings that have been noted keep the old ones."""
    figures = body.model_dump(exclude_none=True)
    changed = rated_games.change(game, figures, by=call.actor, now=call.now)
    return RatedGameAnswer.model_validate(changed)


@routes.get("rated-seats", Right.VIEW_FLOOR)
def list_rated_seats(call: Call, query: SheetFilter) -> Page[RatedSeat]:
    """List every seat of the open rated tables, with its player and rating."""
    tables = Table.objects.filter(kind=Table.Kind.RATED, **given(pit=find_pit(query.pit)))
    found = Seat.objects.filter(table__in=tables.exclude(shift=None)).order_by("table", "number")
    with snapshot():
        seats = list(
            found.values_list(
                *("table", "table__rated_game", "table__pit", "number"),
                *("sitting", "sitting__player", "sitting__sat_at"),
            )
        )
        taken = {stay: player for *_, stay, player, _ in seats if stay}
        players, notes = identity.current_of(taken.values()), rating.standing_notes(taken)
    answers = []
    for table, game, pit, seat, stay, player, sat_at in seats:
        answer = RatedSeat(table=table, game=game, pit=pit, seat=seat, sat_at=sat_at)
        if stay:
            person, noted = players[player], notes.get(stay, [])
            answer.player, answer.display_name = person.pk, display_name(call, person)
            answer.average_bet, answer.paused = rating.last_bet(noted), rating.is_paused(noted)
        answers.append(answer)
    return Page(results=answers)
