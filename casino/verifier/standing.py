"""A table's terms, status and seats as its log changes them, and what they forbid."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from casino.audit.events import seats, terms
from casino.audit.events.amendments import BuyInAmended, TipAmended
from casino.audit.events.declaring import EventData
from casino.audit.events.jackpots import JackpotLinked
from casino.audit.events.markers import MarkerIssued, MarkerPaid
from casino.audit.events.paperwork import (
    ShiftClosed,
    ShiftNamed,
    ShiftOpened,
    SlipRequested,
    TrayCounted,
)
from casino.audit.events.play import AwardAcknowledged, RoundDealt, RoundOpened, RoundSettled
from casino.audit.events.terms import Seated
from casino.audit.hashing import Entry
from casino.verifier.faults import require
from games.limits import SMALLEST_CHIP, Limits

_AS_CREATED: dict[str, Any] = {
    "status": "closed",
    **dict.fromkeys(("rule_set_hash", "jackpot", "decision_seconds", "hold_awards_above")),
    **{"pocket_chips": False, "last_round": 0, "held_round": None, "seated": {}},
}
_KINDS = ("rng", "live", "rated")
_NEEDS_AN_OPEN_TABLE = (RoundOpened, seats.PlayerSeated, MarkerIssued)


@dataclass
class Handed:
    """Facts of a table's standing at the two ends of a day."""

    taken_over: dict[str, Any] = field(default_factory=dict)
    """The facts at the day's start that rest only on its first opener's word."""
    left: dict[str, Any] = field(default_factory=dict)


class TableStanding:
    """`facts` are the fields of `terms.Standing` that the stretch has shown so far.

    It has them all from the table's creation or from an opener, and so throughout the day's shifts.
    """

    def __init__(self) -> None:
        self.facts: dict[str, Any] = {}
        self.shift: int | None = None
        self.second_hands: dict[str, int] = {}
        self.last_shift = 0
        self._retired = False
        self._last_count: TrayCounted | None = None
        self._last_to_leave: dict[int, Seated] = {}
        self._last_buy_in: dict[int, int] = {}
        """By seat, the event number of its last buy-in in this shift."""

    @property
    def is_whole(self) -> bool:
        return "seated" in self.facts

    @property
    def seated(self) -> dict[str, Seated]:
        seated: dict[str, Seated] = self.facts.get("seated", {})
        return seated

    def limits_for(self, seat: int, limits: Limits) -> Limits:
        spared = self.seated[str(seat)]["spared_minimums"]
        if not spared:
            return limits
        return {name: min(spared.get(name, limit), limit) for name, limit in limits.items()}

    def judge(self, entry: Entry, event: EventData) -> None:
        """Check that the table's standing allows an event. Call it before `follow`."""
        if isinstance(event, ShiftOpened):
            self._judge_opener(entry, event)
        elif isinstance(event, terms.TableCreated | terms.LimitsChanged):
            _require_sound(entry, event.limits)
        if isinstance(event, terms.TableCreated):
            require(event.table_kind in _KINDS, entry, "makes a kind of table that there is not")
        if not self.is_whole:
            return
        facts = self.facts
        if isinstance(event, _NEEDS_AN_OPEN_TABLE):
            require(facts["status"] == "open", entry, f"is at a table that is {facts['status']}")
        if isinstance(event, RoundOpened):
            pinned = [event.rule_set_hash, event.limits, event.jackpot]
            its_own = [facts["rule_set_hash"], facts["limits"], facts["jackpot"]]
            require(pinned == its_own, entry, "is not under the table's rule set and terms")
            require(entry["round"] == facts["last_round"] + 1, entry, "skips a round")
        elif isinstance(event, RoundDealt):
            require(facts["held_round"] is None, entry, "deals before an award is acknowledged")
        elif isinstance(event, seats.AtASeat):
            self._judge_at_a_seat(entry, event)
        elif isinstance(event, MarkerIssued | MarkerPaid):
            self._judge_marker(entry, event)
        else:
            self._judge_terms(entry, event)

    def judge_action_done(self, entry: Entry) -> None:
        """Check that status and shift agree at the end of an API call, whose last event this is."""
        if self.is_whole:
            is_closed = self.facts["status"] == "closed"
            require(is_closed == (self.shift is None), entry, "leaves the status unlike the shift")

    def follow(self, entry: Entry, event: EventData | None) -> None:
        facts = self.facts
        match event:
            case RoundOpened():
                facts["last_round"] = entry["round"]
            case RoundSettled() if (limit := facts.get("hold_awards_above")) is not None:
                awards = (sum(max(net, 0) for net in nets.values()) for nets in event.nets.values())
                if self.is_whole and max(awards) > limit:
                    facts["held_round"] = entry["round"]
            case seats.AtASeat() | seats.ChipsArranged() | BuyInAmended():
                self._follow_seats(entry, event)
            case ShiftOpened():
                facts.update(deepcopy(event.standing) or {})
                self.shift = self.last_shift = event.shift
                self.second_hands, self._last_buy_in = {}, {}
            case ShiftClosed():
                self.shift, self._last_count = None, event
            case AwardAcknowledged():
                facts["held_round"] = None
            case terms.TableCreated():
                facts.update(deepcopy(_AS_CREATED), **event.as_logged())
            case terms.LimitsChanged():
                self._spare_seated(event)
                facts["limits"] = event.limits
            case terms.OptionsChanged() | terms.RuleSetChanged() | terms.StatusChanged():
                told = event.as_logged()
                facts.update({name: told[name] for name in told.keys() & _AS_CREATED.keys()})
            case JackpotLinked():
                facts["jackpot"] = event.jackpot
            case terms.RetirementChanged():
                self._retired = event.retired

    def _judge_opener(self, entry: Entry, opener: ShiftOpened) -> None:
        told: dict[str, Any] = dict(opener.standing or {})
        require(told and opener.day_ends, entry, "does not say how the table stands")
        for name, known in self.facts.items():
            require(told[name] == known, entry, f"is wrong about the table's `{name}`")
        require(not self._retired, entry, "opens a retired table")
        if told["status"] == "closed":
            require(not told["seated"], entry, "finds players at a closed table")
        elif closer := self._last_count:
            counts = [(each.chips, each.dealer, each.supervisor) for each in (opener, closer)]
            require(counts[0] == counts[1], entry, "rolls the shift with two different counts")

    def _judge_terms(self, entry: Entry, event: EventData) -> None:
        facts, is_closed = self.facts, self.shift is None
        kind = facts["table_kind"]
        match event:
            case terms.StatusChanged(status=status):
                allowed = {"open": ("closed", "suspended"), "suspended": ("open",)}
                fits = facts["status"] in allowed.get(status, ())
                if status == "closed":
                    fits = facts["status"] != status and not (self.seated or facts["held_round"])
                require(fits, entry, f"cannot make the table {status:.20} now")
            case AwardAcknowledged():
                require(entry["round"] == facts["held_round"], entry, "has no award to acknowledge")
            case SlipRequested():
                require(not is_closed, entry, "is at a table that is closed")
            case ShiftNamed(shift=shift):
                require(0 < shift <= self.last_shift, entry, "names a shift that has not begun")
            case terms.OptionsChanged():
                told = event.as_logged()
                unusable = told if kind == "rated" else {"live": ["decision_seconds"]}.get(kind, [])
                require(not any(map(told.get, unusable)), entry, f"does not fit a `{kind}` table")
                if told.get("pocket_chips", facts["pocket_chips"]) != facts["pocket_chips"]:
                    require(kind == "live" and is_closed, entry, "changes how chips are kept")
            case terms.RatedGameChosen():
                require(kind == "rated" and is_closed, entry, "changes a game that it may not")
            case terms.RetirementChanged(retired=retired):
                fits = not retired or (is_closed and not facts["jackpot"] and not self._retired)
                require(fits, entry, "retires a table that is in use")
            case seats.ChipsArranged(arrangement=chips):
                players = {seat: each["player"] for seat, each in self.seated.items()}
                fits = chips.pocket_chips == facts["pocket_chips"] and all(
                    seat != str(first) and players.get(seat, -1) == players.get(str(first))
                    for seat, first in chips.second_hands.items()
                )
                require(fits, entry, "does not fit the table's options and seats")
            case TipAmended():
                self._require_whole_chips(entry, event.now["amount"])
            case BuyInAmended():
                self._require_whole_chips(entry, event.now["buy_in"], event.now["chips"])

    def _judge_at_a_seat(self, entry: Entry, event: seats.AtASeat) -> None:
        there = self.seated.get(str(event.seat))
        if isinstance(event, seats.PlayerSeated):
            is_free = not there and 1 <= event.seat <= self.facts["seats"]
            require(is_free, entry, "is for a seat that is taken, or that the table lacks")
        else:
            self._require_seated(entry, event.seat, getattr(event, "player", None))
        if isinstance(event, seats.BuyInCorrected):
            is_last = self._last_buy_in.get(event.seat) == event.corrects
            require(is_last, entry, "does not correct the seat's last buy-in of this shift")
            self._require_whole_chips(entry, abs(event.buy_in), abs(event.chips))
        elif isinstance(event, seats.ChipsAdded):
            self._require_whole_chips(entry, event.buy_in, event.chips)
        elif isinstance(event, seats.TipGiven):
            self._require_whole_chips(entry, event.amount)
        elif isinstance(event, seats.RatingNoted):
            require(self.facts["table_kind"] == "rated", entry, "is not at a rated table")

    def _judge_marker(self, entry: Entry, event: MarkerIssued | MarkerPaid) -> None:
        if event.seat is not None:
            require(not getattr(event, "at_cage", False), entry, "takes a seat's chips at the cage")
            self._require_seated(entry, event.seat, getattr(event, "player", None))
        if isinstance(event, MarkerIssued):
            self._require_whole_chips(entry, event.amount)
        elif not event.at_cage:
            require(self.shift, entry, "is at a table that is closed")
            self._require_whole_chips(entry, event.chips)

    def _require_seated(self, entry: Entry, seat: int, player: int | None) -> None:
        there = self.seated.get(str(seat))
        fits = there and player in (None, there["player"])
        require(fits, entry, f"is about someone who is not in seat {seat}")

    def _require_whole_chips(self, entry: Entry, *amounts: int) -> None:
        chip = self.facts["limits"][SMALLEST_CHIP]
        fits = all(amount >= 0 and amount % chip == 0 for amount in amounts)
        require(fits, entry, "has an amount that the table's chips cannot make")

    def _follow_seats(self, entry: Entry, event: EventData) -> None:
        seated = self.seated
        if isinstance(event, seats.PlayerSeated | seats.StackToppedUp):
            self._last_buy_in[event.seat] = entry["number"]
        match event:
            case seats.PlayerSeated():
                seated[str(event.seat)] = {"player": event.player, "spared_minimums": {}}
            case seats.PlayerLeft() if gone := seated.pop(str(event.seat), None):
                self._last_to_leave[event.seat] = gone
            case seats.PlayerMoved() if seated and event.from_table == entry["chain"]:
                spared = self._last_to_leave[event.from_seat]["spared_minimums"]
                seated[str(event.seat)]["spared_minimums"] = spared
            case seats.ChipsArranged(arrangement=chips):
                for seat, first in chips.second_hands.items() if seated else ():
                    seated[seat] = deepcopy(seated[str(first)])
                self.second_hands = chips.second_hands
            case BuyInAmended() if event.seat in event.seated:
                for seat, each in seated.items():
                    if self.second_hands.get(seat, int(seat)) == event.seat:
                        each["player"] = event.now["player"]

    def _spare_seated(self, change: terms.LimitsChanged) -> None:
        """A raised minimum holds for all, unless those who are seated are spared it."""
        old = self.facts.get("limits", {})
        for name, limit in change.limits.items():
            if name.endswith("_min") and limit > old.get(name, 0):
                for each in self.seated.values():
                    spared = each["spared_minimums"].pop(name, limit)
                    if change.spare_seated and name in old:
                        each["spared_minimums"][name] = min(spared, old[name])


def _require_sound(entry: Entry, limits: Limits) -> None:
    minimums = [name for name in limits if name.endswith("_min")]
    fits = all(0 <= limits[name] <= limits[f"{name.removesuffix('_min')}_max"] for name in minimums)
    fits &= all(limit % limits[SMALLEST_CHIP] == 0 for limit in limits.values())
    require(fits, entry, "sets limits that no table may have")
