"""Keeping excluded players from play. Leaving, and finishing a round, are never screened."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from accounting import locks
from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.players.alerting import alert_pit
from casino.players.exclusions import excluded_among
from casino.tables.models import Hand, Sitting
from casino.tables.refused_alerts import AlertingRefusal, PendingAlert
from casino.tables.state import LockedTable


def screen(locked: LockedTable, players: Mapping[int, int], *, wanting: str, field: str) -> None:
    """`players` are ids by seat. The dealer is not told which kind of exclusion it is."""
    excluded = excluded_among(players.values(), locked.now)
    alerts = [
        PendingAlert(
            kind=Alert.Kind.EXCLUDED_PLAYER,
            detail=f"An excluded player was refused {wanting}.",
            table=locked.table.code,
            seat=seat,
            player_id=player,
            by=locked.by,
            now=locked.now,
        )
        for seat, player in players.items()
        if player in excluded
    ]
    if alerts:
        seats = " and ".join(str(alert.seat) for alert in alerts)
        detail = f"Seat {seats}: this player may not play. The pit has been told; wait for them."
        raise AlertingRefusal("player_excluded", detail, field, alerts)


def screen_arrival(locked: LockedTable, seat: int, player_id: int) -> None:
    """Either this sees a new exclusion, or `watching_seats` waits for it and sees the new sitting.

    Call it last in the action: its lock comes after the player's.
    """
    locks.take(locks.Lock.SCREENING, shared=True)
    screen(locked, {seat: player_id}, wanting="a seat", field="player")


def alert_if_excluded(locked: LockedTable, sitting: Sitting) -> None:
    """For play that is told of afterwards. It has happened, so it is recorded and not refused."""
    moments = (sitting.sat_at, sitting.left_at or locked.now)
    if any(excluded_among([sitting.player_id], moment) for moment in moments):
        locked.alert(
            Alert.Kind.EXCLUDED_PLAYER,
            "An excluded player turns out to have been seated.",
            seat=sitting.seat_number,
            player_id=sitting.player_id,
        )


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
