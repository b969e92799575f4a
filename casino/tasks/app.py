"""The Celery application. Redis only carries wake-up calls: every job is a row in PostgreSQL."""

import os
import pkgutil
from collections.abc import Callable
from datetime import datetime
from typing import Any

import django
from celery import Celery, Task
from celery.app.log import Logging
from celery.loaders.app import AppLoader
from celery.schedules import schedstate, schedule
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import close_old_connections
from django.utils.module_loading import import_string

from casino import tasks
from casino.core.garbage import collect_less
from casino.core.logs import request_id

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")
# Django's checks would load the whole API, which a worker never uses, at every restart.
os.environ.setdefault("CELERY_SKIP_CHECKS", "true")


class DatabaseTask(Task):
    def before_start(self, *_: object) -> None:
        """Replace the connection if PostgreSQL has restarted since the last task."""
        close_old_connections()
        request_id.set(self.request.get("request_id") or self.request.id)

    def after_return(self, *_: object) -> None:
        request_id.set(None)


class CheckingLoader(AppLoader):
    def on_worker_init(self) -> None:
        """Runs as a worker or beat starts, and nowhere else."""
        try:
            django.setup()
            # By name, because that module needs Django to be set up first.
            import_string("casino.ops.start_up.require_fit_to_serve")()
        except ImproperlyConfigured as error:
            raise SystemExit(str(error)) from None
        if not settings.REDIS_URL:  # Celery would wait for ever for a RabbitMQ on this machine.
            raise SystemExit("REDIS_URL is not set.")
        collect_less()


class LoggingLeftAlone(Logging):
    def setup(self, *_: object, **__: object) -> None:
        """Do nothing: Celery would replace the log level and format that the settings give."""


_MODULES = [module.name for module in pkgutil.iter_modules(tasks.__path__, "casino.tasks.")]

app = Celery(
    "casino",
    task_cls=DatabaseTask,
    loader=f"{__name__}:CheckingLoader",
    log=LoggingLeftAlone,
    include=_MODULES,
)
app.conf.update(
    broker_url=settings.REDIS_URL or None,
    # Celery would otherwise reconnect to PostgreSQL for every task.
    CELERY_DB_REUSE_MAX=100_000,
    task_default_queue="reports",
    task_routes={
        "casino.tasks.rounds.*": {"queue": "rounds"},
        # A checkpoint takes milliseconds, and this is the one queue that no long job ever joins.
        "casino.tasks.checkpoints.take_checkpoint": {"queue": "rounds"},
        "casino.tasks.exports.*": {"queue": "exports"},
        "casino.tasks.protection.*": {"queue": "protection"},
    },
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    # Acknowledged on receipt, a task is never redelivered. The sweeper or the schedule finds
    # its row sooner than Redis would, and a task that kills its worker cannot come back.
    task_acks_late=False,
    broker_transport_options={
        # Tasks are never redelivered, so Redis need keep no copy, which saves two calls a task.
        "ack_emulation": False,
        # By default no socket has a timeout, so a Redis that vanishes would hold beat for good.
        "socket_timeout": 10,
        "socket_connect_timeout": 5,
        "socket_keepalive": True,
    },
    # By default beat saves every three minutes, and after a kill sends again what it had sent.
    beat_sync_every=1,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
)


class _Interval(schedule):
    def is_due(self, last_run_at: datetime) -> Any:
        """Run at once if a wrong clock dated the last run in the future."""
        if self.maybe_make_aware(last_run_at) > self.now() + self.run_every:
            return schedstate(is_due=True, next=self.seconds)
        return super().is_due(last_run_at)


def every(seconds: int) -> Callable[[Callable[[], None]], Any]:
    """Make a task that beat also sends on a schedule. Calls that pile up unanswered expire."""

    def scheduled(function: Callable[[], None]) -> Any:
        task = app.task(function)
        app.add_periodic_task(_Interval(seconds), task.s(), expires=seconds)
        return task

    return scheduled
