"""Resolving rounds. They have a queue of their own, so that no report delays one."""

from django.utils import timezone

from casino.tables import settling
from casino.tables.models import Round
from casino.tasks.app import app
from casino.tasks.dispatch import send_or_run_on_commit


@app.task
def settle_round(table: str, number: int) -> None:
    settling.settle(table, number, timezone.now())


def request_settlement(round_: Round) -> None:
    send_or_run_on_commit(settle_round, round_.table_id, round_.number)
