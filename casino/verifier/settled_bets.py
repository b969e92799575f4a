"""What is done to a bet after its round: mispays, corrections, amendments and receivables."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from casino.audit.events.amendments import AmendedRound, BetsAmended, RoundAmended
from casino.audit.events.play import BetAdjusted, MispayRecorded, RoundSettled
from casino.audit.events.postings import Posting
from casino.audit.events.receivables import ReceivableSettled
from casino.audit.hashing import Entry
from casino.audit.replay import read_shown
from casino.verifier import layout
from casino.verifier.faults import Fault, fault_at, require
from casino.verifier.layout import Row
from casino.verifier.paperwork import Shift
from casino.verifier.round_in_play import RoundInPlay, without_minimums
from games.bets import ANTE, PLAY
from games.cards import require_one_deck
from games.game import Rules
from games.limits import SMALLEST_CHIP, Limits, opening_stakes
from games.odds import winnings
from games.refusals import Refusal

Bet = tuple[int | None, int, str]
"""A round, a seat and a bet's key."""

_METHODS = ("chips", "receivable", "write_off")
_SETTLINGS = ("collected", "paid", "written_off")


@dataclass
class _Round:
    shift: int
    rules: Rules
    limits: Limits
    stands: AmendedRound
    overpaid: int = 0


class SettledBets:
    """Checks later changes to one table's settled bets.

    It remembers every round of real cards, but only the shuffled rounds that are in `adjusted`.
    """

    def __init__(self, adjusted: Collection[tuple[str, int]]) -> None:
        self.rows: list[Row] = []
        """What `adjustments.jsonl` must hold."""
        self._adjusted = adjusted
        self._numbers = range(0)
        """The numbers of the day's rounds."""
        self._rounds: dict[int | None, _Round] = {}
        self._nets: dict[Bet, int] = {}
        self._adjusted_as: dict[Bet, str] = {}
        self._owed: Counter[Bet] = Counter()

    def round_ends(self, played: RoundInPlay, shift: int) -> None:
        table, number = played.first["chain"], played.first["round"] or 0
        self._numbers = range(self._numbers.start or number, number + 1)
        ended = played.steps[-1].event
        if isinstance(ended, RoundSettled) and (
            not ended.seed or (table, number) in self._adjusted
        ):
            stakes = {
                str(seat): played.rules.stakes(each) for seat, each in played.stakes().items()
            }
            stands = AmendedRound(cards=ended.cards, stakes=stakes)
            self._rounds[number] = _Round(shift, played.rules, played.opened.limits, stands)
            for seat, nets in ended.nets.items():
                self._nets |= {(number, int(seat), bet): net for bet, net in nets.items()}

    def forget_rounds(self) -> None:
        self._rounds, self._nets = {}, {}

    def adjust(self, entry: Entry, event: BetAdjusted, shift: Shift | None) -> None:
        bet, is_mispay = (
            (entry["round"], event.seat, event.bet_type),
            isinstance(event, MispayRecorded),
        )
        fits = event.win and event.method in (_METHODS[:1] if is_mispay else _METHODS)
        require(fits, entry, "changes nothing, or does it by no known method")
        require(event.method != "write_off" or event.win > 0, entry, "writes off the house's debt")
        is_again = self._adjusted_as.get(bet) in (event.adjustment, "correction")
        require(not is_again, entry, "adjusts a bet that has had its last word")
        self._adjusted_as[bet] = event.adjustment
        require(is_mispay or event.approved_by, entry, "takes two people, and has one")
        if played := self._rounds.get(entry["round"]):
            _judge_adjustment(entry, event, played, shift)
        else:
            is_earlier = (entry["round"] or 0) < (self._numbers.start or float("inf"))
            require(is_earlier and not is_mispay, entry, "is for no round that it can reach")
        self._add(entry, event.adjustment, event.as_logged(), shift)

    def amend_round(self, entry: Entry, amended: RoundAmended, rules: Rules) -> None:
        """Check a round's amendment that posts to this day, against the round and the engine."""
        if played := self._rounds.get(entry["round"]):
            its_own = played.stands, played.rules.content_hash, played.limits[SMALLEST_CHIP]
            told = amended.was, amended.rule_set_hash, amended.smallest_chip
            require(told == its_own, entry, "does not start from the round as it stood")
            played.stands = amended.now
        require(amended.method == "chips", entry, "is by no method that a round is amended by")
        try:
            _judge_true_round(entry, amended, rules, played.limits if played else None)
        except Refusal as refusal:
            raise fault_at(entry, f"Event {entry['number']}: {refusal.detail}") from None
        _require_engines_result(entry, amended, rules, self._nets)

    def amend(self, entry: Entry, event: BetsAmended, shift: Shift | None) -> None:
        if not isinstance(event, RoundAmended):
            told = [(bet["net"], bet["win"]) for bet in event.bets]
            fits = told == [(event.now["net"], -event.change_in("net"))]
            require(fits, entry, "posts another difference than its own")
        signed = event.model_dump(include={"method", "reason", "approved_by"})
        for bet in event.bets:
            self._add(entry, "amendment", {**bet, **signed}, shift)

    def follow_receivables(self, entry: Entry, event: object, due: list[Posting]) -> None:
        """Check a receivable's settling. The debt is tracked only for the day's own rounds."""
        is_settling = isinstance(event, ReceivableSettled)
        if isinstance(event, ReceivableSettled):
            require(event.how in _SETTLINGS and event.amount > 0, entry, "settles nothing")
            is_signed = event.how != "written_off" or (event.approved_by and event.reason)
            require(is_signed, entry, "takes two people and a reason")
        for posting in due if entry["round"] in self._numbers else ():
            bet = entry["round"], posting.seat or 0, posting.bet_type or ""
            before, gain = self._owed[bet], posting.gain_of("receivable")
            self._owed[bet] += gain
            fits = not is_settling or (before * gain < 0 and abs(gain) <= abs(before))
            require(fits, entry, "settles more than is owed")

    def _add(self, entry: Entry, kind: str, fields: Row, shift: Shift | None) -> None:
        bet, before = (
            (entry["round"], fields["seat"], fields["bet_type"]),
            fields["net"] + fields["win"],
        )
        if self._nets.get(bet, 0 if entry["round"] in self._rounds else before) != before:
            raise fault_at(entry, f"The {kind} does not start from what the bet had paid.")
        self._nets[bet] = fields["net"]
        if shift and fields["method"] == "chips":
            shift.adjustments += fields["win"]
        self.rows.append(
            {
                "table": entry["chain"],
                "shift": shift.number if shift else None,
                "round": entry["round"],
                "kind": kind,
                **fields,
                "made_by": entry["actor"],
                "at": entry["at"],
            }
        )


def _judge_adjustment(
    entry: Entry, event: BetAdjusted, played: _Round, shift: Shift | None
) -> None:
    stake = played.stands["stakes"].get(str(event.seat), {}).get(event.bet_type)
    require(stake, entry, "is for a bet that was not made")
    is_mispay, chip = isinstance(event, MispayRecorded), played.limits[SMALLEST_CHIP]
    odds = max(bet.top_odds for bet in played.rules.bets if is_mispay or bet.key == event.bet_type)
    is_possible = -(stake or 0) <= event.net <= winnings(stake or 0, odds, chip)
    require(is_possible and event.net % chip == 0, entry, "has a result that no hand has")
    if is_mispay:
        require(shift and shift.number == played.shift, entry, "is for a round of another shift")
        played.overpaid += max(0, -event.win)
        is_small = event.win > 0 or played.overpaid <= played.limits[f"{ANTE}_max"]
        require(is_small or event.approved_by, entry, "overpays so much that it takes two people")


def _judge_true_round(
    entry: Entry, amended: RoundAmended, rules: Rules, limits: Limits | None
) -> None:
    deal = read_shown(amended.now["cards"], rules)
    require_one_deck({"the dealer": deal.dealer} | {f"seat {s}": h for s, h in deal.hands.items()})
    for seat, stakes in amended.now["stakes"].items():
        require(rules.stakes(stakes) == stakes, entry, "has bets that its rule set does not take")
        if limits:
            opening_stakes(rules, {**stakes, PLAY: 0}, without_minimums(limits))
        if play := stakes.get(PLAY):
            rules.require_legal_play(
                stakes[ANTE], play, deal.hands[int(seat)], amended.smallest_chip
            )


def _require_engines_result(
    entry: Entry, amended: RoundAmended, rules: Rules, nets: Mapping[Bet, int]
) -> None:
    """Require that an amended round pays what the engine gives for its new cards and bets.

    `nets` has each bet's net before the amendment, where known. A bet that a mispay or correction
    has set is left as it is.
    """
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
