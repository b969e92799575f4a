"""Compares four records of one shift's bets: the replay, settlements, ledger and report totals."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from accounting.ledger import TRAY
from accounting.models import Account, Shift, StakeTotal, Transfer, WinTotal
from accounting.reconciliation.discrepancies import Check, Discrepancy, differences, versus
from accounting.reconciliation.movements import PLAY_KINDS as PLAY_KINDS
from accounting.reconciliation.movements import Movements
from games.registry import base_of

SeatBet = tuple[int, str]
Paid = tuple[int, str, int]
"""A bet's stake, result and net."""

_NO_BET: Paid = (0, "no bet", 0)


class EndedRound(NamedTuple):
    """What the tables know of a round, as plain values. A void round has no bets."""

    number: int
    dealer: str
    rule_set_hash: str
    replayed: Mapping[SeatBet, Paid] | None
    """The bets as replayed from the log, or None if it cannot be replayed."""
    settled: Mapping[SeatBet, Paid]
    game: str | None = None
    """The game of its rule set, or None if the rule set could not be read."""


@dataclass
class Tally:
    """The running totals of the rounds that have been compared so far in a shift."""

    totals: list[tuple[tuple[str, str, str, str], int]] = field(default_factory=list)
    """By dealer, rule set, bet and figure."""
    games: dict[str, str] = field(default_factory=dict)
    ledger_win: int = 0


class ShiftComparison:
    """Compares one shift's records, a batch of rounds at a time so that memory stays bounded."""

    def __init__(
        self,
        shift: Shift,
        second_hands: Collection[tuple[int, int]] = (),
        earlier: Tally | None = None,
    ) -> None:
        """`second_hands` are pairs of a seat and the seat from whose stack it was played.

        `earlier` is the tally of this shift's rounds that a previous run has already compared.
        """
        self._shift, self._second_hands = shift, second_hands
        self._discrepancy = partial(Discrepancy, table=shift.tray.code, shift=shift.number)
        accounts = Account.objects.filter(tray_id=shift.tray_id)
        self._tray = accounts.get(kind=TRAY.kind).pk
        purses = Account.Kind.STACK if shift.keeps_stacks else Account.Kind.OUTSIDE
        self._stacks = dict(accounts.filter(kind=purses).values_list("id", "seat"))
        earlier = earlier or Tally()
        self._totals, self._games = Counter(dict(earlier.totals)), dict(earlier.games)
        self._ledger_win = earlier.ledger_win

    @property
    def tally(self) -> Tally:
        return Tally(list(self._totals.items()), self._games, self._ledger_win)

    def compare(self, rounds: Sequence[EndedRound]) -> Iterator[Discrepancy]:
        """Yield the discrepancies in the next batch of rounds, which must be consecutive."""
        tray_nets, stack_nets = self._read_ledger(rounds[0].number, rounds[-1].number)
        for ended in rounds:
            if ended.replayed is not None and ended.replayed != ended.settled:
                yield from self._against_replay(ended, ended.replayed)
            yield from self._against_ledger(
                ended, tray_nets[ended.number], stack_nets[ended.number]
            )
        self._add_to_totals(rounds)

    def finish(self, movements: Movements | None = None) -> Iterator[Discrepancy]:
        """Compare all the rounds seen with the report totals, and look for transfers left over."""
        for (dealer, _, bet, figure), expected, found in differences(
            self._totals, self._reported()
        ):
            # The subject holds only the difference, so that further play does not make it a new
            # finding.
            detail, off_by = (
                f"The totals' {figure} for {dealer} is not as settled",
                found - expected,
            )
            subject = f"{dealer} {figure} {off_by}"
            if figure in ("rounds", "count", "hands"):
                detail, off_by = f"{detail}: it is off by {off_by}", 0
            yield self._discrepancy(
                Check.TOTALS, detail=f"{detail}.", amount=off_by, bet_type=bet, subject=subject
            )

        movements = movements or Movements.of_day(self._shift.gaming_day)
        found = sum(
            amount if each.destination == TRAY.kind else -amount
            for each, amount in movements.by_table.get(self._shift.tray.code, ())
            if (each.shift_id, each.kind) == (self._shift.pk, Transfer.Kind.SETTLEMENT)
        )
        if found != self._ledger_win:
            detail = versus(
                "The shift's transfers win", found, "those of its rounds win", self._ledger_win
            )
            yield self._discrepancy(Check.LEDGER, detail=detail, amount=found - self._ledger_win)

    def _against_replay(
        self, ended: EndedRound, replayed: Mapping[SeatBet, Paid]
    ) -> Iterator[Discrepancy]:
        for seat, bet in {**replayed, **ended.settled}:
            on_bet = partial(
                self._discrepancy,
                Check.SETTLEMENT,
                round_number=ended.number,
                seat=seat,
                bet_type=bet,
            )
            due_stake, due_result, due_net = replayed.get((seat, bet), _NO_BET)
            stake, result, net = ended.settled.get((seat, bet), _NO_BET)
            for figure, expected, found in (("stake", due_stake, stake), ("net", due_net, net)):
                if expected != found:
                    detail = versus(f"The settled {figure} is", found, "the replay gives", expected)
                    yield on_bet(detail=detail, amount=found - expected, subject=figure)
            if net == due_net and result != due_result:
                yield on_bet(
                    detail=f"It is settled as {result}, but the replay gives {due_result}.",
                    subject="result",
                )

    def _against_ledger(
        self, ended: EndedRound, from_tray: Mapping[SeatBet, int], to_stacks: Mapping[int, int]
    ) -> Iterator[Discrepancy]:
        nets = {key: net for key, (_, _, net) in ended.settled.items() if net}
        by_seat: dict[int, int] = defaultdict(int)
        for (seat, _), net in nets.items():
            by_seat[seat] += net
        in_round = partial(self._discrepancy, Check.LEDGER, round_number=ended.number)
        for (seat, bet), expected, found in differences(nets, from_tray):
            detail = versus("The tray paid", found, "the settlement is", expected)
            yield in_round(detail=detail, amount=found - expected, seat=seat, bet_type=bet)
        for seat, expected, found in differences(by_seat, to_stacks):
            detail = versus("The stack gained", found, "its settlements come to", expected)
            yield in_round(detail=detail, amount=found - expected, seat=seat)

    def _read_ledger(
        self, first: int, last: int
    ) -> tuple[dict[int, dict[SeatBet, int]], dict[int, dict[int, int]]]:
        """By round: what the tray paid on each bet, and what each stack gained."""
        tray_nets: dict[int, dict[SeatBet, int]] = defaultdict(lambda: defaultdict(int))
        stack_nets: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        transfers: Iterable[tuple[Any, ...]] = Transfer.objects.filter(
            tray_id=self._shift.tray_id, round_number__range=(first, last), kind__in=PLAY_KINDS
        ).values_list("round_number", "seat", "bet_type", "source_id", "destination_id", "amount")
        tray, stacks = self._tray, self._stacks
        for number, seat, bet, source, destination, amount in transfers:
            if source == tray:
                tray_nets[number][seat, bet] += amount
            elif source in stacks:
                stack_nets[number][self._player_of(seat, stacks[source])] -= amount
            if destination == tray:
                tray_nets[number][seat, bet] -= amount
            elif destination in stacks:
                stack_nets[number][self._player_of(seat, stacks[destination])] += amount
        self._ledger_win -= sum(sum(nets.values()) for nets in tray_nets.values())
        return tray_nets, stack_nets

    def _player_of(self, seat: int, stack: int) -> int:
        """The seat that a transfer counts for. A `stack` of 0 is the pocket."""
        return seat if not stack or (seat, stack) in self._second_hands else stack

    def _add_to_totals(self, rounds: Sequence[EndedRound]) -> None:
        # Most bets are alike, and counting those first is much quicker than adding each one.
        alike = Counter(
            (ended.dealer, ended.rule_set_hash, bet, paid)
            for ended in rounds
            for (_, bet), paid in ended.settled.items()
        )
        self._games |= {ended.rule_set_hash: ended.game for ended in rounds if ended.game}
        totals = self._totals
        for (dealer, rules, bet, (stake, _, net)), many in alike.items():
            totals[dealer, rules, bet, "count"] += many
            totals[dealer, rules, bet, "wagered"] += many * stake
            totals[dealer, rules, bet, "win"] -= many * net
            if base_of(bet) == bet:
                totals[dealer, rules, bet, "hands"] += many
                totals[dealer, rules, bet, "stakes"] += many * stake
        totals.update(
            (ended.dealer, ended.rule_set_hash, bet, "rounds")
            for ended in rounds
            for bet in {bet for _, bet in ended.settled}
        )

    def _reported(self) -> Counter[tuple[str, str, str, str]]:
        reported: Counter[tuple[str, str, str, str]] = Counter()
        own = {"shift": self._shift, "gaming_day": self._shift.gaming_day}
        for wins in WinTotal.objects.filter(**own):
            for figure in ("rounds", "count", "wagered", "win"):
                reported[*self._key_of(wins), wins.bet_type, figure] = getattr(wins, figure)
        for row in StakeTotal.objects.filter(**own):
            for bet, stake in row.stakes.items():
                reported[*self._key_of(row), bet, "hands"] += row.hands
                reported[*self._key_of(row), bet, "stakes"] += row.hands * stake
        return reported

    def _key_of(self, row: WinTotal | StakeTotal) -> tuple[str, str]:
        """A totals row's dealer and rule set.

        A row under the wrong game gets a key that no round has.
        """
        is_right = row.game == self._games.get(row.rule_set_hash, row.game)
        return row.dealer, row.rule_set_hash if is_right else row.game
