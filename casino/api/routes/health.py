"""Probes for whatever supervises the API."""

from typing import Literal

from django.db import connection, transaction

from casino.api.calls import Call
from casino.api.operations import PUBLIC, Routes
from casino.api.shapes import Answer
from casino.audit import rng
from casino.ops import start_up

routes = Routes("Health")

# Rows that do not fit in `work_mem` go to a temporary file, here of about 140 kB. That tries the
# database's own disk, wherever it is, with no privilege and nothing left behind.
_WRITE_TO_DISK = "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 10000)"


class Health(Answer):
    status: Literal["ok"] = "ok"


@routes.get("health/live", PUBLIC)
def liveness(call: Call) -> Health:
    """Check that the process answers."""
    return Health()


@routes.get("health/ready", PUBLIC)
def readiness(call: Call) -> Health:
    """Check that rounds can be played.

    That needs the database, room on its disk, settings that fit it, and a sound shuffle. It does
    not need Redis.
    """
    rng.require_self_test()
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_WRITE_TO_DISK)
    start_up.make_postponed_checks(call.now)
    return Health()
