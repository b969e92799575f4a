"""Holding an amendment to the entry that it amends, and an amended round to the engine."""

from collections.abc import Mapping
from typing import Any

from casino.audit.events.amendments import Amended, AmendedRound, RoundAmended
from casino.audit.events.declaring import EventData
from casino.audit.events.downtime import PaperRecordEntered
from casino.audit.events.markers import MarkerIssued, MarkerPaid
from casino.audit.events.paperwork import DropCounted, SlipWritten, TrayCounted
from casino.audit.events.seats import BuyInCorrected, ChipsAdded, RatingNoted, TipGiven
from casino.audit.hashing import Entry
from casino.audit.replay import read_shown
from casino.verifier import layout
from casino.verifier.faults import Fault
from casino.verifier.paperwork import require_chips_add_up
from games.game import Rules

Bet = tuple[int | None, int, str]
"""A round, a seat and a bet's key."""


class Entries:
    """The amounts of one table's entries as they stand, for those that the bundle holds."""

    def __init__(self) -> None:
        self._amounts: dict[int, dict[str, Any]] = {}

    def follow(self, entry: Entry, event: EventData | None) -> None:
        number = entry["number"]
        if isinstance(event, Amended):
            known = self._amounts.get(event.event, {})
            if event.event >= number or any(event.was[name] != known[name] for name in known):
                detail = f"Event {number} does not start from what event {event.event} says."
                raise Fault(layout.EVENTS, detail, entry)
            if "amount" in event.now and "chips" in event.now:
                require_chips_add_up(entry, event.now["chips"], event.now["amount"])
            known.update({name: event.now[name] for name in known})
        elif isinstance(event, BuyInCorrected):
            for name in (known := self._amounts.get(event.corrects, {})):
                known[name] += getattr(event, name)
        elif isinstance(event, ChipsAdded):
            self._amounts[number] = {"buy_in": event.buy_in, "chips": event.chips}
        elif isinstance(event, TipGiven | TrayCounted | SlipWritten | MarkerIssued):
            self._amounts[number] = {"amount": event.amount}
        elif isinstance(event, MarkerPaid):
            self._amounts[number] = {"cash": event.cash, "chips": event.chips}
        elif isinstance(event, RatingNoted):
            self._amounts[number] = {"average_bet": event.average_bet}
        elif isinstance(event, DropCounted):
            self._amounts[number] = {"amount": event.drop}
        elif isinstance(event, PaperRecordEntered):
            self._amounts[number] = dict(event.record)


def require_engines_result(
    entry: Entry, amended: RoundAmended, rules: Rules, nets: Mapping[Bet, int]
) -> None:
    """`nets` are each bet's before it, where known. One that people set otherwise stays."""
    before, after = (
        _nets(each, rules, amended.smallest_chip) for each in (amended.was, amended.now)
    )
    posted = {
        (bet["seat"], bet["bet_type"]): (bet["net"] + bet["win"], bet["net"])
        for bet in amended.bets
    }
    for seat, key in sorted({*before, *after, *posted}):
        due = before.get((seat, key), 0), after.get((seat, key), 0)
        # A round of an earlier day may have been adjusted where this bundle cannot see.
        follows = nets.get((entry["round"], seat, key)) == due[0] != due[1]
        if posted.get((seat, key), None if follows else due) != due:
            detail = "The amended payouts are not the ones that the amended cards earn."
            raise Fault(layout.EVENTS, detail, {**entry, "seat": seat})


def _nets(round_: AmendedRound, rules: Rules, smallest_chip: int) -> dict[tuple[int, str], int]:
    stakes = {int(seat): staked for seat, staked in round_["stakes"].items()}
    hands = rules.resolve(read_shown(round_["cards"], rules), stakes, smallest_chip).items()
    return {(seat, bet): outcome.net for seat, hand in hands for bet, outcome in hand.items()}
