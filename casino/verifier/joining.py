"""Holding the bundles of a run of days to one history: the same chains, the same checkpoints."""

from collections import defaultdict
from collections.abc import Mapping, Set
from typing import NamedTuple

from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.faults import Fault

Place = tuple[str, int]
"""A chain, and the number of one of its events."""


class _Told(NamedTuple):
    digest: str
    by_day: str


class Joins:
    """Checks that the bundles of a run have the same chains and checkpoints.

    Two stretches of a chain that overlap both hold the last event of the one that ends first. Its
    digest covers all before it, so comparing those events, the `landmarks`, is enough.
    """

    def __init__(self, landmarks: Set[Place]) -> None:
        self._landmarks = landmarks
        self._told: dict[Place, _Told] = {}
        self._checkpoints: dict[int, _Told] = {}
        self._day, self._day_before = "", ""
        self._last: dict[str, dict[str, int]] = {}
        """Of the bundle being read: by chain and gaming day, the number of its last event."""
        self._last_before = self._last

    def begin_day(self, gaming_day: str) -> None:
        self._day_before, self._day = self._day, gaming_day
        self._last_before, self._last = self._last, defaultdict(dict)

    def follow(self, entry: Entry, digest: str) -> None:
        chain, number = place = entry["chain"], entry["number"]
        self._last[chain][entry["gaming_day"]] = number
        if place in self._landmarks:
            told = self._told.setdefault(place, _Told(digest, self._day))
            if told.digest != digest:
                detail = f"The log up to event {number} is not the one in {told.by_day}'s bundle."
                raise Fault(layout.EVENTS, detail, {"chain": chain})

    def close_day(self, checkpoints: Mapping[int, str], *, is_closed: bool) -> None:
        if self._day_before:
            for chain in sorted({*self._last, *self._last_before}):
                self._require_to_meet(chain, is_closed)
        self._join_checkpoints(checkpoints)

    def _require_to_meet(self, chain: str, is_closed: bool) -> None:
        earlier, own = self._last_before.get(chain, {}), self._last.get(chain, {})
        ended, begins = (_last_by(self._day_before, each) for each in (earlier, own))
        if ended != begins:
            detail = (
                f"The day follows event {begins} of this log, but {self._day_before}'s bundle "
                f"ends its day with event {ended}."
            )
            raise Fault(layout.EVENTS, detail, {"chain": chain})
        if is_closed and (seen := _last_by(self._day, earlier)) > _last_by(self._day, own):
            detail = f"The day stops short of event {seen}, which {self._day_before}'s bundle has."
            raise Fault(layout.EVENTS, detail, {"chain": chain})

    def _join_checkpoints(self, digests: Mapping[int, str]) -> None:
        if not digests:
            return
        first, known = min(digests), self._checkpoints
        if known and first > max(known):
            detail = f"Checkpoint {max(known) + 1} is in neither this day's bundle nor the last."
            raise Fault(layout.CHECKPOINTS, detail)
        for number, digest in digests.items():
            told = known.setdefault(number, _Told(digest, self._day))
            if told.digest != digest:
                detail = f"Checkpoint {number} is not the one in {told.by_day}'s bundle."
                raise Fault(layout.CHECKPOINTS, detail)
        self._checkpoints = {number: told for number, told in known.items() if number >= first}


def _last_by(gaming_day: str, last_of_day: Mapping[str, int]) -> int:
    return max((number for day, number in last_of_day.items() if day <= gaming_day), default=0)
