"""Checking that each round's jackpot stakes, hits and hand pays follow from its bets and cards."""

from collections import Counter
from collections.abc import Callable, Mapping

from casino.audit.events.amendments import AmendedRound, RoundAmended
from casino.audit.events.declaring import EventData
from casino.audit.events.jackpots import (
    HandPayPaid,
    HandPayTakenBack,
    HandPayVerified,
    HandPayVoided,
    HandPayWritten,
    JackpotFed,
    JackpotHit,
    OnAHandPay,
    WinningsHeld,
)
from casino.audit.events.play import RoundOpened, RoundSettled
from casino.audit.hashing import Entry
from casino.audit.replay import read_shown
from casino.verifier.faults import fault_at, require
from casino.verifier.meters import Meters
from games.game import Rules

FOLLOWED = (RoundOpened, RoundSettled, RoundAmended, JackpotFed, WinningsHeld, OnAHandPay)

_COMES_AFTER: Mapping[type[OnAHandPay], tuple[type[OnAHandPay], ...]] = {
    HandPayVerified: (HandPayWritten,),
    HandPayPaid: (HandPayVerified, HandPayTakenBack),
    HandPayTakenBack: (HandPayPaid,),
}


class Awards:
    """Checks one table's jackpot stakes, hits and hand pays against its rounds.

    `rules_by_hash` gives None for a rule set that only other days' rounds use.
    """

    def __init__(
        self, meters: Meters, gaming_day: str, rules_by_hash: Callable[[str], Rules | None]
    ) -> None:
        self.written: dict[int, HandPayWritten] = {}
        self.of_day: list[int] = []
        self._meters, self._gaming_day, self._rules_by_hash = meters, gaming_day, rules_by_hash
        self._opened: RoundOpened | None = None
        self._cause: Entry | None = None
        """The last settlement or amendment."""
        self._is_judged = self._is_from_the_start = False
        self._owing: Counter[object] = Counter()
        """The stakes, hits and hand pays that `_cause` calls for, less those logged since."""
        self._winnings: dict[int, int] = {}
        self._steps: dict[int, type[OnAHandPay]] = {}
        self._void: set[int] = set()

    def follow(self, entry: Entry, event: EventData | None) -> None:
        self._is_from_the_start |= entry["number"] == 1
        if isinstance(event, RoundOpened):
            self._opened = event
        elif isinstance(event, RoundSettled | RoundAmended):
            self.finish()
            self._begin(entry, event)
        elif isinstance(event, JackpotFed):
            # An amendment feeds whichever jackpot has taken over the round's.
            is_settled = (
                self._is_judged and self._cause and self._cause["kind"] == RoundSettled.kind
            )
            if is_settled and self._opened and self._opened.jackpot != event.jackpot:
                raise fault_at(entry, "The stakes feed another jackpot than the round played for.")
            self._meters.feed(entry, event)
            self._settle(entry, ("stakes", entry["round"]), event.stakes)
        elif isinstance(event, WinningsHeld):
            if self._is_judged and self._winnings.pop(event.seat, None) != event.amount:
                raise fault_at(entry, "What is held is not what the seat won.")
            self._require_round(entry, event.round_number)
            self._settle(entry, ("held", event.seat), -event.amount)
        elif isinstance(event, OnAHandPay):
            self._hand_pay(entry, event)

    def finish(self) -> None:
        if self._cause and self._is_judged and any(self._owing.values()):
            detail = "The round's stakes, hits or hand pays are not those that its cards call for."
            raise fault_at(self._cause, detail)
        self._owing.clear()

    def _begin(self, entry: Entry, event: RoundSettled | RoundAmended) -> None:
        named = event if isinstance(event, RoundAmended) else self._opened
        rules = self._rules_by_hash(named.rule_set_hash) if named else None
        logged = self._meters.by_cause.pop((entry["chain"], entry["number"]), ())
        self._cause, self._winnings = entry, {}
        self._is_judged = rules is not None and entry["gaming_day"] >= self._gaming_day
        if isinstance(event, RoundAmended):
            self._owing.update({("held", int(seat)): more for seat, more in event.held.items()})
        else:
            self._winnings = {
                int(seat): sum(net for net in nets.values() if net > 0)
                for seat, nets in event.nets.items()
            }
        for _, each in logged:
            is_hit = isinstance(each, JackpotHit)
            self._owing["hit", each.round_number, each.seat, each.share] -= 1 if is_hit else -1
            self._owing["won", each.seat] += each.hit["award"] * (1 if is_hit else -1)
        if rules and (bet := rules.progressive):
            if isinstance(event, RoundAmended):
                self._call_for(entry, rules, event.now, 1)
                self._call_for(entry, rules, event.was, -1)
            else:
                # The stake is fixed, and a hit goes by which bets were made, not by their size.
                made = {seat: dict.fromkeys(nets, bet.stake) for seat, nets in event.nets.items()}
                self._call_for(entry, rules, {"cards": event.cards, "stakes": made}, 1)

    def _call_for(self, entry: Entry, rules: Rules, played: AmendedRound, sign: int) -> None:
        stakes = {int(seat): staked for seat, staked in played["stakes"].items()}
        key = rules.progressive.key if rules.progressive else ""
        self._owing["stakes", entry["round"]] += sign * sum(s.get(key, 0) for s in stakes.values())
        for hit in rules.meter_shares(read_shown(played["cards"], rules), stakes):
            self._owing["hit", entry["round"], hit.seat, str(hit.share)] += sign

    def _settle(self, entry: Entry, what: object, amount: int) -> None:
        if self._cause is None and entry["gaming_day"] >= self._gaming_day:
            raise fault_at(entry, f"No round calls for event {entry['number']}.")
        self._owing[what] -= amount

    def _require_round(self, entry: Entry, number: int | None) -> None:
        fits = not self._cause or self._cause["round"] == number
        require(fits, entry, "is for another round than the one that calls for it")

    def _judge_hand_pay(self, entry: Entry, event: OnAHandPay) -> None:
        if isinstance(event, HandPayWritten | HandPayVoided):
            self._require_round(entry, entry["round"])
        if isinstance(event, HandPayWritten):
            jackpot, hit, hand = (
                event.jackpot,
                event.hit,
                (entry["chain"], entry["round"], event.seat),
            )
            fits = (jackpot, hit, event.from_meter) == (None, None, 0) or (
                jackpot and hit and self._meters.bears_out(jackpot, hit, hand, event.from_meter)
            )
            require(fits, entry, "pays a hit that this hand did not make")
        elif event.hand_pay not in self.written:
            is_earlier = event.hand_pay < min(self.written, default=event.hand_pay + 1)
            require(is_earlier and not self._is_from_the_start, entry, "is for no hand pay here")

    def _hand_pay(self, entry: Entry, event: OnAHandPay) -> None:
        number = event.hand_pay
        if entry["gaming_day"] >= self._gaming_day:
            self._judge_hand_pay(entry, event)
        if isinstance(event, HandPayWritten | HandPayVoided):
            sign = 1 if isinstance(event, HandPayWritten) else -1
            self._settle(entry, ("held", event.seat), sign * event.from_tray)
            self._settle(entry, ("won", event.seat), sign * event.from_meter)
        slip, last = self.written.get(number), self._steps.get(number)
        if isinstance(event, HandPayWritten):
            fits, self.written[number] = slip is None, event
            self.of_day += [number] * (entry["gaming_day"] == self._gaming_day)
        elif isinstance(event, HandPayVoided):
            parts = (event.from_tray, event.from_meter)
            fits = number not in self._void and (
                not slip or parts == (slip.from_tray, slip.from_meter)
            )
            self._void.add(number)
        else:
            amount = getattr(event, "amount", None)
            fits = (
                (last is None or last in _COMES_AFTER[type(event)])
                and (number not in self._void or isinstance(event, HandPayTakenBack))
                and (slip is None or amount in (None, slip.from_tray + slip.from_meter))
            )
        if not fits:
            raise fault_at(entry, f"Hand pay {number} cannot take this step.")
        if not isinstance(event, HandPayVoided):
            self._steps[number] = type(event)
