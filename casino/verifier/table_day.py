"""Following one table's events through a day, and holding the other files to them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from casino.audit.hashing import Entry
from casino.audit.replay import ENDINGS, ROUND_EVENTS, BadLog, replay
from casino.verifier import layout, paperwork, postings
from casino.verifier.archive import Rows
from casino.verifier.faults import Fault
from casino.verifier.layout import Row
from casino.verifier.ledger import Ledger
from casino.verifier.paperwork import Shift
from casino.verifier.postings import Posting, stack
from casino.verifier.rounds import Takings, round_row, wager_rows
from games.game import Rules
from games.released.bets import Outcomes

_SEAT_EVENTS = ("player_seated", "stack_topped_up", "buy_in_corrected", "tip_given", "player_left")
_ADJUSTMENTS = {"mispay_recorded": "mispay", "correction_recorded": "correction"}


@dataclass
class Day:
    """What the tables of one bundle share."""

    gaming_day: str
    rules: Mapping[str, Rules]
    rounds: Rows
    wagers: Rows
    adjusted_rounds: set[tuple[str, int]]
    faults: list[Fault]
    """Those after which checking can go on."""
    seen: Counter[str] = field(default_factory=Counter)
    rule_sets_used: set[str] = field(default_factory=set)


class TableDay:
    def __init__(self, day: Day, ledger: Ledger, *, from_the_start: bool) -> None:
        self.ledger, self.takings = ledger, Takings()
        self.shifts: dict[int, Shift] = {}
        self.slips: dict[int, Row] = {}
        """Of any day in the stretch."""
        self.slips_of_day: set[int] = set()
        self.adjustments: list[Row] = []
        self.kind: str | None = None
        """`rng` or `live`, from the table's creation or else from its first round here."""
        self._day = day
        self._shift: Shift | None = None
        self._later_shift_at: str | None = None
        self._numbers = {"round": 0, "shift": 0} if from_the_start else {}
        self._round: list[Entry] = []
        self._stakes = postings.Stakes()
        self._nets: dict[tuple[int | None, int, str], int] = {}
        self._last_ended = 0
        self._left_after: dict[int, int] = {}

    def follow(self, entry: Entry) -> None:
        """Events of other days count only for their numbers, and for this day's paperwork."""
        kind, data = entry["kind"], entry["data"]
        if kind == "table_created":
            self.kind = self.kind or data["table_kind"]
        elif kind == "round_opened":
            self._require_next("round", entry["round"] or 0, entry)
            self._require_same_kind(entry)
        elif kind == "shift_opened":
            self._require_next("shift", data["shift"], entry)
            if entry["gaming_day"] > self._day.gaming_day:
                self._later_shift_at = self._later_shift_at or entry["at"]

        if kind in ("slip_requested", "paper_slip_entered"):
            self._add_slip(entry)
        elif kind in ("slip_signed", "slip_voided"):
            self._change_slip(entry)
        elif kind == "drop_counted" and data["shift"] in self.shifts:
            self.shifts[data["shift"]].count_drop(entry)
        elif entry["gaming_day"] != self._day.gaming_day:
            if entry["gaming_day"] > self._day.gaming_day and self._shift:
                raise _fault(entry, f"Shift {self._shift.number} runs on into another day.")
        elif kind in ROUND_EVENTS:
            self._play(entry)
        elif kind in _SEAT_EVENTS:
            self._seat(entry)
        elif kind in _ADJUSTMENTS:
            self._adjust(entry)
        elif kind == "shift_opened":
            self._open_shift(entry)
        elif kind == "shift_closed":
            self._close_shift(entry)

    def finish(self) -> None:
        if self._round:
            self._record_round(self._round[0], {})

    def _require_next(self, series: str, number: int, entry: Entry) -> None:
        due = self._numbers.get(series, number - 1) + 1
        if number != due:
            raise _fault(entry, f"The {series} numbers have a gap: {series} {due} is next.")
        self._numbers[series] = number

    def _require_same_kind(self, opened: Entry) -> None:
        kind = "live" if opened["data"]["commitment"] is None else "rng"
        self.kind = self.kind or kind
        if kind != self.kind:
            has = "has no" if kind == "live" else "has a"
            raise _fault(opened, f"The round {has} commitment, but the table is `{self.kind}`.")

    def _post(self, entry: Entry, due: Iterable[Posting]) -> None:
        self.ledger.post(entry, self._shift.number if self._shift else None, due)
        if account := self.ledger.overdrawn():
            raise _fault(entry, f"Event {entry['number']} overdraws the {account} account.")

    def _current_shift(self, entry: Entry) -> Shift:
        if self._shift is None:
            raise _fault(entry, f"Event {entry['number']} needs an open shift, and none is.")
        return self._shift

    def _play(self, entry: Entry) -> None:
        if entry["kind"] == "round_opened":
            if self._round:
                raise _fault(self._round[0], "The round never ends.")
            if entry["data"]["rule_set_hash"] not in self._day.rules:
                raise Fault(layout.RULE_SETS, "The round's rule set is missing.", entry)
            self._stakes = postings.Stakes()
        elif not self._round or self._round[0]["round"] != entry["round"]:
            raise _fault(entry, "The round's commitment does not come before its bets.")
        self._round.append(entry)
        if entry["kind"] not in ENDINGS:
            self._post(entry, self._stakes.postings(entry, {}))
            return
        outcomes = self._replay(entry)
        self._record_round(entry, outcomes)
        self._post(entry, self._stakes.postings(entry, outcomes))
        if self.ledger.balance("escrow"):
            raise _fault(entry, "The round ends with stakes left in escrow.")
        self._round, self._last_ended = [], entry["round"] or 0

    def _replay(self, ending: Entry) -> dict[int, Outcomes]:
        try:
            return replay(self._round, self._day.rules.__getitem__).outcomes
        except BadLog as error:
            if ending["kind"] == "round_settled":
                raise _fault(ending, str(error)) from None
            # A void round moves the same chips whatever its seed, so checking can go on.
            self._day.faults.append(_fault(ending, str(error)))
            return {}

    def _record_round(self, entry: Entry, outcomes: dict[int, Outcomes]) -> None:
        day, shift = self._day, self._current_shift(entry)
        row = round_row(self._round, shift.number)
        day.rounds.expect(row)
        day.rule_sets_used.add(row["rule_set_hash"])
        day.seen.update(("rounds", row["status"]))
        day.seen["secrets_lost"] += any(each["kind"] == "secret_lost" for each in self._round)
        day.seen["shuffles"] += bool(outcomes and row["seed"])
        wagers = wager_rows(row["table"], row["round"], outcomes)
        for wager in wagers:
            day.wagers.expect(wager)
            shift.game_win -= wager["net"]
        self.takings.add(row["rule_set_hash"], wagers)
        if (row["table"], row["round"]) in day.adjusted_rounds:
            self._nets |= {(w["round"], w["seat"], w["bet_type"]): w["net"] for w in wagers}

    def _seat(self, entry: Entry) -> None:
        kind, data = entry["kind"], entry["data"]
        held = self.ledger.balance(stack(data["seat"]))
        if held != {"player_seated": 0, "player_left": data.get("chips")}.get(kind, held):
            raise _fault(entry, f"Event {entry['number']} does not fit a stack of {held} cents.")
        if kind == "player_left":
            self._left_after[data["seat"]] = self._last_ended
        self._current_shift(entry).buy_ins += data.get("buy_in", 0)
        self._post(entry, postings.for_seat(kind, data))

    def _adjust(self, entry: Entry) -> None:
        kind, data, number = _ADJUSTMENTS[entry["kind"]], entry["data"], entry["round"] or 0
        seat, bet, before = data["seat"], data["bet_type"], data["net"] + data["win"]
        if self._nets.get((number, seat, bet), before) != before:
            raise _fault(entry, f"The {kind} does not start from what the bet had paid.")
        self._nets[number, seat, bet] = data["net"]
        shift = self._shift.number if self._shift else None
        house, player = data["method"], "outside"
        if house == "chips":
            self._current_shift(entry).adjustments += data["win"]
            has_left = kind == "mispay" and self._left_after.get(seat, 0) >= number
            house, player = "tray", "outside" if has_left else stack(seat)
        if kind == "mispay":
            self._post(entry, [Posting(kind, data["win"], player, house, seat, bet)])
        else:
            undoing = Posting(kind, before, player, house, seat, bet, reversal=True)
            self.ledger.post_reversals(entry, shift, undoing)
            self._post(entry, [Posting(kind, data["net"], house, player, seat, bet)])
        fields = ("seat", "bet_type", "method", "net", "win", "reason", "approved_by")
        self.adjustments.append(
            {"table": entry["chain"], "shift": shift, "round": number, "kind": kind}
            | {name: data[name] for name in fields}
            | {"made_by": entry["actor"], "at": entry["at"]}
        )

    def _open_shift(self, entry: Entry) -> None:
        data = entry["data"]
        if self._shift:
            raise _fault(entry, f"Shift {self._shift.number} never closes.")
        self._shift = Shift(entry["chain"], data["shift"], entry["at"], data["amount"])
        self.shifts[data["shift"]] = self._shift
        self._shift.count_tray("opener", entry)
        if data["shift"] == 1:
            self._post(entry, [Posting("opening_bank", data["amount"], "cage", "tray")])
        self._agree_with_count(entry)

    def _close_shift(self, entry: Entry) -> None:
        shift = self._current_shift(entry)
        if self._round or entry["data"]["shift"] != shift.number:
            raise _fault(entry, f"Event {entry['number']} cannot close shift {shift.number}.")
        shift.closed_at, shift.closer = entry["at"], entry["data"]["amount"]
        shift.count_tray("closer", entry)
        self._agree_with_count(entry)
        self._post(entry, [Posting("drop_pulled", self.ledger.balance("drop"), "drop", "cage")])
        self._shift = None

    def _agree_with_count(self, entry: Entry) -> None:
        difference = entry["data"]["difference"]
        if self.ledger.balance("tray") + difference != entry["data"]["amount"]:
            tray = f"the tray, as {layout.BALANCES} opens it and the events move it"
            raise _fault(entry, f"The count in event {entry['number']} does not fit {tray}.")
        self._post(entry, [Posting("count_difference", difference, "over_short", "tray")])

    def _add_slip(self, entry: Entry) -> None:
        slip = paperwork.new_slip(entry)
        if self.slips.setdefault(slip["slip"], slip) is not slip:
            raise _fault(entry, f"Slip {slip['slip']} is issued twice.")
        if not slip["paper"]:
            if entry["gaming_day"] == self._day.gaming_day:
                self.slips_of_day.add(slip["slip"])
        elif shift := self._shift_at(slip["paper"]["signed_at"]):
            self._move_chips(entry, slip, shift)

    def _change_slip(self, entry: Entry) -> None:
        slip = self.slips.get(entry["data"]["slip"])
        if slip is None:
            return  # An earlier day's. If it moved chips today, their transfer is left over.
        if entry["kind"] == "slip_voided":
            paperwork.void(slip, entry)
            if slip["shift"] in self.shifts:
                self._post(entry, paperwork.slip_postings(slip))
        elif paperwork.sign(slip, entry):
            slip["shift"] = self._numbers.get("shift")
            if self._shift:
                self._move_chips(entry, slip, self._shift)

    def _move_chips(self, entry: Entry, slip: Row, shift: Shift) -> None:
        slip["shift"] = shift.number
        shift.slips.append(slip)
        self.slips_of_day.add(slip["slip"])
        due = paperwork.slip_postings(slip, after_closer=shift.closed_at is not None)
        self.ledger.post(entry, shift.number, due)

    def _shift_at(self, moment: str) -> Shift | None:
        """None if the moment falls in another day's shift."""
        if self._later_shift_at and moment >= self._later_shift_at:
            return None
        begun = [shift for shift in self.shifts.values() if shift.opened_at <= moment]
        return begun[-1] if begun else None


def _fault(entry: Entry, detail: str) -> Fault:
    return Fault(layout.EVENTS, detail, entry)
