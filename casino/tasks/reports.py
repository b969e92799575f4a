"""Slow work. Each task does whatever is waiting, so the schedule makes up for a lost one."""

from django.utils import timezone

from casino.alerts.models import Alert
from casino.alerts.reviewing import unreviewed
from casino.audit import clock
from casino.audit.actors import SCHEDULER
from casino.players.alerting import alert_pit
from casino.reconciliation import hourly, reconciling
from casino.rule_sets.analysis import compute_missing_par_sheets
from casino.staff.lock_outs import LOCK_OUT
from casino.staff.models import StoredAnswer, Token, WrongPasswords
from casino.tasks.app import app, every


@app.task
def run_reconciliation(run_id: int) -> None:
    """Perform just this run: without Redis a request does it, and must not do others' work."""
    for run in reconciling.waiting().filter(pk=run_id):
        reconciling.perform(run, clock=timezone.now)


@every(seconds=60)
def run_reconciliations() -> None:
    for run in reconciling.waiting():
        reconciling.perform(run, clock=timezone.now)


@every(seconds=3600)
def reconcile_open_days() -> None:
    hourly.reconcile_open_days(timezone.now)


@every(seconds=60)
def compute_par_sheets() -> None:
    compute_missing_par_sheets()


@every(seconds=60)
def watch_clock() -> None:
    """Tell the pit of a clock jump before it counts a tray for a shift that cannot open."""
    now, kind = timezone.now(), Alert.Kind.CLOCK_JUMPED
    reading = clock.read(now)
    if reading.has_jumped and not unreviewed().filter(kind=kind).exists():
        alert_pit(kind, reading.warning, by=SCHEDULER, now=now)


@every(seconds=3600)
def prune_expired() -> None:
    now = timezone.now()
    if clock.read(now).has_jumped:
        return  # Everything would look expired, and a retry would then act twice.
    StoredAnswer.objects.filter(stored_at__lt=now - StoredAnswer.KEPT_FOR).delete()
    Token.objects.filter(expires_at__lt=now).delete()
    WrongPasswords.objects.filter(since__lt=now - LOCK_OUT).delete()
