"""The games that a rated table may be, each with the figures that its ratings go by."""

import tomllib
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.db import transaction

from accounting import locks
from casino.audit.actors import Actor
from casino.audit.events.house import RatedGameSet
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.tables.models import RatedGameTerms
from games.documents import quoted, suggestion
from games.refusals import Conflict


class RatedGame(NamedTuple):
    game: str
    label: str
    edge_basis_points: int
    decisions_per_hour: int
    seats: int
    """The default number of seats for a new table."""
    offered: bool = True


def listed() -> dict[str, RatedGame]:
    stored = RatedGameTerms.objects.order_by("id").values_list(*RatedGame._fields)
    return _shipped() | {each.game: each for each in map(RatedGame._make, stored)}


def find(key: str, field: str | None = None) -> RatedGame:
    games = listed()
    if key not in games:
        detail = f"{quoted(key)} is not in the list of games. {suggestion(key, list(games))}"
        raise NotFound("unknown_game", detail, field)
    return games[key]


def find_offered(key: str) -> RatedGame:
    game = find(key, "game")
    if not game.offered:
        detail = f"{game.label} is withdrawn. A manager can offer it again."
        raise Conflict("game_withdrawn", detail, "game")
    return game


@transaction.atomic
def add(game: RatedGame, *, by: Actor, now: datetime) -> RatedGame:
    locks.take(locks.Lock.RATED_GAMES)
    if game.game in listed():
        raise Conflict("game_exists", f"{game.game} is in the list. Change it instead.", "game")
    return _store(game, by, now)


@transaction.atomic
def change(key: str, figures: dict[str, Any], *, by: Actor, now: datetime) -> RatedGame:
    """Change a game's figures. Ratings already noted keep the figures that they were noted with."""
    locks.take(locks.Lock.RATED_GAMES)
    game = find(key)
    changed = game._replace(**figures)
    return game if changed == game else _store(changed, by, now)


def _store(game: RatedGame, by: Actor, now: datetime) -> RatedGame:
    figures = game._asdict()
    RatedGameTerms.objects.create(**figures)
    record_for_casino(RatedGameSet(**figures), by=by, now=now)
    return game


@cache
def _shipped() -> dict[str, RatedGame]:
    document = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {key: RatedGame(key, **figures) for key, figures in document.items()}
