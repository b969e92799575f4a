"""Comparing all the records of one gaming day, whole or from where an earlier check ended.

Both ways make the same comparisons. Going on from an earlier check only reuses its sums.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from django.conf import settings
from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet

from accounting.day_close import digest_of_books
from accounting.master_game import results_of, shifts_in
from accounting.models import ClosedDay, Shift
from accounting.periods import Period
from accounting.prepared import among
from accounting.reconciliation.bets import ShiftComparison, Tally
from accounting.reconciliation.books import compare_books
from accounting.reconciliation.counts import compare_counts
from accounting.reconciliation.discrepancies import Check, Discrepancy
from accounting.reconciliation.movements import Movements
from casino.audit.models import Chain, Event
from casino.core.progress import Progress
from casino.reconciliation import stored_rounds
from casino.reconciliation.log_reader import LogReader
from casino.reconciliation.logged_money import Told, compare_with_log
from casino.reconciliation.marks import Marks, unindexed
from casino.reconciliation.meters import Followed, compare_meters
from casino.rule_sets.catalogue import read_rules
from casino.tables.models import Round, Sitting


@dataclass
class Sums:
    """What a day's records came to, as far as they have been checked."""

    movements: Movements
    told: Told = field(default_factory=Told)
    meters: Followed = field(default_factory=Followed)
    open_shifts: dict[int, Tally] = field(default_factory=dict)
    closed_shifts: set[int] = field(default_factory=set)
    rounds: int = 0
    found: list[Discrepancy] = field(default_factory=list)
    """What the last whole check found, except count variances, which every check redoes."""


class DayCheck:
    """One check of a gaming day. Use it once, in a snapshot. It leaves `sums` up to date."""

    def __init__(self, gaming_day: date, progress: Progress | None = None) -> None:
        self.sums = Sums(Movements(gaming_day))
        self._gaming_day = gaming_day
        self._progress = progress
        self._since: Marks | None = None
        self._shifts = list(shifts_in(Period(gaming_day, gaming_day)))
        self._shifts_at: dict[str, list[Shift]] = defaultdict(list)
        for shift in self._shifts:
            self._shifts_at[shift.tray.code].append(shift)
        self._played: dict[str, tuple[int, int]] = {}
        self._to_replay: dict[int, int] = defaultdict(int)
        """By shift id, how many ended rounds there are to replay."""
        # Read afresh for each run, so that an altered rule set shows.
        self._rules_by_hash = cache(read_rules)

    def whole(self) -> list[Discrepancy]:
        self._note_rounds(Round.objects.filter(shift__in=self._shifts))
        self.sums.movements = Movements.of_day(self._gaming_day, self._played)
        logged = Event.objects.filter(gaming_day=self._gaming_day, chain=OuterRef("pk"))
        self.sums.found = [
            *self._chains(Q(Exists(logged)) | Q(pk__in=list(self._shifts_at))),
            *compare_with_log(self._shifts, self.sums.movements, self.sums.told, None),
            *self._books_and_meters(),
        ]
        return self.sums.found

    def since(self, sums: Sums, then: Marks, now: Marks) -> list[Discrepancy]:
        """Go on from earlier `sums`: check the rounds and events after `then`, and all totals."""
        self.sums, self._since = sums, then
        moved = [then[chain] for chain in sorted(now) if now[chain] != then[chain]]
        ids = [shift.pk for shift in self._shifts]
        for chain, mark in now.items():
            if mark.last_round > then[chain].last_ended:
                later = then[chain].later_rounds().alias(in_shift=unindexed("shift_id"))
                self._note_rounds(later.filter(in_shift__in=among(ids)))
        sums.movements.catch_up(self._played)
        waiting = [shift.tray.code for shift in self._shifts if self._has_more(shift)]
        return [
            *self._chains(Q(pk__in=[*waiting, *(mark.chain for mark in moved)])),
            *compare_with_log(self._shifts, sums.movements, sums.told, moved),
            *self._books_and_meters(),
        ]

    def variances(self) -> list[Discrepancy]:
        """Where people's counts differ from the books."""
        closed = ClosedDay.objects.filter(pk=self._gaming_day).first()
        tolerance = closed.tolerance if closed else settings.CASINO_VARIANCE_TOLERANCE
        return list(compare_counts(self._shifts, results_of(self._shifts), tolerance))

    def books_digest(self) -> str:
        return digest_of_books(results_of(self._shifts), self.sums.movements.count)

    def _note_rounds(self, rounds: QuerySet[Round]) -> None:
        spans = rounds.values_list("table_id", "shift_id")
        for table, shift, *ends, ended in spans.annotate(
            Min("number"), Max("number"), Count("ended_at")
        ):
            ends += self._played.get(table, ())
            self._played[table] = min(ends), max(ends)
            self._to_replay[shift] += ended

    def _has_more(self, shift: Shift) -> bool:
        return shift.pk not in self.sums.closed_shifts or shift.pk in self._to_replay

    def _books_and_meters(self) -> Iterator[Discrepancy]:
        day, sums = self._gaming_day, self.sums
        yield from compare_books(day, sums.movements)
        yield from compare_meters(day, self._rules_by_hash, sums.meters, self._since)

    def _chains(self, active: Q) -> Iterator[Discrepancy]:
        for chain in Chain.objects.filter(active | Q(gaming_day=self._gaming_day)).order_by("pk"):
            log = LogReader(chain, self._gaming_day, self._since[chain.pk] if self._since else None)
            for shift in filter(self._has_more, self._shifts_at[chain.name]):
                yield from self._shift(shift, log)
            for number in log.rounds_left_over():
                detail = "The log ends this round, but the round's record does not."
                yield Discrepancy(
                    Check.ROUND_RECORD, chain.name, detail, round_number=number, subject="not ended"
                )
            yield from log.faults

    def _shift(self, shift: Shift, log: LogReader) -> Iterator[Discrepancy]:
        sums, code = self.sums, shift.tray.code
        second_hands = Sitting.objects.filter(first_hand__isnull=False, table=code)
        pairs = second_hands.values_list("seat_number", "first_hand__seat_number")
        comparison = ShiftComparison(shift, set(pairs), sums.open_shifts.pop(shift.pk, None))
        rounds = Round.objects.filter(shift=shift)
        if self._since:
            later = self._since[code].later_rounds().alias(in_shift=unindexed("shift_id"))
            rounds = later.filter(in_shift=shift.pk)
        for batch in stored_rounds.in_batches(rounds.exclude(ended_at=None)):
            ended = []
            for stored in batch:
                entries = log.take_round(stored.round["number"])
                checked, fault = stored.check(entries, self._rules_by_hash)
                ended.append(checked)
                if fault:
                    yield fault._replace(shift=shift.number)
            yield from comparison.compare(ended)
            sums.rounds += len(batch)
            if self._progress:
                self._progress(sums.rounds, sum(self._to_replay.values()))
        yield from comparison.finish(sums.movements)
        if shift.closed_at:
            sums.closed_shifts.add(shift.pk)
        else:
            sums.open_shifts[shift.pk] = comparison.tally
