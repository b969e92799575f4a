"""Reconciling a gaming day: replay, settlements, ledger, totals and counts against each other."""

from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime
from functools import cache, partial
from itertools import islice

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from accounting.day_close import books_digest
from accounting.master_game import results_of, shifts_in
from accounting.models import ClosedDay, Reconciliation, Shift
from accounting.periods import Period
from accounting.reconciliation import findings
from accounting.reconciliation.bets import EndedRound, SeatBet, ShiftComparison, StakeAndNet
from accounting.reconciliation.books import compare_books
from accounting.reconciliation.counts import compare_counts
from accounting.reconciliation.discrepancies import Check, Discrepancy
from casino.audit.actors import Actor
from casino.audit.models import Chain, Event
from casino.audit.replay import BadLog, replay
from casino.reports.log_reader import LogReader
from casino.rule_sets.catalogue import read_rules
from casino.snapshots import snapshot
from casino.tables.models import Round
from casino.tables.results import outcomes_of
from games.resolution import Outcomes

BATCH_ROUNDS = 200

Progress = Callable[[int, int], None]


def request(gaming_day: date, *, by: Actor, now: datetime) -> Reconciliation:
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
        self._rounds = Round.objects.filter(shift__in=self._shifts, ended_at__isnull=False)
        self._rounds_in_all = self._rounds.count()
        # Read afresh for each run, so that an altered rule set shows.
        self._rules_by_hash = cache(read_rules)

    def discrepancies(self) -> Iterator[Discrepancy]:
        logged = Event.objects.filter(gaming_day=self._gaming_day).values("chain")
        tables = {shift.tray.code for shift in self._shifts}
        for chain in Chain.objects.filter(Q(pk__in=logged) | Q(pk__in=tables)).order_by("pk"):
            yield from self._chain(chain)
        yield from compare_books(self._gaming_day)
        closed = ClosedDay.objects.filter(pk=self._gaming_day).first()
        tolerance = closed.tolerance if closed else settings.CASINO_VARIANCE_TOLERANCE
        yield from compare_counts(self._shifts, results_of(self._shifts), tolerance)

    def _chain(self, chain: Chain) -> Iterator[Discrepancy]:
        log = LogReader(chain, self._gaming_day)
        for shift in self._shifts:
            if shift.tray.code == chain.name:
                yield from self._shift(shift, log)
        for number in log.rounds_left_over():
            detail = "The log ends this round, but the round's record does not."
            yield Discrepancy(Check.ROUND_RECORD, chain.name, detail, round_number=number)
        for fault, in_round in log.faults:
            yield Discrepancy(Check.EVENT_LOG, chain.name, fault, round_number=in_round)

    def _shift(self, shift: Shift, log: LogReader) -> Iterator[Discrepancy]:
        comparison = ShiftComparison(shift)
        rounds = self._rounds.filter(shift=shift).order_by("number").iterator(BATCH_ROUNDS)
        while batch := list(islice(rounds, BATCH_ROUNDS)):
            settled = outcomes_of([round_.pk for round_ in batch])
            ended = []
            for round_ in batch:
                replayed, fault = self._replay(shift, round_, log)
                if fault:
                    yield fault
                ended.append(
                    EndedRound(
                        round_.number,
                        round_.dealer,
                        round_.rule_set_id,
                        replayed,
                        _plain(settled[round_.pk]),
                    )
                )
            yield from comparison.compare(ended)
            self.rounds_done += len(batch)
            if self._progress:
                self._progress(self.rounds_done, self._rounds_in_all)
        yield from comparison.finish()

    def _replay(
        self, shift: Shift, round_: Round, log: LogReader
    ) -> tuple[dict[SeatBet, StakeAndNet] | None, Discrepancy | None]:
        fault = partial(
            Discrepancy, table=round_.table_id, shift=shift.number, round_number=round_.number
        )
        try:
            replayed = replay(log.take_round(round_.number), self._rules_by_hash)
        except BadLog as error:
            return None, fault(Check.EVENT_LOG, detail=str(error))
        pairs = {
            "rule set": (round_.rule_set_id, replayed.rule_set_hash),
            "commitment": (round_.commitment, replayed.commitment),
            "seed": (round_.seed, replayed.seed),
            "cards": (round_.cards, replayed.cards),
            "status": (round_.status == Round.Status.VOID, replayed.cards is None),
        }
        differing = ", ".join(name for name, (stored, logged) in pairs.items() if stored != logged)
        detail = f"The round's record differs from the log in its {differing}."
        return _plain(replayed.outcomes), fault(
            Check.ROUND_RECORD, detail=detail
        ) if differing else None


def _plain(outcomes: Mapping[int, Outcomes]) -> dict[SeatBet, StakeAndNet]:
    return {
        (seat, bet): (outcome.stake, outcome.net)
        for seat, hand in outcomes.items()
        for bet, outcome in hand.items()
    }
