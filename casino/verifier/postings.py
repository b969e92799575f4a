"""The transfers that events call for. Written apart from the ledger, so that it checks it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from casino.audit.hashing import Entry
from games.released.bets import Outcomes
from games.resolution import Result


class Posting(NamedTuple):
    kind: str
    amount: int
    source: str
    destination: str
    seat: int | None = None
    bet_type: str | None = None
    slip: int | None = None
    reversal: bool = False

    def as_posted(self) -> "Posting":
        """The ledger moves a negative amount the other way."""
        if self.amount >= 0:
            return self
        return self._replace(amount=-self.amount, source=self.destination, destination=self.source)


def stack(seat: int) -> str:
    return f"stack {seat}"


def for_seat(kind: str, data: Mapping[str, Any]) -> Iterator[Posting]:
    seat = data["seat"]
    if kind == "tip_given":
        yield Posting("tip", data["amount"], stack(seat), "tips", seat)
    elif kind == "player_left":
        yield Posting("chips_taken", data["chips"], stack(seat), "outside", seat)
    else:
        yield Posting("cash_in", data["buy_in"], "outside", "drop", seat)
        yield Posting("chips_sold", data["buy_in"], "tray", stack(seat), seat)
        yield Posting("chips_brought", data["chips"], "outside", stack(seat), seat)


class Stakes:
    """Follows what each seat has in escrow through one round's events."""

    def __init__(self) -> None:
        self._held: dict[int, int] = {}

    def postings(self, entry: Entry, outcomes: Mapping[int, Outcomes]) -> Iterator[Posting]:
        """`outcomes` are the replay's, once the round is settled."""
        kind, data = entry["kind"], entry["data"]
        if kind == "wagers_placed":
            for bet in data["wagers"]:
                yield self._give_back(bet["seat"], self._held.get(bet["seat"], 0))
                yield self._take(bet["seat"], bet["ante"] + bet["super_bonus"] + bet["queens_up"])
        elif kind == "decisions_made":
            for decision in data["decisions"]:
                yield self._take(decision["seat"], decision["amount"])
        elif kind == "play_cut":
            yield self._give_back(data["seat"], data["returned"])
        elif kind == "round_voided":
            for seat in sorted(self._held):
                yield self._give_back(seat, self._held[seat])
        elif kind == "round_settled":
            for seat, hand in sorted(outcomes.items()):
                yield from self._pay(seat, hand)

    def _pay(self, seat: int, hand: Outcomes) -> Iterator[Posting]:
        kept = 0
        for bet, (stake, result, net, _) in hand.items():
            if result is Result.LOSE:
                yield Posting("settlement", stake, "escrow", "tray", seat, bet.value)
            else:
                kept += stake
                yield Posting("settlement", net, "tray", stack(seat), seat, bet.value)
        yield self._give_back(seat, kept)

    def _take(self, seat: int, amount: int) -> Posting:
        self._held[seat] = self._held.get(seat, 0) + amount
        return Posting("stake", amount, stack(seat), "escrow", seat)

    def _give_back(self, seat: int, amount: int) -> Posting:
        self._held[seat] = self._held.get(seat, 0) - amount
        return Posting("stake_returned", amount, "escrow", stack(seat), seat)
