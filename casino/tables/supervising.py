"""Calling the floor, and a supervisor's acknowledgement of a large award."""

from casino.alerts.models import Alert
from casino.alerts.reviewing import review_all
from casino.audit.actors import Actor
from casino.audit.events.play import AwardAcknowledged
from casino.core.refusals import Forbidden
from casino.staff.models import Member
from casino.staff.rights import Right
from casino.tables.legality import Action, require
from casino.tables.models import Round
from casino.tables.state import LockedTable
from games.refusals import Conflict


def call_floor(locked: LockedTable, *, note: str | None) -> Alert:
    detail = f"{locked.by.username} calls the floor" + (f": {note}" if note else ".")
    return locked.alert(
        Alert.Kind.FLOOR_CALLED,
        detail,
        round_number=locked.table.round.number if locked.table.round else None,
    )


def acknowledge_award(locked: LockedTable, number: int, *, supervisor: Member) -> Round:
    if not supervisor.may(Right.SUPERVISE):
        raise Forbidden("wrong_cosigner", "A supervisor must acknowledge the award.", "cosigner")
    round_ = locked.round(number)
    require(locked, Action.ACKNOWLEDGE_AWARD)
    if locked.table.held_round != number:
        raise Conflict(
            "no_award_held", f"The award that waits is in round {locked.table.held_round}."
        )
    locked.table.held_round = None
    locked.save("held_round")
    locked.record(AwardAcknowledged(supervisor=supervisor.pk), round_)
    alerts = Alert.objects.filter(
        kind=Alert.Kind.LARGE_AWARD, table=locked.table.code, round_number=number
    )
    review_all(alerts, note=None, by=Actor(supervisor.pk), now=locked.now)
    return round_
