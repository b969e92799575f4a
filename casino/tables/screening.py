"""Keeping excluded and under-age players from play. Anyone may leave, or finish a round."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from accounting import locks
from casino.alerts.models import Alert
from casino.alerts.reviewing import unreviewed
from casino.audit.actors import Actor
from casino.players import age, possible_matches, standing
from casino.players.alerting import AlertingRefusal, PendingAlert, alert_pit
from casino.players.exclusions import excluded_among
from casino.players.standing import Bar
from casino.tables.models import Hand, Sitting
from casino.tables.state import LockedTable

_CODES = {Bar.EXCLUDED: "player_excluded", Bar.UNDER_AGE: "player_under_age"}


def screen(locked: LockedTable, players: Mapping[int, int], *, wanting: str, field: str) -> None:
    """Refuse and alert if any of these players (ids by seat) is barred.

    The dealer is not told which kind of exclusion it is.
    """
    standings = standing.of(players.values())
    bars = {seat: bar for seat, each in players.items() if (bar := standings[each].bar(locked.now))}
    alerts = [
        PendingAlert(
            kind=bar.alert_kind,
            detail=f"{bar.who} was refused {wanting}.",
            table=locked.table.code,
            seat=seat,
            player_id=players[seat],
            by=locked.by,
            now=locked.now,
        )
        for seat, bar in bars.items()
    ]
    if alerts:
        seats, worst = " and ".join(map(str, bars)), min(bars.values())
        why = f"is {age.too_young()} and " if worst is Bar.UNDER_AGE else ""
        detail = (
            f"Seat {seats}: this player {why}may not play. The pit has been told; wait for them."
        )
        raise AlertingRefusal(_CODES[worst], detail, field, alerts)


def screen_arrival(locked: LockedTable, seat: int, player_id: int) -> None:
    """Screen a player who is sitting down. Call it last: its lock comes after the player's.

    The lock makes sure that either this sees a new exclusion, or `watching_seats` sees the sitting.
    """
    _alert_if_possibly_excluded(locked, seat, player_id)
    locks.take(locks.Lock.SCREENING, shared=True)
    screen(locked, {seat: player_id}, wanting="a seat", field="player")


def _alert_if_possibly_excluded(locked: LockedTable, seat: int, player_id: int) -> None:
    """Alert the pit to an undecided match with an exclusion list. The player may play meanwhile."""
    if undecided := possible_matches.open_for(player_id, locked.now).undecided:
        kind, about = Alert.Kind.POSSIBLE_MATCH, {"seat": seat, "player_id": player_id}
        if not unreviewed().filter(kind=kind, table=locked.table.code, **about).exists():
            locked.alert(kind, possible_matches.warning(undecided), seat=seat, player_id=player_id)


def alert_if_excluded(locked: LockedTable, sitting: Sitting) -> None:
    """Alert the pit if a stay that is entered afterwards was a barred player's.

    It is not refused.
    """
    theirs = standing.of_one(sitting.player_id)
    if bar := theirs.bar(sitting.sat_at) or theirs.bar(sitting.left_at or locked.now):
        locked.alert(
            bar.alert_kind,
            f"{bar.who} turns out to have been seated.",
            seat=sitting.seat_number,
            player_id=sitting.player_id,
        )
    else:
        _alert_if_possibly_excluded(locked, sitting.seat_number, sitting.player_id)


def screen_bets(locked: LockedTable, hands: Sequence[Hand]) -> None:
    players = {hand.seat: locked.sitting(hand.seat).player_id for hand in hands}
    screen(locked, players, wanting="a bet", field="wagers")


@contextmanager
def watching_seats(*, by: Actor, now: datetime) -> Iterator[None]:
    """Alert the pit to anyone seated whom the change made inside has just excluded."""
    with transaction.atomic():
        before = _excluded_sittings(now)
        yield
        locks.take(locks.Lock.SCREENING)
        for sitting in _excluded_sittings(now):
            if sitting not in before:
                alert_pit(
                    Alert.Kind.EXCLUDED_PLAYER,
                    "A seated player is now excluded. They may finish the round, and no more.",
                    by=by,
                    now=now,
                    table=sitting.table_id,
                    seat=sitting.seat_number,
                    player_id=sitting.player_id,
                )


def _excluded_sittings(now: datetime) -> list[Sitting]:
    seated = list(Sitting.objects.filter(left_at=None))
    excluded = excluded_among([sitting.player_id for sitting in seated], now)
    return [sitting for sitting in seated if sitting.player_id in excluded]
