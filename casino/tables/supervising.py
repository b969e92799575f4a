"""Calling the floor, and a supervisor's nod for a large award."""

from casino.alerts.models import Alert
from casino.alerts.reviewing import review_all
from casino.audit.actors import Actor
from casino.audit.events.play import AwardAcknowledged
from casino.refusals import Forbidden
from casino.staff.models import Member
from casino.staff.rights import Right
from casino.tables.legality import Action, require
from casino.tables.models import Round
from casino.tables.state import LockedTable
from games.refusals import Conflict


def call_floor(at: LockedTable, *, note: str | None) -> Alert:
    detail = f"{at.by.username} calls the floor" + (f": {note}" if note else ".")
    return at.alert(
        Alert.Kind.FLOOR_CALLED,
        detail,
        round_number=at.table.round.number if at.table.round else None,
    )


def acknowledge_award(at: LockedTable, number: int, *, supervisor: Member) -> Round:
    if not supervisor.may(Right.SUPERVISE):
        raise Forbidden("wrong_cosigner", "A supervisor must acknowledge the award.", "cosigner")
    round_ = at.round(number)
    require(at, Action.ACKNOWLEDGE_AWARD)
    if at.table.held_round != number:
        raise Conflict("no_award_held", f"The award that waits is in round {at.table.held_round}.")
    at.table.held_round = None
    at.save("held_round")
    at.record(AwardAcknowledged(supervisor=supervisor.pk), round_)
    alerts = Alert.objects.filter(
        kind=Alert.Kind.LARGE_AWARD, table=at.table.code, round_number=number
    )
    review_all(alerts, note=None, by=Actor(supervisor.pk), now=at.now)
    return round_
