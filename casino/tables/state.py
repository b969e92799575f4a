"""A table as it stands, and the one way to change it: under its lock, with a log entry."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any

from django.db import transaction

# Django's `cached_property` is used, because Python 3.11's has one lock for all instances, so
# tables would wait for each other's queries.
from django.utils.functional import cached_property

from accounting import prepared
from accounting.gaming_days import first_open
from accounting.ledger import OUTSIDE, TRAY, Book, Place, stack
from accounting.models import Shift
from accounting.prepared import Records, argument
from accounting.stake_columns import HAND_COLUMNS
from casino.alerts.models import Alert
from casino.alerts.reviewing import review_all
from casino.audit import clock
from casino.audit.actors import Actor
from casino.audit.events.declaring import EventData
from casino.audit.events.terms import AlertRaised
from casino.audit.log import next_event
from casino.audit.models import Event
from casino.core import house
from casino.core.refusals import NotFound
from casino.rule_sets.catalogue import rules_by_hash
from casino.tables.models import Hand, Round, Seat, Sitting, Table
from games.game import Rules
from games.refusals import Conflict, Invalid

LOCK_TABLE = "SELECT FROM tables_table WHERE code = %s FOR NO KEY UPDATE"

POCKET = 10**15
"""What a player without a stack is taken to have: more than any bet."""

_tables = Records(Table.objects.filter(code=argument("code")), "chain", "shift", "round")
_rounds = Records(Round.objects.filter(table_id=argument("code"), number=argument("number")))
_seats = Records(Seat.objects.filter(table_id=argument("code")), "sitting")
_hands = Records(Hand.objects.filter(round_id=argument("round")))


def find_table(code: str, field: str | None = None) -> Table:
    for table in _tables(code=code):
        return table
    raise NotFound("unknown_table", f"There is no table {code}.", field)


def find_round(code: str, number: int) -> Round:
    for round_ in _rounds(code=code, number=number):
        return round_
    raise NotFound("unknown_round", f"Table {code} has no round {number}.")


def has_no_rounds(table: Table) -> Conflict:
    return Conflict("rated_table", f"Table {table.code} is rated, so it keeps no rounds or bets.")


def require_each_seat_once(seats: Collection[int], field: str) -> None:
    named = list(seats)
    for seat in named:
        if named.count(seat) > 1:
            raise Invalid("duplicate_seat", f"Seat {seat} is named twice.", field)


class TableState:
    """A table as it stands. Each part is read when first needed, with one query for all seats."""

    def __init__(self, code: str, now: datetime) -> None:
        self.table = find_table(code)
        self.now = now

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.number: seat for seat in _seats(code=self.table.code)}

    @cached_property
    def hands(self) -> dict[int, Hand]:
        """The hands of the current or last round, by seat."""
        if self.table.round_id is None:
            return {}
        return {hand.seat: hand for hand in _hands(round=self.table.round_id)}

    @property
    def rules(self) -> Rules:
        """The rule set that the next round will use."""
        if self.table.rule_set_id is None:
            raise has_no_rounds(self.table)
        return rules_by_hash(self.table.rule_set_id)

    @cached_property
    def book(self) -> Book:
        return Book(self.table.tray_id, shift=self.table.shift, today=self.gaming_day, now=self.now)

    @property
    def shift(self) -> Shift:
        if self.table.shift is None:
            raise Conflict("table_closed", f"Table {self.table.code} is closed.")
        return self.table.shift

    @property
    def gaming_day(self) -> date:
        return self.table.shift.gaming_day if self.table.shift else self.today

    @cached_property
    def today(self) -> date:
        """The gaming day now, or the log's if that is later.

        `now` was read before the lock, so at the cut-off the log may already be a day ahead.
        """
        return max(clock.today(self.now), self.table.chain.gaming_day or date.min)

    @property
    def live_round(self) -> Round | None:
        last = self.table.round
        return last if last and last.ended_at is None else None

    @property
    def sittings(self) -> list[Sitting]:
        return [seat.sitting for seat in self.seats.values() if seat.sitting]

    def round(self, number: int) -> Round:
        last = self.table.round
        return last if last and last.number == number else find_round(self.table.code, number)

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise NotFound(
                "unknown_seat",
                f"This table has seats 1 to {len(self.seats)}, not {number}.",
                "seat",
            )
        return self.seats[number]

    def sitting(self, seat: int) -> Sitting:
        sitting = self.seat(seat).sitting
        if sitting is None:
            raise Conflict(
                "seat_empty", f"Nobody is in seat {seat}. Seat the player first.", "seat"
            )
        return sitting

    def hand(self, seat: int) -> Hand:
        if seat not in self.hands:
            raise Conflict("no_bet", f"Seat {seat} has no bet in this round.", "seat")
        return self.hands[seat]

    def first_hand_of(self, seat: int) -> int:
        """The seat whose chips this one plays with: itself, unless it is a second hand."""
        return int((self.table.second_hands or {}).get(str(seat), seat))

    def purse(self, seat: int) -> Place:
        """Where a seat's chips come from and go to."""
        return stack(self.first_hand_of(seat)) if self.table.keeps_stacks else OUTSIDE

    def chips_of(self, seat: int) -> int:
        return self.book.balances[self.purse(seat)] if self.table.keeps_stacks else POCKET

    def spare_chips(self, seat: int, *, but_for: int | None = None) -> int:
        """The stack, less what must stay in it so that its hands can still make their Play bets.

        Nothing is kept for the hand in seat `but_for`.
        """
        kept_for_play = sum(
            hand.ante
            for hand in (self.hands.values() if self.live_round else ())
            if hand.play is None
            and hand.seat != but_for
            and self.first_hand_of(hand.seat) == self.first_hand_of(seat)
        )
        return self.chips_of(seat) - kept_for_play


class LockedTable(TableState):
    """A table under its lock.

    It collects events and transfers, and writes them when the action ends.
    """

    def __init__(self, code: str, by: Actor, now: datetime) -> None:
        # Lock first and read afterwards: rows joined to a locking query go stale while it waits.
        prepared.execute(LOCK_TABLE, [code])
        super().__init__(code, now)
        self.by = by
        self._events: list[Event] = []
        self._asked_for_fill = False

    def record(self, event: EventData, round_: Round | None = None) -> Event:
        return self.log(event.kind, round_, **event.as_logged())

    def log(self, kind: str, round_: Round | None = None, /, **data: Any) -> Event:
        """Log an event without checking its data. New code uses `record`, which does check."""
        event = next_event(
            self.table.chain,
            kind,
            data,
            by=self.by,
            now=self.now,
            gaming_day=self.gaming_day,
            round_number=round_.number if round_ else None,
        )
        self._events.append(event)
        return event

    def logged_after(self, event: Event) -> list[Event]:
        """The events that this action has logged after the given one."""
        return [each for each in self._events if each.number > event.number]

    def alert(
        self,
        kind: Alert.Kind,
        detail: str,
        *,
        on: date | None = None,
        signers: Collection[str | None] = (),
        **about: int | None,
    ) -> Alert:
        """Raise an alert and log an event, which wakes the pit board. `about` are `Alert` fields.

        `on` is the gaming day whose close must review it, if that is not the table's day.
        """
        alert = Alert.objects.create(
            kind=kind,
            detail=detail,
            table=self.table.code,
            gaming_day=first_open(on or self.gaming_day),
            raised_at=self.now,
            signers=sorted(filter(None, signers)) or None,
            **about,
        )
        self.record(AlertRaised(alert=alert.pk, alert_kind=str(kind)))
        return alert

    def save(self, *fields: str) -> None:
        prepared.update(self.table, *fields)

    def save_hands(self, hands: Sequence[Hand]) -> None:
        changing = (*HAND_COLUMNS, "by_timer")
        changes = ", ".join(f"{column} = excluded.{column}" for column in changing)
        prepared.insert(hands, f"ON CONFLICT (round_id, seat) DO UPDATE SET {changes}")

    def flush(self) -> None:
        if "book" in vars(self):
            if not self.table.is_low(self.book.starting_tray):
                self.ask_for_fill_if_low()
            elif not self.table.is_low(self.book.balances[TRAY]):
                asked = Alert.objects.filter(kind=Alert.Kind.LOW_TRAY, table=self.table.code)
                review_all(asked, note="The tray is no longer low.", by=self.by, now=self.now)
            self.book.post()
        prepared.insert(self._events)

    def ask_for_fill_if_low(self) -> None:
        tray = self.book.balances[TRAY]
        if self.table.is_low(tray) and not self._asked_for_fill:
            self._asked_for_fill = True
            self.alert(
                Alert.Kind.LOW_TRAY,
                f"The tray is down to {house.money(tray)}. Order a fill.",
                amount=tray,
            )


@contextmanager
def at_table(code: str, *, by: Actor, now: datetime) -> Iterator[LockedTable]:
    with transaction.atomic(savepoint=False):
        locked = LockedTable(code, by, now)
        yield locked
        locked.flush()
