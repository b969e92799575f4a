"""Whether all that was done at one table was allowed: then, there, and by those people."""

from copy import deepcopy

from casino.audit.events import parties
from casino.audit.events.declaring import EventData, OfATable
from casino.audit.events.jackpots import MeterRead
from casino.audit.events.paperwork import ShiftOpened, TrayCounted
from casino.audit.events.seats import (
    PlayerLeft,
    PlayerMoved,
    PlayerSeated,
    RatingNoted,
    StackToppedUp,
)
from casino.audit.events.terms import AlertRaised, RuleSetChanged
from casino.audit.hashing import Entry
from casino.verifier.alerts import Due, alert_due
from casino.verifier.authority import Dealers
from casino.verifier.casino_log import CasinoLog
from casino.verifier.faults import fault_at, require
from casino.verifier.standing import Handed, TableStanding

_SIGNED_AS = ("approved_by", "dealer", "supervisor")


class Moves:
    """Checks that each player who moved left their old seat in the same call, in any log."""

    def __init__(self) -> None:
        self._departures: set[int] = set()
        """Each departure, as a hash to save memory, since a rated pit has many."""
        self._arrivals: list[tuple[Entry, PlayerMoved]] = []

    def left(self, entry: Entry, seat: int) -> None:
        self._departures.add(hash((entry["chain"], seat, entry["at"], entry["actor"])))

    def arrived(self, entry: Entry, move: PlayerMoved) -> None:
        self._arrivals.append((entry, move))

    def finish(self, casino: CasinoLog) -> None:
        for entry, move in self._arrivals:
            departure = hash((move.from_table, move.from_seat, entry["at"], entry["actor"]))
            is_earlier = casino.is_before_the_stretch(entry, move.from_table)
            require(is_earlier or departure in self._departures, entry, "has nobody leaving")


class Conduct:
    """Checks that one table's events were allowed. Earlier days' only set its state."""

    def __init__(self, gaming_day: str, casino: CasinoLog, moves: Moves) -> None:
        self.standing, self.handed = TableStanding(), Handed()
        self._gaming_day, self._casino, self._moves = gaming_day, casino, moves
        self._dealers = Dealers()
        self._last: Entry | None = None
        self._alerts_due: list[tuple[Due, Entry, set[str]]] = []
        self._seats_taken: set[int] = set()
        self._seated_by_a_supervisor = self._moved = 0
        """These counts, `_seats_taken` and `_alerts_due` cover only the present API call."""

    def follow(self, entry: Entry, event: EventData | None) -> None:
        if self._last is None:
            self._casino.stretch_begins(entry)
        elif entry["at"] != self._last["at"] or entry["actor"] != self._last["actor"]:
            self._end_call()
        self._note_handing(entry, event)
        if isinstance(event, TrayCounted):
            self._dealers.follow(event)
        if event and entry["gaming_day"] >= self._gaming_day:
            self._judge(entry, event)
        if isinstance(event, PlayerLeft):
            self._moves.left(entry, event.seat)
        elif isinstance(event, ShiftOpened):
            self._dealers.first_shift = self._dealers.first_shift or event.shift
        self._dealers.follow(event)
        self.standing.follow(entry, event)
        self._last = entry

    def finish(self) -> None:
        self._end_call()
        if self._last and self._last["gaming_day"] <= self._gaming_day:
            self.handed.left = self.standing.facts

    def _note_handing(self, entry: Entry, event: EventData | None) -> None:
        day, facts = entry["gaming_day"], self.standing.facts
        if isinstance(event, ShiftOpened) and event.standing and day == self._gaming_day:
            told = event.standing.items()
            self.handed.taken_over |= {name: each for name, each in told if name not in facts}
        elif self._last and self._last["gaming_day"] <= self._gaming_day < day:
            self.handed.left = deepcopy(facts)

    def _end_call(self) -> None:
        """Check the API call that has just ended: a run of events with one time and actor."""
        if not (self._last and self._casino.is_complete):
            return
        for due, entry, _ in self._alerts_due:
            raise fault_at(entry, f"Event {entry['number']} lacks its `{due.alert_kind}` alert.")
        if self._last["gaming_day"] >= self._gaming_day:
            were_moves = self._seated_by_a_supervisor <= self._moved
            require(were_moves, self._last, "seats a player, which is the dealer's job")
            self.standing.judge_action_done(self._last)
        self._seated_by_a_supervisor = self._moved = 0
        self._seats_taken.clear()

    def _judge(self, entry: Entry, event: EventData) -> None:
        casino = self._casino
        casino.times.follow(entry)
        require(isinstance(event, OfATable), entry, "belongs in the casino's log")
        names_a_round = isinstance(event, OfATable) and event.names_a_round
        require(names_a_round == (entry["round"] is not None), entry, "is wrong about its round")
        if not casino.is_complete:
            return
        require(not casino.was_closed(entry["gaming_day"], entry), entry, "is of a closed day")
        casino.authority.judge(entry, event, self._dealers)
        self.standing.judge(entry, event)
        if isinstance(event, AlertRaised):
            self._alert(entry, event)
        elif due := alert_due(event):
            signers = {getattr(event, name, None) for name in _SIGNED_AS}
            signed = {entry["actor"], *filter(None, signers)} if any(signers) else set()
            self._alerts_due.append((due, entry, signed))
        if isinstance(event, ShiftOpened):
            casino.times.judge_opener(entry, event)
        elif isinstance(event, RuleSetChanged):
            casino.bear_out_override(entry, event.as_logged())
        elif isinstance(event, MeterRead):
            closings = ((each.day, each.entry["at"]) for each in casino.closings)
            require((event.day, entry["at"]) in closings, entry, "comes with no close of that day")
        elif isinstance(event, PlayerSeated | StackToppedUp | PlayerMoved | RatingNoted):
            self._judge_seating(entry, event)

    def _alert(self, entry: Entry, alert: AlertRaised) -> None:
        self._casino.alerts.raised(entry, alert)
        for each in self._alerts_due:
            due, _, signers = each
            if due.alert_kind == alert.alert_kind:
                of_the_day = due.is_of_its_day and entry["gaming_day"] == self._gaming_day
                self._casino.alerts.is_an_exception(alert.alert, signers, of_the_day=of_the_day)
                self._alerts_due.remove(each)
                return

    def _judge_seating(
        self, entry: Entry, event: PlayerSeated | StackToppedUp | PlayerMoved | RatingNoted
    ) -> None:
        """Check who seated, sold chips to, moved or rated a player.

        The dealer seats players where bets are keyed, and a supervisor rates them at a rated table.
        Either may do the other's part in a move.
        """
        roles = self._casino.roster.roles.of(entry["actor"], None)
        if isinstance(event, PlayerSeated):
            self._seats_taken.add(event.seat)
        if isinstance(event, PlayerMoved):
            require(event.seat in self._seats_taken, entry, "has nobody arriving")
            self._moves.arrived(entry, event)
            self._moved += 1
            is_here = event.from_table == entry["chain"]
            require(is_here or roles & parties.SUPERVISORS, entry, "brings a player from elsewhere")
        elif isinstance(event, RatingNoted):
            may = roles & parties.SUPERVISORS or self._moved
            require(may, entry, "rates a player, which is a supervisor's job")
        elif self.standing.facts["table_kind"] != "rated" and not roles & parties.DEALERS:
            is_move = isinstance(event, PlayerSeated) and not event.buy_in
            require(is_move, entry, "sells chips, which is the dealer's job")
            self._seated_by_a_supervisor += 1
