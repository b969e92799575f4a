"""Reconciling a gaming day: replay, settlements, ledger, totals and counts against each other."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import cache

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from accounting.day_close import books_digest
from accounting.master_game import results_of, shifts_in
from accounting.models import ClosedDay, Reconciliation, Shift
from accounting.periods import Period
from accounting.reconciliation import findings
from accounting.reconciliation.bets import ShiftComparison
from accounting.reconciliation.books import compare_books
from accounting.reconciliation.counts import compare_counts
from accounting.reconciliation.discrepancies import Check, Discrepancy
from casino.audit.actors import Actor
from casino.audit.clock import require_begun
from casino.audit.models import Chain, Event
from casino.core.progress import Progress
from casino.core.snapshots import snapshot
from casino.reconciliation import stored_rounds
from casino.reconciliation.log_reader import LogReader
from casino.reconciliation.logged_money import compare_with_log
from casino.reconciliation.meters import compare_meters
from casino.rule_sets.catalogue import read_rules
from casino.tables.models import Round, Sitting


def request(gaming_day: date, *, by: Actor, now: datetime) -> Reconciliation:
    require_begun(gaming_day, now)
    return Reconciliation.objects.create(
        gaming_day=gaming_day, requested_by=by.username, requested_at=now
    )


def waiting() -> QuerySet[Reconciliation]:
    return Reconciliation.objects.filter(finished_at=None).order_by("id")


def perform(
    run: Reconciliation, *, clock: Callable[[], datetime], progress: Progress | None = None
) -> None:
    """Reads one snapshot, so play may go on meanwhile."""
    with snapshot():
        day = _Day(run.gaming_day, progress)
        discrepancies = list(day.discrepancies())
        digest = books_digest(run.gaming_day)
    with transaction.atomic():
        now = clock()
        if (
            waiting()
            .filter(pk=run.pk)
            .update(finished_at=now, rounds=day.rounds_done, books_digest=digest)
        ):
            run.findings.set(findings.store(run.gaming_day, discrepancies, now))
    run.refresh_from_db()


class _Day:
    def __init__(self, gaming_day: date, progress: Progress | None) -> None:
        self.rounds_done = 0
        self._gaming_day = gaming_day
        self._progress = progress
        self._shifts = list(shifts_in(Period(gaming_day, gaming_day)))
        self._shifts_at: dict[str, list[Shift]] = defaultdict(list)
        for shift in self._shifts:
            self._shifts_at[shift.tray.code].append(shift)
        self._ended = Round.objects.filter(ended_at__isnull=False)
        self._rounds_in_all = self._ended.filter(shift__in=self._shifts).count()
        # Read afresh for each run, so that an altered rule set shows.
        self._rules_by_hash = cache(read_rules)

    def discrepancies(self) -> Iterator[Discrepancy]:
        logged = Event.objects.filter(gaming_day=self._gaming_day).values("chain")
        active = Q(pk__in=logged) | Q(pk__in=list(self._shifts_at)) | Q(gaming_day=self._gaming_day)
        for chain in Chain.objects.filter(active).order_by("pk"):
            yield from self._chain(chain)
        yield from compare_with_log(self._gaming_day, self._shifts)
        yield from compare_books(self._gaming_day)
        yield from compare_meters(self._gaming_day, self._rules_by_hash)
        closed = ClosedDay.objects.filter(pk=self._gaming_day).first()
        tolerance = closed.tolerance if closed else settings.CASINO_VARIANCE_TOLERANCE
        yield from compare_counts(self._shifts, results_of(self._shifts), tolerance)

    def _chain(self, chain: Chain) -> Iterator[Discrepancy]:
        log = LogReader(chain, self._gaming_day)
        for shift in self._shifts_at[chain.name]:
            yield from self._shift(shift, log)
        for number in log.rounds_left_over():
            detail = "The log ends this round, but the round's record does not."
            yield Discrepancy(
                Check.ROUND_RECORD, chain.name, detail, round_number=number, subject="not ended"
            )
        yield from log.faults

    def _shift(self, shift: Shift, log: LogReader) -> Iterator[Discrepancy]:
        second_hands = Sitting.objects.filter(first_hand__isnull=False, table=shift.tray.code)
        pairs = second_hands.values_list("seat_number", "first_hand__seat_number")
        comparison = ShiftComparison(shift, set(pairs))
        for batch in stored_rounds.in_batches(self._ended.filter(shift=shift)):
            ended = []
            for stored in batch:
                entries = log.take_round(stored.round["number"])
                checked, fault = stored.check(entries, self._rules_by_hash)
                ended.append(checked)
                if fault:
                    yield fault._replace(shift=shift.number)
            yield from comparison.compare(ended)
            self.rounds_done += len(batch)
            if self._progress:
                self._progress(self.rounds_done, self._rounds_in_all)
        yield from comparison.finish()
