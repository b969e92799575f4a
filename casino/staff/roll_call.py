"""Logging who works here and which tables there are, for the verifier to start from."""

from datetime import datetime

from django.db import transaction

from casino.audit.actors import COMMAND_LINE, Actor
from casino.audit.events.roll import RollCalled
from casino.audit.hashing import CASINO_CHAIN
from casino.audit.log import lock_casino_log, record_for_casino
from casino.audit.models import Chain, Event
from casino.staff.models import Member, Terminal


@transaction.atomic
def call_roll(*, by: Actor, now: datetime) -> None:
    # Read under the log's lock, so that each change is either in the roll or logged after it.
    lock_casino_log()
    roll = RollCalled(
        staff=dict(Member.objects.filter(active=True).values_list("username", "role")),
        terminals=dict(Terminal.objects.filter(active=True).values_list("name", "table_code")),
        logs=dict(Chain.objects.exclude(name=CASINO_CHAIN).values_list("name", "length")),
    )
    record_for_casino(roll, by=by, now=now)


def call_first_roll(now: datetime) -> None:
    """Call the roll if the log has never had one, as when 1.0.0 began it."""
    logged = Event.objects.filter(chain=CASINO_CHAIN)
    if Member.objects.exists() and not logged.filter(kind=RollCalled.kind).exists():
        call_roll(by=COMMAND_LINE, now=now)
