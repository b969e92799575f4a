"""Following one table's events through a day, and holding the other files to them."""

from collections import Counter

from casino.audit.events import read_event
from casino.audit.events.amendments import Belated, BetsAmended, RoundAmended
from casino.audit.events.declaring import EventData
from casino.audit.events.jackpots import CHAIN_PREFIX, MeterEntry, WinningsHeld
from casino.audit.events.markers import MarkerIssued, MarkerPaid
from casino.audit.events.paperwork import (
    DropCounted,
    ShiftClosed,
    ShiftOpened,
    SlipSigned,
    TrayCounted,
)
from casino.audit.events.play import (
    BetAdjusted,
    DecisionsMade,
    InPlay,
    MispayRecorded,
    RoundEnded,
    RoundOpened,
    WagersPlaced,
)
from casino.audit.events.postings import Arrangement, Posting, TableMemory, stack
from casino.audit.events.seats import (
    AtASeat,
    ChipsAdded,
    ChipsArranged,
    PlayerLeft,
    PlayerSeated,
    TipGiven,
)
from casino.audit.events.terms import TableCreated
from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.amendments import Entries
from casino.verifier.awards import Awards
from casino.verifier.conduct import Conduct
from casino.verifier.day import Day
from casino.verifier.faults import fault_at, require
from casino.verifier.ledger import Ledger
from casino.verifier.paperwork import Shift
from casino.verifier.round_in_play import RoundInPlay
from casino.verifier.rounds import Takings
from casino.verifier.settled_bets import SettledBets
from casino.verifier.slips import OnASlip, Slips
from casino.verifier.table_rounds import TableRounds
from casino.verifier.tray import Tray

_DRAWING_ON_A_STACK = (WagersPlaced, DecisionsMade, TipGiven, BetAdjusted)


class TableDay:
    """Checks one table's day: each event's declared transfers, and all else that must hold."""

    def __init__(self, day: Day, ledger: Ledger, *, from_the_start: bool) -> None:
        self.ledger, self.takings = ledger, Takings()
        self.shifts: dict[int, Shift] = {}
        self.slips = Slips(day.gaming_day, self.shifts, from_the_start=from_the_start)
        self.awards = Awards(day.meters, day.gaming_day, day.rules_by_hash)
        self.settled = SettledBets(day.adjusted_rounds)
        self.kind: str | None = None
        """The table's kind, from its creation, or else from its first shift or round here."""
        self._day, self._memory = day, TableMemory()
        self._shift: Shift | None = None
        self._numbers = {"round": 0, "shift": 0} if from_the_start else {}
        self._conduct = Conduct(day.gaming_day, day.casino, day.moves)
        self.handed = self._conduct.handed
        self._rounds = TableRounds(day, self._conduct.standing, self.takings, self.settled)
        self._entries = Entries(day.gaming_day, day.casino, self._memory)
        self._later_shifts: set[int] = set()
        self._tray = Tray()

    def follow(self, entry: Entry) -> None:
        """Check the next event. Other days' rounds and money are left to their own bundles."""
        event, is_today = read_event(entry), entry["gaming_day"] == self._day.gaming_day
        due = self._memory.follow(entry, event)
        self._day.seen["unknown_events"] += is_today and event is None
        self._check_series(entry, event)
        self._conduct.follow(entry, event)
        self._entries.follow(entry, event)
        self._day.markers.follow(entry, event)
        if isinstance(event, Belated):
            self._belated(entry, event, due)
        if isinstance(event, OnASlip):
            self.slips.follow(entry, event, due, self._memory.shift)
        elif isinstance(event, DropCounted) and event.shift in self.shifts:
            self.shifts[event.shift].count_drop(entry, event)
        elif is_today:
            self._check_todays(entry, event)
        elif entry["gaming_day"] > self._day.gaming_day and self._shift:
            raise fault_at(entry, f"Shift {self._shift.number} runs on into another day.")
        of_day = [each for each in due if (each.shift in self.shifts if each.shift else is_today)]
        if of_day:
            self._post(entry, of_day)
        if entry["round"] and not isinstance(event, InPlay):
            self.settled.follow_receivables(entry, event, due)
        if is_today:
            self._check_what_it_leaves(entry, event, of_day)
        if isinstance(event, MeterEntry) != entry["chain"].startswith(CHAIN_PREFIX):
            raise fault_at(entry, f"Event {entry['number']} is in the wrong log.")
        if isinstance(event, MeterEntry):
            self._day.meters.follow(entry, event)
        self.awards.follow(entry, event)

    def finish(self) -> None:
        self.awards.finish()
        if live := self._rounds.live:
            self._rounds.record(live, {}, self._current_shift(live.first))
        self._tray.judge()
        self._conduct.finish()
        # The summaries need every table's totals at once, and nothing of its single entries.
        self.settled.forget_rounds()
        del self._entries, self._conduct, self._rounds

    def _check_series(self, entry: Entry, event: EventData | None) -> None:
        if isinstance(event, TableCreated):
            self.kind = self.kind or event.table_kind
        elif isinstance(event, ShiftOpened):
            self.kind = self.kind or (event.standing["table_kind"] if event.standing else None)
            self._require_next("shift", event.shift, entry)
            if entry["gaming_day"] > self._day.gaming_day:
                self._later_shifts.add(event.shift)
        elif isinstance(event, RoundOpened):
            self._require_next("round", entry["round"] or 0, entry)
            kind, has = ("live", "has no") if event.commitment is None else ("rng", "has a")
            self.kind = self.kind or kind
            if kind != self.kind:
                raise fault_at(
                    entry, f"The round {has} commitment, but the table is `{self.kind}`."
                )

    def _require_next(self, series: str, number: int, entry: Entry) -> None:
        due = self._numbers.get(series, number - 1) + 1
        if number != due:
            raise fault_at(entry, f"The {series} numbers have a gap: {series} {due} is next.")
        self._numbers[series] = number

    def _check_todays(self, entry: Entry, event: EventData | None) -> None:
        if isinstance(event, InPlay):
            self._rounds.follow(entry, event, self._current_shift(entry))
        elif isinstance(event, AtASeat):
            self._seat(entry, event)
        elif isinstance(event, BetAdjusted):
            self._adjust(entry, event)
        elif isinstance(event, ShiftOpened):
            self._open_shift(entry, event)
        elif isinstance(event, ShiftClosed):
            self._close_shift(entry, event)
        elif isinstance(event, MarkerIssued):
            self._current_shift(entry).on_paper["markers_issued"] += event.amount
        elif isinstance(event, WinningsHeld):
            self._current_shift(entry).on_paper["hand_pays"] += event.amount
        elif isinstance(event, MarkerPaid) and not event.at_cage:
            repaid = self._current_shift(entry).on_paper
            repaid.update(marker_cash=event.cash, marker_chips=event.chips)
        elif isinstance(event, ChipsArranged):
            self._arrange(entry, event.arrangement)
        if event and event.bundle_format > 1 and not self._day.may_have_amendments:
            raise fault_at(entry, f"Event {entry['number']} needs {layout.FORMAT_2}.")

    def _arrange(self, entry: Entry, arrangement: Arrangement) -> None:
        """Require that the arrangement fits the table's kind, so none can pose as rated."""
        if arrangement.rated:
            self.kind = self.kind or "rated"
        if arrangement.rated != (self.kind == "rated") or (
            arrangement.pocket_chips and self.kind == "rng"
        ):
            raise fault_at(entry, f"Event {entry['number']} does not fit a `{self.kind}` table.")
        self._current_shift(entry).rated = arrangement.rated

    def _post(self, entry: Entry, due: list[Posting]) -> None:
        self.ledger.post(entry, due)
        if account := self.ledger.overdrawn():
            raise fault_at(entry, f"Event {entry['number']} overdraws the {account} account.")

    def _check_what_it_leaves(
        self, entry: Entry, event: EventData | None, posted: list[Posting]
    ) -> None:
        if isinstance(event, RoundEnded) and self.ledger.balance("escrow"):
            raise fault_at(entry, "The round ends with stakes left in escrow.")
        live = self._rounds.live
        if live and isinstance(event, _DRAWING_ON_A_STACK) and self._day.casino.is_complete:
            self._require_chips_for_play(entry, live)
        if isinstance(event, TrayCounted):
            self._tray.counted(entry, short_by=self.ledger.balance("tray") - event.amount)
            if not self._day.may_have_amendments:
                self._tray.judge()
        is_credit = isinstance(event, SlipSigned) and any(each.kind == "credit" for each in posted)
        # A rated table's winnings are in its tray before they are in the books.
        if is_credit and self.kind != "rated":
            self._tray.credited(entry, leaving=self.ledger.balance("tray"))

    def _require_chips_for_play(self, entry: Entry, played: RoundInPlay) -> None:
        needed: Counter[str] = Counter()
        for seat, ante in played.undecided().items():
            needed[self._memory.chips.purse(seat)] += ante
        fits = all(
            purse == "outside" or self.ledger.balance(purse) >= needed[purse] for purse in needed
        )
        require(fits, entry, "leaves a stack too small for its Play bet")

    def _belated(self, entry: Entry, event: Belated, due: list[Posting]) -> None:
        if (
            not self._day.may_have_amendments
            and event.from_day <= self._day.gaming_day <= entry["gaming_day"]
        ):
            raise fault_at(entry, f"Event {entry['number']} needs {layout.FORMAT_2}.")
        for number, figure, amount, day_is_open in event.restated():
            if day_is_open and number in self.shifts:
                self.shifts[number].restated[figure] += amount
        for posting in due:
            if shift := self.shifts.get(posting.shift or 0):
                shift.buy_ins += posting.gain_of("drop") if posting.kind == "cash_in" else 0
            elif posting.shift and posting.shift not in self._later_shifts:
                self._tray.gained_earlier(posting.gain_of("tray"))
        shift = self.shifts.get(event.posted_in)
        is_of_day = shift or (not event.posted_in and entry["gaming_day"] == self._day.gaming_day)
        if isinstance(event, BetsAmended) and is_of_day:
            self._amend_bets(entry, event, shift)

    def _amend_bets(self, entry: Entry, event: BetsAmended, shift: Shift | None) -> None:
        if isinstance(event, RoundAmended):
            if self.kind == "rng":
                raise fault_at(entry, "A round that the server shuffled cannot be amended.")
            self._day.rule_sets_used.add(event.rule_set_hash)
            rules = self._day.rule_sets[event.rule_set_hash].rules
            self.settled.amend_round(entry, event, rules)
        self.settled.amend(entry, event, shift)

    def _current_shift(self, entry: Entry) -> Shift:
        if self._shift is None:
            raise fault_at(entry, f"Event {entry['number']} needs an open shift, and none is.")
        return self._shift

    def _seat(self, entry: Entry, event: AtASeat) -> None:
        held = self.ledger.balance(stack(event.seat))
        if (isinstance(event, PlayerSeated) and held) or (
            isinstance(event, PlayerLeft) and held != event.chips
        ):
            raise fault_at(entry, f"Event {entry['number']} does not fit a stack of {held} cents.")
        if isinstance(event, PlayerLeft) and self._rounds.live:
            require(event.seat not in self._rounds.live.wagers, entry, "leaves with bets still out")
        self._current_shift(entry).buy_ins += event.buy_in if isinstance(event, ChipsAdded) else 0

    def _adjust(self, entry: Entry, event: BetAdjusted) -> None:
        is_by_hand = self.kind == "live" or not isinstance(event, MispayRecorded)
        require(is_by_hand, entry, "is at a table that nobody pays by hand")
        shift = self._current_shift(entry) if event.method == "chips" else self._shift
        self.settled.adjust(entry, event, shift)

    def _open_shift(self, entry: Entry, opener: ShiftOpened) -> None:
        if self._shift:
            raise fault_at(entry, f"Shift {self._shift.number} never closes.")
        self._shift = Shift(entry["chain"], opener.shift, entry["at"], opener.amount)
        self.shifts[opener.shift] = self._shift
        self._shift.count_tray("opener", entry, opener)

    def _close_shift(self, entry: Entry, closer: ShiftClosed) -> None:
        shift = self._current_shift(entry)
        if self._rounds.live or closer.shift != shift.number:
            raise fault_at(entry, f"Event {entry['number']} cannot close shift {shift.number}.")
        shift.closed_at, shift.closer, self._shift = entry["at"], closer.amount, None
        shift.count_tray("closer", entry, closer)
