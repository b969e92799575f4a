"""The Celery application. Redis only carries wake-up calls: every job is a row in PostgreSQL."""

import os
import pkgutil
from collections.abc import Callable
from typing import Any

from celery import Celery, Task
from django.conf import settings
from django.db import close_old_connections

from casino import tasks

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")


class DatabaseTask(Task):
    def before_start(self, *_: object) -> None:
        """Replace the connection if PostgreSQL has restarted since the last task."""
        close_old_connections()


_MODULES = [module.name for module in pkgutil.iter_modules(tasks.__path__, "casino.tasks.")]

app = Celery("casino", task_cls=DatabaseTask, include=_MODULES)
app.conf.update(
    broker_url=settings.REDIS_URL or None,
    # Celery would otherwise reconnect to PostgreSQL for every task.
    CELERY_DB_REUSE_MAX=100_000,
    task_default_queue="reports",
    task_routes={
        "casino.tasks.rounds.*": {"queue": "rounds"},
        "casino.tasks.exports.*": {"queue": "exports"},
    },
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
)


def every(seconds: int) -> Callable[[Callable[[], None]], Any]:
    """Make a task that beat also sends on a schedule. Calls that pile up unanswered expire."""

    def schedule(function: Callable[[], None]) -> Any:
        task = app.task(function)
        app.add_periodic_task(seconds, task.s(), expires=seconds)
        return task

    return schedule
