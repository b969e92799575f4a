"""Finding, in a table's log, what an earlier entry belonged to and how it stands today."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounting.ledger import OUTSIDE, Place, stack
from accounting.models import Shift
from casino.audit.events.declaring import EventData
from casino.audit.events.paperwork import ShiftOpened
from casino.audit.events.play import RoundSettled
from casino.audit.events.seats import BuyInCorrected, PlayerLeft, PlayerSeated
from casino.audit.models import Event
from casino.tables.models import Amendment, Round, Sitting

Values = Mapping[str, Any]


class Stay(NamedTuple):
    sitting: Sitting
    arrival: Event
    departure: Event | None

    def of_first_hand(self) -> "Stay":
        """The player's first stay if this is their second hand, and otherwise this stay."""
        first = self.sitting.first_hand
        return stay_of(self.arrival, first.seat_number) if first else self

    def purse(self, shift: Shift | None) -> Place:
        """The account that this stay's chips came from and went to in that shift."""
        if shift and not shift.keeps_stacks:
            return OUTSIDE
        return stack((self.sitting.first_hand or self.sitting).seat_number)


def log_of(entry: Event, *kinds: type[EventData]) -> QuerySet[Event]:
    """The events of these kinds at the same table, in order."""
    alike = Event.objects.filter(chain_id=entry.chain_id, kind__in=[each.kind for each in kinds])
    return alike.order_by("number")


def amendments_to(entry: Event) -> QuerySet[Event]:
    numbers = Amendment.objects.filter(table_id=entry.chain_id, amends=entry.number)
    its_log = Event.objects.filter(chain_id=entry.chain_id)
    return its_log.filter(number__in=list(numbers.values_list("number", flat=True))).order_by(
        "number"
    )


def as_amended(entry: Event, as_made: Values) -> Values:
    last = amendments_to(entry).last()
    return last.data["now"] if last else as_made


def numbered_shift(entry: Event, number: int) -> Shift:
    return Shift.objects.get(tray__code=entry.chain_id, number=number)


def shift_of(entry: Event) -> Shift:
    """The shift in which an entry was made. Only for kinds of entry that need an open table."""
    opened = log_of(entry, ShiftOpened).filter(number__lte=entry.number).latest("number")
    return numbered_shift(entry, opened.data["shift"])


def last_stay(entry: Event, seat: int) -> Stay | None:
    """The last stay that began in this seat before the entry, or with it."""
    arrivals = log_of(entry, PlayerSeated).filter(data__seat=seat)
    arrival = arrivals.filter(number__lte=entry.number).last()
    if arrival is None:
        return None
    # Two stays that began at the same instant can be told apart only by their order.
    twins = arrivals.filter(gaming_day=arrival.gaming_day, at=arrival.at)
    sittings = Sitting.objects.filter(
        table_id=entry.chain_id, seat_number=seat, sat_at=arrival.at, paper_record=None
    )
    sitting = sittings.order_by("pk")[twins.filter(number__lt=arrival.number).count()]
    departures = log_of(entry, PlayerLeft).filter(data__seat=seat, number__gt=arrival.number)
    return Stay(sitting, arrival, departures.first() if sitting.left_at else None)


def stay_of(entry: Event, seat: int) -> Stay:
    """`last_stay`, for an entry that can only have been made with someone in the seat."""
    stay = last_stay(entry, seat)
    if stay is None:
        raise Sitting.DoesNotExist
    return stay


def stay_in_round(round_: Round, seat: int) -> Stay:
    """The stay in a seat that has a bet in a settled round, whether keyed or added later."""
    events = Event.objects.filter(chain_id=round_.table_id, round_number=round_.number)
    return stay_of(events.get(kind=RoundSettled.kind), seat)


def bought_in(entry: Event) -> tuple[int, int]:
    """The cash and the chips of a buy-in, after its corrections and amendments."""
    corrections = log_of(entry, BuyInCorrected).filter(
        gaming_day=entry.gaming_day, data__corrects=entry.number
    )
    added = [each.data for each in (entry, *corrections)]
    amended = [each.data for each in amendments_to(entry)]
    cash, chips = (
        sum(each[name] for each in added)
        + sum(each["now"][name] - each["was"][name] for each in amended)
        for name in ("buy_in", "chips")
    )
    return cash, chips
