"""The Celery application. Redis only carries wake-up calls: every job is a row in PostgreSQL."""

import os

from celery import Celery, Task
from django.conf import settings
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")


class DatabaseTask(Task):
    def before_start(self, *_: object) -> None:
        """Replace the connection if PostgreSQL has restarted since the last task."""
        close_old_connections()


app = Celery(
    "casino", task_cls=DatabaseTask, include=["casino.tasks.rounds", "casino.tasks.reports"]
)
app.conf.update(
    broker_url=settings.REDIS_URL or None,
    # Celery would otherwise reconnect to PostgreSQL for every task.
    CELERY_DB_REUSE_MAX=100_000,
    task_default_queue="reports",
    task_routes={"casino.tasks.rounds.*": {"queue": "rounds"}},
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    beat_schedule={
        name: {
            "task": f"casino.tasks.reports.{name}",
            "schedule": seconds,
            "options": {"expires": seconds},
        }
        for name, seconds in {
            "reconcile_open_days": 3600,
            "run_reconciliations": 60,
            "compute_par_sheets": 60,
            "prune_expired": 3600,
        }.items()
    },
)
