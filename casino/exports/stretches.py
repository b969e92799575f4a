"""Which stretch of each chain, and which checkpoints, a day's bundle needs."""

from collections.abc import Iterator
from datetime import date

from django.db.models import Max, Min, Q, QuerySet

from accounting.models import HandPay, Marker, Slip
from casino.audit.checkpoints import current_heads
from casino.audit.events.markers import WRITING_MARKERS
from casino.audit.events.paperwork import PaperSlipEntered, SlipRequested
from casino.audit.events.roll import RollCalled
from casino.audit.hashing import CASINO_CHAIN
from casino.audit.models import Checkpoint, Event, Stamp
from casino.core import house
from casino.verifier.layout import Row


def slips_of(gaming_day: date) -> QuerySet[Slip]:
    """The slips requested on a day, and those requested earlier whose chips moved on it."""
    return Slip.objects.filter(Q(gaming_day=gaming_day) | Q(shift__gaming_day=gaming_day))


class Cut:
    """The stretch of each log in a day's bundle. All begin before the day, and end at one instant.

    That is the day's close, or now if it is still open: a late slip or count is logged on a later
    day. Stretches grow to take in `since`, for only the events between can link it to the day.
    """

    def __init__(self, gaming_day: date, since: Checkpoint | None) -> None:
        self._gaming_day, self._since = gaming_day, since
        closings = Checkpoint.objects.filter(closed_day__gte=gaming_day)
        self._end = closings.order_by("closed_day").first()
        if self._end and since and since.number > self._end.number:
            self._end = since
        heads = self._end.heads if self._end else current_heads()
        self._series_from = (
            self._earlier_slips(),
            self._earlier_markers(),
            self._earlier_hand_pays(),
            self._last_roll_call(),
        )
        self.stretches: dict[str, Row] = {
            name: {"first": self._first(name), "last": head["length"], "head": head["head"]}
            for name, head in sorted(heads.items())
        }

    def checkpoint_rows(self) -> Iterator[Row]:
        """The bundle's checkpoints.

        Those outside its stretch lack heads, and serve only as links.
        """
        first, series = self._first_checkpoint(), Checkpoint.objects.order_by("number")
        if self._since:
            earlier = series.filter(number__gte=self._since.number, number__lt=first)
            yield from (each.link() for each in earlier.defer("heads").iterator())
        within = series.filter(number__gte=first)
        if self._end:
            within = within.filter(number__lte=self._end.number)
        yield from (each.document() for each in within.iterator(100))
        if self._end:
            later = series.filter(number__gt=self._end.number)
            yield from (each.link() for each in later.defer("heads").iterator())

    def stamps(self) -> QuerySet[Stamp]:
        """The stamps of the stretch's checkpoints, and the first stamp that covers its end."""
        stamps = Stamp.objects.filter(checkpoint__gte=self._first_checkpoint())
        if self._end:
            beyond = stamps.filter(checkpoint__gte=self._end.number).order_by("at", "checkpoint")
            stamps = stamps.filter(Q(checkpoint__lte=self._end.number) | Q(pk__in=beyond[:1]))
        return stamps

    def _first_checkpoint(self) -> int:
        begins = house.calendar().start_of(self._gaming_day)
        first = Checkpoint.objects.filter(at__gte=begins).aggregate(number=Min("number"))["number"]
        return int(first or Checkpoint.objects.aggregate(last=Max("number", default=0))["last"] + 1)

    def _first(self, chain: str) -> int:
        before = Event.objects.filter(chain=chain, gaming_day__lt=self._gaming_day)
        last_day = before.aggregate(day=Max("gaming_day"))["day"]
        last = before.filter(gaming_day=last_day).aggregate(number=Max("number", default=1))
        wanted = [last["number"], *(each[chain] for each in self._series_from if chain in each)]
        if self._since and chain in self._since.heads:
            wanted.append(self._since.heads[chain]["length"])
        return int(min(wanted))

    def _last_roll_call(self) -> dict[str, int]:
        """Where the casino's log must begin: the last roll call before the day, to show roles."""
        called = Event.objects.filter(
            chain=CASINO_CHAIN, kind=RollCalled.kind, gaming_day__lt=self._gaming_day
        )
        return dict(called.order_by("-number").values_list("chain", "number")[:1])

    def _earlier_slips(self) -> dict[str, int]:
        """Where each chain must begin to show every slip from the day's first on."""
        first = slips_of(self._gaming_day).aggregate(number=Min("number"))["number"]
        earlier = Slip.objects.filter(number__gte=first or 0, gaming_day__lt=self._gaming_day)
        if first is None or not earlier.exists():
            return {}
        issued = Event.objects.filter(
            gaming_day__gte=earlier.aggregate(day=Min("gaming_day"))["day"],
            gaming_day__lt=self._gaming_day,
            kind__in=(SlipRequested.kind, PaperSlipEntered.kind),
            data__slip__gte=first,
        )
        return dict(issued.values_list("chain").annotate(Min("number")))

    def _earlier_markers(self) -> dict[str, int]:
        """Where each chain must begin to show every marker from the day's first on.

        A shift of the day before, running late, may write a marker after this day's first.
        """
        of_day = Event.objects.filter(gaming_day=self._gaming_day, kind__in=WRITING_MARKERS)
        written = (
            told["papers"]["new_marker"] if "papers" in told else told["marker"]
            for told in of_day.values_list("data", flat=True)
        )
        if (first := min(filter(None, written), default=None)) is None:
            return {}
        since = Marker.objects.filter(number__gte=first)
        return dict(since.values_list("tray__code").annotate(Min("event")))

    def _earlier_hand_pays(self) -> dict[str, int]:
        of_day = HandPay.objects.filter(gaming_day=self._gaming_day)
        if (first := of_day.aggregate(number=Min("number"))["number"]) is None:
            return {}
        since = HandPay.objects.filter(number__gte=first)
        return dict(since.values_list("tray__code").annotate(Min("event")))
