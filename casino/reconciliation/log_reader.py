"""One pass over a gaming day of one chain, checking each link and gathering rounds."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from accounting.reconciliation.discrepancies import Check, Discrepancy
from casino.audit.hashing import ChainWalk, Entry
from casino.audit.models import Chain, Event
from casino.audit.reading import entries_of
from casino.audit.replay import ENDINGS, ROUND_EVENTS
from casino.reconciliation.marks import Mark, unindexed


class LogReader:
    def __init__(self, chain: Chain, gaming_day: date, since: Mark | None = None) -> None:
        self.faults: list[Discrepancy] = []
        self._table = chain.name
        self._last_checked = since.last_ended if since else -1
        self._entries = self._walk(chain, gaming_day, since)
        self._rounds: dict[int, list[Entry]] = defaultdict(list)
        self._ended: set[int] = set()

    def take_round(self, number: int) -> list[Entry]:
        """A round's events up to its ending. Rounds are taken in order."""
        while number not in self._ended and self._read_one():
            pass
        self._ended.discard(number)
        return self._rounds.pop(number, [])

    def rounds_left_over(self) -> list[int]:
        """Read to the end of the day. Return the ended rounds that nobody took."""
        while self._read_one():
            pass
        return sorted(self._ended)

    def _read_one(self) -> bool:
        entry = next(self._entries, None)
        if entry is None:
            return False
        number = entry["round"]
        if number is not None and number > self._last_checked and entry["kind"] in ROUND_EVENTS:
            self._rounds[number].append(entry)
            if entry["kind"] in ENDINGS:
                self._ended.add(number)
        return True

    def _walk(self, chain: Chain, gaming_day: date, since: Mark | None) -> Iterator[Entry]:
        events = Event.objects.filter(chain=chain).order_by("number")
        walk, unread = None, events.filter(gaming_day=gaming_day)
        if since:
            # The round that was in play is replayed from its beginning.
            unread = events.alias(day=unindexed("gaming_day")).filter(
                day=gaming_day, number__gte=since.opening() or since.number
            )
        for entry, digest in entries_of(unread):
            if walk is None:
                before = events.filter(number__lt=entry["number"]).last()
                walk = ChainWalk(before.number, before.digest) if before else ChainWalk()
            if fault := walk.fault_in(entry, digest):
                self._report(fault, f"event {entry['number']} {digest}", entry["round"])
            yield entry
        if walk:
            after = events.filter(number__gt=walk.length).first()
            following = (after.number - 1, after.previous) if after else (chain.length, chain.head)
            if following != (walk.length, walk.head):
                detail = f"The log does not go on from event {walk.length}."
                self._report(detail, f"after {walk.length}")
        elif chain.gaming_day == gaming_day:
            self._report(f"The log ends before event {chain.length}.", f"before {chain.length}")

    def _report(self, detail: str, subject: str, in_round: int | None = None) -> None:
        self.faults.append(
            Discrepancy(
                Check.EVENT_LOG, self._table, detail, round_number=in_round, subject=subject
            )
        )
