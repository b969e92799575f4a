"""Verifying a run of days: each bundle by itself, and each as following from the last."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path

from casino.audit.hashing import Entry
from casino.core.progress import Progress
from casino.verifier import layout
from casino.verifier.archive import Archive
from casino.verifier.carrying import Carried, Restated
from casino.verifier.checkpoints import OutOfReach
from casino.verifier.faults import MALFORMED, Fault
from casino.verifier.joining import Joins, Place
from casino.verifier.layout import Row
from casino.verifier.stamps import StampTerms
from casino.verifier.verifying import Verification, read_manifest, verify

THE_RUN = "The run of days"
_ONE_DAY = timedelta(days=1)
_STALE = " A bundle of an open day goes out of date: export these days again."


@dataclass
class Bundle:
    path: Path
    day: date | None = None
    """None if its manifest cannot be believed."""
    found: Verification = field(default_factory=Verification)
    """The result of verifying this bundle alone."""
    breaks: list[Fault] = field(default_factory=list)
    """Why it does not follow from the bundles before it."""
    has_stamps: bool = False
    reaches_kept: bool = False

    @property
    def faults(self) -> list[Fault]:
        return [*self.found.faults, *self.breaks]

    @property
    def is_closed(self) -> bool:
        return self.found.manifest.get("status") == layout.CLOSED


@dataclass
class Run:
    bundles: list[Bundle]
    """In order of gaming day."""
    owed_on_markers: int | None = None
    """At the end of the last day, if the run verifies."""

    @property
    def verifies(self) -> bool:
        return not any(bundle.faults for bundle in self.bundles)


def verify_run(
    paths: Sequence[Path],
    public_keys: Collection[str],
    *,
    kept: Row | None = None,
    stamp_terms: StampTerms | None = None,
    progress: Progress | None = None,
) -> Run:
    """Verify each bundle, and that it follows from the day before. Paths may be in any order.

    After a break, the days that remain are checked as a new series.
    """
    survey = _Survey(public_keys, looks_ahead=len(paths) > 1)
    run = Run(sorted(map(survey.read, paths), key=lambda each: each.day or date.max))
    series, before, done = _Series(survey), None, 0
    for bundle in run.bundles:
        is_doubled = before and bundle.day and bundle.day == before.day
        if gap := _gap_between(before, bundle):
            bundle.breaks.append(Fault(THE_RUN, gap))
        joined_to = _Series(survey) if gap else series
        joined_to.begin(bundle)
        with bundle.path.open("rb") as file:
            bundle.found = verify(
                file,
                public_keys,
                kept=kept,
                stamp_terms=stamp_terms,
                onlooker=joined_to.follow if survey.looks_ahead else None,
                progress=progress and _after(done, survey.events, progress),
            )
        if not is_doubled:
            series = joined_to if joined_to.finish() else _Series(survey)
        # What grows with the number of days is let go.
        bundle.has_stamps = bool(bundle.found.manifest.pop("stamps", None))
        bundle.found.ends = None
        before, done = bundle, done + bundle.found.checked["events"]
    if kept:
        _require_one_to_reach_kept(run.bundles)
    if run.verifies:
        run.owed_on_markers = series.carried.owed_on_markers
    return run


class _Survey:
    """A first look at the bundles, for their order and for what must be remembered between them."""

    def __init__(self, public_keys: Collection[str], *, looks_ahead: bool) -> None:
        self._public_keys, self.looks_ahead = public_keys, looks_ahead
        self.landmarks: set[Place] = set()
        self.restated = Restated()
        self.events = 0

    def read(self, path: Path) -> Bundle:
        """Note a bundle's day, chain ends and amendments. Faults are left for `verify` to name."""
        bundle = Bundle(path)
        with path.open("rb") as file, suppress(Fault, *MALFORMED):
            manifest = read_manifest(archive := Archive(file), self._public_keys)
            bundle.day = date.fromisoformat(manifest["gaming_day"])
            self.events += int(manifest["files"][layout.EVENTS]["rows"])
            self.landmarks |= {(name, each["last"]) for name, each in manifest["chains"].items()}
            if self.looks_ahead:
                self.restated.find_in(archive.rows(layout.EVENTS))
        return bundle


class _Series:
    """Bundles that have followed from each other so far."""

    def __init__(self, survey: _Survey) -> None:
        self._joins, self.carried = Joins(survey.landmarks), Carried(survey.restated)
        self._followed: dict[str, range] = {}
        """By chain, the events of the earlier bundles. Neighbours' stretches overlap."""
        self._bundles: list[Bundle] = []

    def begin(self, bundle: Bundle) -> None:
        self._bundles.append(bundle)
        self._joins.begin_day(str(bundle.day))
        self._unjoined: list[Fault] = []
        self._not_carried: list[Fault] = []

    def follow(self, entry: Entry, digest: str) -> None:
        """Take an event. Faults are noted, not raised, so the bundle's own checks go on."""
        followed, number = self._followed.get(entry["chain"], range(0)), entry["number"]
        try:
            self._joins.follow(entry, digest)
        except Fault as fault:
            self._unjoined.append(fault)
        if number not in followed and not self._not_carried:
            try:
                self.carried.follow(entry, in_order=number >= followed.stop)
            except (Fault, *MALFORMED) as error:
                self._not_carried.append(_as_fault(error))

    def finish(self) -> bool:
        """Whether the series goes on. Nothing follows from a bundle that is wrong in itself."""
        bundle = self._bundles[-1]
        if (ends := bundle.found.ends) is None:
            return False
        with _noting(self._unjoined):
            self._require_one_currency()
            self._joins.close_day(ends.checkpoints, is_closed=bundle.is_closed)
        with _noting(self._not_carried):
            self.carried.close_day(ends, is_closed=bundle.is_closed)
        # Between two different histories, nothing else can be expected to carry over.
        for fault in (self._unjoined or self._not_carried)[:1]:
            if not all(each.is_closed for each in self._bundles[-2:-1]):
                fault.detail += _STALE
            bundle.breaks.append(fault)
            return False
        for chain, stretch in bundle.found.manifest["chains"].items():
            own = range(stretch["first"], stretch["last"] + 1)
            was = self._followed.get(chain, own)
            self._followed[chain] = range(min(was.start, own.start), max(was.stop, own.stop))
        return True

    def _require_one_currency(self) -> None:
        was, now = (self._bundles[place].found.manifest["currency"] for place in (0, -1))
        if was != now:
            raise Fault(layout.MANIFEST, f"The currency changes from {was!s:.9} to {now!s:.9}.")


@contextmanager
def _noting(faults: list[Fault]) -> Iterator[None]:
    try:
        yield
    except (Fault, *MALFORMED) as error:
        faults.append(_as_fault(error))


def _as_fault(error: Exception) -> Fault:
    if isinstance(error, Fault):
        return error
    return Fault(THE_RUN, f"A field is missing or malformed ({error!r:.120}).")


def _gap_between(before: Bundle | None, bundle: Bundle) -> str | None:
    if not (before and before.day and bundle.day) or bundle.day - before.day == _ONE_DAY:
        return None
    if bundle.day == before.day:
        return f"Gaming day {bundle.day} is given twice: it is also {before.path.name}."
    first, last = before.day + _ONE_DAY, bundle.day - _ONE_DAY
    missing = f"day {first} is" if first == last else f"days {first} to {last} are"
    return f"Gaming {missing} missing. A day without play has a bundle too."


def _after(done: int, in_all: int, progress: Progress) -> Progress:
    return lambda more, _: progress(done + more, in_all)


def _require_one_to_reach_kept(bundles: Sequence[Bundle]) -> None:
    """Drop the `OutOfReach` faults if the kept checkpoint reaches any bundle of the run.

    The bundles join, so that is proof for the run. If it reaches none, the first keeps its fault.
    """
    for bundle in bundles:
        bundle.reaches_kept = "events_fixed" in bundle.found.checked
    excused = bundles if any(each.reaches_kept for each in bundles) else bundles[1:]
    for found in (each.found for each in excused):
        found.faults = [fault for fault in found.faults if not isinstance(fault, OutOfReach)]
