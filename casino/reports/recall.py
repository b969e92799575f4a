"""One round's whole story, checked afresh each time that it is asked for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.db.models import Max, Q, Sum

from accounting.ledger import Place
from accounting.models import Account, Adjustment, ClosedDay, Transfer
from accounting.reconciliation.bets import PLAY_KINDS
from accounting.reconciliation.books import ADJUSTING_KINDS
from casino.audit.events import read_event
from casino.audit.events.amendments import BetsAmended
from casino.audit.events.declaring import EventData
from casino.audit.events.paperwork import ShiftOpened
from casino.audit.events.play import BetAdjusted
from casino.audit.events.postings import Posting, TableMemory
from casino.audit.events.seats import ChipsArranged
from casino.audit.hashing import ChainWalk, Entry
from casino.audit.models import Chain, Event
from casino.audit.replay import ROUND_EVENTS, BadLog, Step, replay, steps_of
from casino.exports.play_rows import round_row
from casino.players import identity
from casino.players.models import Player
from casino.rule_sets.catalogue import read_rules
from casino.tables.amendments.true_rounds import seated_in
from casino.tables.models import Round, Sitting
from casino.tables.results import outcomes_of
from casino.verifier import rounds as from_events
from casino.verifier.faults import MALFORMED, difference
from games.resolution import Outcomes


class Proof(NamedTuple):
    name: str
    passed: bool
    detail: str


class Stack(NamedTuple):
    seat: int
    before: int
    after: int | None


class Recall:
    """One round's records and checks. Use it in a snapshot. It never unseals a live secret."""

    def __init__(self, round_: Round) -> None:
        self.round, self._tray_id = round_, round_.table.tray_id
        of_round = {"round_number": round_.number}
        self.events = list(
            Event.objects.filter(chain=round_.table_id, **of_round).order_by("number")
        )
        self.transfers = list(
            Transfer.objects.filter(tray_id=self._tray_id, **of_round)
            .select_related("tray", "shift", "source", "destination")
            .order_by("id")
        )
        self.adjustments = list(
            Adjustment.objects.filter(tray_id=self._tray_id, **of_round)
            .select_related("tray")
            .order_by("id")
        )
        self._of_play = [each for each in self.transfers if each.kind in PLAY_KINDS]

    def stacks(self) -> list[Stack]:
        """Each seat's chips just before its first bet, and when the round ended."""
        if not self.round.shift.keeps_stacks:
            return []
        firsts = {each.seat: each for each in reversed(self._of_play) if each.seat}
        return [
            Stack(
                seat,
                self._balance(first.source_id, before_id=first.pk),
                self._balance(first.source_id, before_id=self._last_of(seat) + 1)
                if self.round.ended_at
                else None,
            )
            for seat, first in sorted(firsts.items())
        ]

    def players(self) -> dict[int, Player]:
        """The round's players, by seat."""
        sittings = Sitting.objects.filter(pk__in=seated_in(self.round).values())
        seated = dict(sittings.values_list("seat_number", "player_id"))
        people = identity.current_of(seated.values())
        return {seat: people[player_id] for seat, player_id in seated.items()}

    def checks(self) -> list[Proof]:
        checks = [_check("event_log", "The events link into the table's log.", self._log_faults())]
        outcomes: dict[int, Outcomes] = {}
        try:
            steps = steps_of([event.entry() for event in self.events if event.kind in ROUND_EVENTS])
            if self.round.ended_at:
                outcomes = replay(steps, read_rules).outcomes
                checks.append(Proof("replay", True, self._what_replay_shows()))
        except BadLog as error:
            return [*checks, Proof("replay", False, str(error))]
        return [
            *checks,
            _check("record", "The round's record matches its events.", self._record_faults(steps)),
            _check("settlements", "The settlements are the replay's.", self._unsettled(outcomes)),
            _check("ledger", "The transfers match the events.", self._unposted(steps)),
            _check(
                "adjustments",
                "Mispays, corrections and amendments match the events.",
                self._unadjusted(),
            ),
        ]

    def _last_of(self, seat: int) -> int:
        return max(each.pk for each in self._of_play if each.seat == seat)

    def _balance(self, account_id: int, *, before_id: int) -> int:
        """An account's balance just before a transfer. At one table, ids follow commit order."""
        day = self.round.gaming_day
        since = Transfer.objects.filter(
            tray_id=self._tray_id, gaming_day__lte=day, id__lt=before_id
        )
        carried = 0
        if closed := ClosedDay.objects.filter(gaming_day__lt=day).order_by("gaming_day").last():
            since = since.filter(gaming_day__gt=closed.gaming_day)
            carried = sum(
                closed.balances.filter(account=account_id).values_list("balance", flat=True)
            )
        moved = since.aggregate(
            gained=Sum("amount", filter=Q(destination=account_id), default=0),
            lost=Sum("amount", filter=Q(source=account_id), default=0),
        )
        return int(carried + moved["gained"] - moved["lost"])

    def _what_replay_shows(self) -> str:
        if self.round.status == Round.Status.VOID:
            fate = "matches the commitment" if self.round.seed else "was lost"
            seed = f" Its seed {fate}." if self.round.is_shuffled else ""
            return f"The round ended void, and pays nothing.{seed}"
        if self.round.is_shuffled:
            return "The seed matches its commitment, deals these cards, and earns these payouts."
        return "The cards as entered earn these payouts. Real cards have no shuffle to check."

    def _log_faults(self) -> Iterator[str]:
        """Each event must match its digest and be linked to the events on both sides of it."""
        chain = Chain.objects.get(pk=self.round.table_id)
        around = {event.number + step for event in self.events for step in (-1, 1)}
        near = {each.number: each for each in chain.events.filter(number__in=around)}
        if not self.events:
            yield "The log has no event of this round."
        for event in self.events:
            before, after = near.get(event.number - 1), near.get(event.number + 1)
            walk = ChainWalk(before.number, before.digest) if before else ChainWalk()
            if fault := walk.fault_in(event.entry(), event.digest):
                yield fault
            if event.digest != (after.previous if after else chain.head):
                yield f"The log does not go on from event {event.number}."

    def _record_faults(self, steps: Sequence[Step]) -> Iterator[str]:
        shift = self.round.shift.number
        stored, logged = round_row(self.round, shift), from_events.round_row(steps, shift)
        if stored != logged:
            yield difference(stored, logged)

    def _unsettled(self, outcomes: dict[int, Outcomes]) -> Iterator[str]:
        table, number = self.round.table_id, self.round.number
        stored = from_events.wager_rows(table, number, outcomes_of([self.round.pk])[self.round.pk])
        replayed = from_events.wager_rows(table, number, outcomes)
        for row in (*stored, *replayed):
            if row not in stored or row not in replayed:
                yield f"Seat {row['seat']}'s {row['bet_type']} is not settled as the replay has it."

    def _unposted(self, steps: Sequence[Step]) -> Iterator[str]:
        memory = TableMemory()
        in_order = sorted([*self._arranging(), *steps], key=lambda step: step[0]["number"])
        due = Counter(each for step in in_order for each in memory.follow(*step))
        found = Counter(
            Posting(t.kind, t.amount, _name(t.source), _name(t.destination), t.seat, t.bet_type)
            for t in self._of_play
        )
        for postings, problem in ((due - found, "is missing"), (found - due, "has no event")):
            for each in postings:
                yield f"Seat {each.seat}'s {each.kind} of {each.amount} cents {problem}."

    def _arranging(self) -> list[tuple[Entry, EventData | None]]:
        """The events that say where the players kept their chips during the round."""
        if not self.events:
            return []
        earlier = Event.objects.filter(
            chain=self.round.table_id,
            gaming_day=self.events[0].gaming_day,
            kind__in=(ShiftOpened.kind, ChipsArranged.kind),
            number__lt=self.events[-1].number,
        )
        opener = earlier.filter(kind=ShiftOpened.kind, number__lt=self.events[0].number)
        since = opener.aggregate(number=Max("number", default=0))["number"]
        arranged = earlier.filter(kind=ChipsArranged.kind, number__gt=since)
        return [(entry, read_event(entry)) for entry in map(Event.entry, arranged)]

    def _unadjusted(self) -> Iterator[str]:
        names = ("seat", "bet_type", "method", "net", "win")
        told: list[Mapping[str, object]] = []
        for event in map(read_event, (each.entry() for each in self.events)):
            if isinstance(event, BetAdjusted):
                told.append(event.as_logged())
            elif isinstance(event, BetsAmended):
                told += [{**bet, "method": event.method} for bet in event.bets]
        logged = [[each[name] for name in names] for each in told]
        if logged != [[getattr(each, name) for name in names] for each in self.adjustments]:
            yield "The stored adjustments are not the logged ones."
        players = (Account.Kind.STACK, Account.Kind.OUTSIDE)
        gained = sum(
            each.amount if each.source.kind in players else -each.amount
            for each in self.transfers
            if each.kind in ADJUSTING_KINDS
        )
        if gained != sum(each.win for each in self.adjustments):
            yield "The adjustments' transfers do not add up to them."


def _name(account: Account) -> str:
    return str(Place(account.kind, account.seat))


def _check(name: str, if_sound: str, faults: Iterator[str]) -> Proof:
    try:
        fault = next(faults, None)
    except MALFORMED:
        fault = "An event is missing or malformed."
    return Proof(name, fault is None, fault or if_sound)
