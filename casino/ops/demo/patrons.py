"""The demo's invented players. Each table has its own regulars, and one player is excluded."""

from datetime import date, datetime
from random import Random

from casino.ops.demo.cast import PIT_BOSS, TABLES
from casino.players import enrolling, exclusions, identity
from casino.players.models import Exclusion, Player
from casino.tables import seating
from casino.tables.state import LockedTable

REGULARS = (
    "Zoë Marchetti",
    "José Álvarez",
    "Mei-Ling Chau",
    "Søren Vestergaard",
    "Amara Okafor",
    "Declan O'Rourke",
    "Priya Raman",
    "Łukasz Wrona",
    "Hannah Feldt",
    "Tobias Nkemelu",
    "Renée Toussaint",
    "Walter Kimura",
    "Farid Haddad",
    "Ingrid Halloran",
    "Nguyễn Thị Lan",
)
FIRST_CARD = 1001
EXCLUDED, EXCLUDED_CARD = "Victor Lindqvist", "9001"
DESCRIPTIONS = ("Grey jacket, red cap", "Green scarf", "Tall, round glasses", "Denim shirt", None)


def enrol_patrons(now: datetime) -> None:
    for index, name in enumerate(REGULARS):
        born = date(1958 + 3 * index, 1 + index % 12, 3 + index)
        card = str(FIRST_CARD + index)
        enrolling.enrol(name=name, date_of_birth=born, card_number=card, by=PIT_BOSS, now=now)
    excluded = enrolling.enrol(name=EXCLUDED, card_number=EXCLUDED_CARD, by=PIT_BOSS, now=now)
    exclusions.exclude(excluded.pk, kind=Exclusion.Kind.SELF_EXCLUDED, by=PIT_BOSS, now=now)


def seat_someone(locked: LockedTable, seat: int, *, buy_in: int, chance: Random) -> None:
    """One of the table's regulars, more often than not, or else a stranger."""
    regular = _regular(locked, chance) if chance.random() < 0.7 else None
    description = None if regular else chance.choice(DESCRIPTIONS)
    seating.sit(locked, seat, buy_in=buy_in, player=regular, description=description)


def show_out_excluded(locked: LockedTable) -> None:
    excluded = exclusions.excluded_among(
        [sitting.player_id for sitting in locked.sittings], locked.now
    )
    for sitting in locked.sittings:
        if sitting.player_id in excluded:
            seating.leave(locked, sitting.seat_number)


def _regular(locked: LockedTable, chance: Random) -> Player | None:
    place = [table.code for table in TABLES].index(locked.table.code)
    card = FIRST_CARD + chance.choice(range(place, len(REGULARS), len(TABLES)))
    player = identity.holder_of(str(card))
    seated = identity.current_of([sitting.player_id for sitting in locked.sittings]).values()
    # Someone trying the demo may have excluded them since.
    if player is None or player in seated or exclusions.excluded_among([player.pk], locked.now):
        return None
    return player
