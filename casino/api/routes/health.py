"""Probes for whatever supervises the API."""

from typing import Literal

from django.db import connection

from casino.api.calls import Call
from casino.api.operations import PUBLIC, Routes
from casino.api.shapes import Answer
from casino.audit import rng

routes = Routes("Health")


class Health(Answer):
    status: Literal["ok"] = "ok"


@routes.get("health/live", PUBLIC)
def liveness(call: Call) -> Health:
    """Check that the process answers."""
    return Health()


@routes.get("health/ready", PUBLIC)
def readiness(call: Call) -> Health:
    """Check that rounds can be played.

    That takes the database and a sound shuffle. It does not take Redis.
    """
    rng.require_self_test()
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return Health()
