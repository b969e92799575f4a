"""One round, step by step: the order of its phases, its limits, its timer, and how it ended.

`casino.audit.replay` checks a settled round's cards and payouts. This checks all else, and does so
for void and unfinished rounds too.
"""

from collections import Counter
from datetime import datetime, timedelta

from casino.audit.actors import DECISION_TIMER
from casino.audit.events import play
from casino.audit.hashing import Entry
from casino.audit.replay import Step, nets_of, read_shown, show
from casino.verifier.faults import fault_at, require
from casino.verifier.standing import TableStanding
from games.bets import ANTE, PLAY
from games.cards import require_one_deck
from games.game import Deal, Rules, Stakes
from games.limits import SMALLEST_CHIP, Limits, limit_names, opening_stakes
from games.refusals import Refusal
from games.shuffle import SHUFFLE_VERSION, shuffle

_DEALER = 0
_CANCELLED = "cancelled"
_VOID_REASONS = {"misdeal", "exposed_card", "shuffler_fault", "dispute", "system_fault", "other"}


class RoundInPlay:
    def __init__(
        self, entry: Entry, opened: play.RoundOpened, rules: Rules, table: TableStanding | None
    ) -> None:
        """`table` is None if the log is too old to say how the table stood."""
        self.steps, self.rules, self.opened = [Step(entry, opened)], rules, opened
        self.wagers: dict[int, Stakes] = {}
        self.dealt: play.RoundDealt | None = None
        self._table, self._chip = table, opened.limits[SMALLEST_CHIP]
        self._plays: dict[int, int] = {}
        self._cuts: dict[int, int] = {}
        self._by_timer: list[int] = []
        self._timer_runs_out: datetime | None = None
        self._entered: Counter[tuple[int, str, str | None, str]] = Counter()
        """Each real hand's seat, with who entered it, where and when."""
        self._is_decided = self._is_over = False
        fits = opened.limits.keys() == set(limit_names(rules.bets))
        require(fits, entry, "has limits for other bets than its rule set's")
        due = None if opened.commitment is None else SHUFFLE_VERSION
        require(opened.shuffle_version == due, entry, "names a shuffle that it cannot have used")

    @property
    def first(self) -> Entry:
        return self.steps[0].entry

    def stakes(self) -> dict[int, Stakes]:
        """Each seat's stakes as they stand, in seat order."""
        return {
            seat: {**wager, PLAY: self._plays.get(seat, 0) - self._cuts.get(seat, 0)}
            for seat, wager in sorted(self.wagers.items())
        }

    def undecided(self) -> dict[int, int]:
        """By seat, the Ante that its stack must still be able to match."""
        return {seat: each[ANTE] for seat, each in self.wagers.items() if seat not in self._plays}

    def follow(self, entry: Entry, event: play.InPlay) -> None:
        self.steps.append(Step(entry, event))
        try:
            if isinstance(event, play.WagersPlaced):
                self._bet(entry, event)
            elif isinstance(event, play.DecisionsMade):
                self._decide(entry, event)
            elif isinstance(event, play.RoundDealt):
                self._deal(entry, event)
            elif isinstance(event, play.CardsEntered | play.DecisionTakenBack | play.PlayCut):
                self._at_the_showdown(entry, event)
        except Refusal as refusal:
            raise fault_at(entry, f"Event {entry['number']}: {refusal.detail}") from None

    def judge_ending(self, entry: Entry, ended: play.RoundEnded) -> None:
        """Check how the round ended. Call it once the replay has accepted the seed."""
        is_lost = any(isinstance(event, play.SecretLost) for _, event in self.steps)
        listed = Counter((e["seat"], e["actor"], e["terminal"], e["at"]) for e in ended.entries)
        require(is_lost or listed == self._entered, entry, "lists other entries of cards")
        try:
            if isinstance(ended, play.RoundSettled):
                require(self._is_over, entry, "settles a round that is still being played")
                if self._by_timer or self._cuts or self.opened.commitment is None:
                    self._judge_plays(entry, self._cards(ended))
            elif isinstance(ended, play.RoundVoided):
                self._judge_void(entry, ended, None if is_lost else self._cards(ended))
        except Refusal as refusal:
            raise fault_at(entry, f"Event {entry['number']}: {refusal.detail}") from None

    def _bet(self, entry: Entry, placed: play.WagersPlaced) -> None:
        is_late, by_seat = isinstance(placed, play.LateWagersPlaced), placed.by_seat
        in_turn = is_late == bool(self.dealt) and not self._is_over
        require(in_turn, entry, "is on the wrong side of the deal")
        require(0 < len(by_seat) == len(placed.wagers), entry, "names no seat, or one twice")
        keys = {bet.key for bet in self.rules.opening_bets}
        for seat, wager in by_seat.items():
            require(wager.keys() == keys, entry, "has other bets than its rule set's")
            limits = self._limits_for(entry, seat)
            self._plays.pop(seat, None)
            if any(wager.values()) or is_late:
                self.wagers[seat] = opening_stakes(self.rules, wager, limits)
            else:
                self.wagers.pop(seat, None)
            if (bet := self.rules.progressive) and wager[bet.key]:
                require(self.opened.jackpot, entry, "takes a progressive bet for no jackpot")
        self._is_decided = False

    def _limits_for(self, entry: Entry, seat: int) -> Limits:
        limits = self.opened.limits
        if self._table is None:
            return without_minimums(limits)
        require(str(seat) in self._table.seated, entry, f"bets for the empty seat {seat}")
        return self._table.limits_for(seat, limits)

    def _deal(self, entry: Entry, dealt: play.RoundDealt) -> None:
        require(not self.dealt, entry, "is on the wrong side of the deal")
        fits = dealt.seats and dealt.seats == sorted(self.wagers)
        require(fits, entry, "deals to other seats than have bet")
        is_shuffled = self.opened.commitment is not None
        require(
            is_shuffled == (dealt.client_seed is not None), entry, "mixes shuffle and real cards"
        )
        self.dealt = dealt
        if seconds := self._table and self._table.facts["decision_seconds"]:
            self._timer_runs_out = datetime.fromisoformat(entry["at"]) + timedelta(seconds=seconds)

    def _decide(self, entry: Entry, made: play.DecisionsMade) -> None:
        require(self.dealt and made.decisions, entry, "is on the wrong side of the deal")
        for each in made.decisions:
            seat, amount = each["seat"], each["amount"]
            is_owed = seat in self.wagers and seat not in self._plays
            require(is_owed, entry, "is for a seat that has no bet, or has decided")
            fits = each["action"] == ("play" if amount else "fold")
            require(fits, entry, "has a fold with a Play bet, or a play without one")
            if amount not in (0, ante := self.wagers[seat][ANTE]):
                self.rules.require_legal_play(ante, amount, None, self._chip)
            self._plays[seat] = amount
        self._is_decided = len(self._plays) == len(self.wagers)
        is_timer = entry["actor"] == DECISION_TIMER.username
        require(made.by_timer == is_timer, entry, "is wrong about who decided")
        if is_timer:
            self._by_timer += [each["seat"] for each in made.decisions]
            due, now = self._timer_runs_out, datetime.fromisoformat(entry["at"])
            is_due = self._table is None or (due and due <= now)
            require(is_due and self._is_decided, entry, "is not what the timer may decide, or when")
        self._see_if_over()

    def _at_the_showdown(self, entry: Entry, event: play.InPlay) -> None:
        require(self.opened.commitment is None, entry, "mixes shuffle and real cards")
        if isinstance(event, play.PlayCut):
            fits = self._is_over and event.seat not in self._cuts
            require(fits and self._plays.get(event.seat), entry, "has no Play bet to cut")
            self._cuts[event.seat] = event.returned
            return
        require(not self._is_over, entry, "comes after the cards are all in")
        if isinstance(event, play.DecisionTakenBack):
            is_showdown = self._is_decided or self._entered
            require(event.approved_by or not is_showdown, entry, "takes two people at the showdown")
            fits = self._plays.pop(event.seat, None) == event.returned
            require(fits, entry, "takes back another decision than was made")
            self._is_decided = False
        elif isinstance(event, play.CardsEntered):
            holders = [*event.seats, *[_DEALER] * event.dealer]
            require(self._is_decided, entry, "shows cards before every seat has decided")
            require(holders and self.wagers.keys() >= {*event.seats}, entry, "is for other seats")
            self._entered.update(
                (s, entry["actor"], entry["terminal"], entry["at"]) for s in holders
            )
            self._see_if_over()

    def _see_if_over(self) -> None:
        needed = {_DEALER, *(seat for seat, amount in self._plays.items() if amount)}
        are_known = self.opened.commitment or needed <= {seat for seat, *_ in self._entered}
        self._is_over = self._is_decided and bool(are_known)

    def _cards(self, ended: play.RoundEnded) -> Deal:
        """The round's cards. With real cards, only those that were entered."""
        if isinstance(ended, play.RoundSettled) and ended.seed:
            return read_shown(ended.cards, self.rules)
        if ended.seed:
            client_seed, first = self.dealt and self.dealt.client_seed, self.first
            seed = bytes.fromhex(ended.seed)
            deck = shuffle(seed, first["chain"], first["round"] or 0, client_seed or "")
            return self.rules.deal(deck, self.wagers)
        hands = {each["seat"]: self.rules.parse_hand(each["cards"]) for each in ended.entries}
        require_one_deck({f"hand {seat}": cards for seat, cards in hands.items()})
        return Deal(hands.pop(_DEALER, ()), hands)

    def _judge_plays(self, entry: Entry, deal: Deal) -> None:
        for seat, made in self._plays.items():
            ante, cards = self.wagers[seat][ANTE], deal.hands.get(seat)
            if seat in self._by_timer and cards:
                fits = made == self.rules.cautious_play(ante, cards)
                require(fits, entry, f"follows a decision for seat {seat} that no timer makes")
            if made and cards and self._is_over:
                fits = made - self._cuts.get(seat, 0) == self.rules.play_that_stands(
                    ante, made, cards
                )
                require(fits, entry, f"leaves seat {seat} another Play bet than its cards allow")

    def _judge_void(self, entry: Entry, voided: play.RoundVoided, deal: Deal | None) -> None:
        require(voided.voided_by == entry["actor"], entry, "is wrong about who voided it")
        if voided.reason == _CANCELLED:
            is_bare = not (self.wagers or voided.note or voided.approved_by)
            require(is_bare, entry, "cancels a round that has bets, or that two people voided")
        else:
            require(voided.reason in _VOID_REASONS, entry, "has a reason that is not on the list")
            require(voided.approved_by, entry, "takes two people, and has one")
        if deal:
            self._judge_plays(entry, deal)
            fits = voided.would_be == self._would_be(deal)
            require(fits, entry, "has another would-be result than its cards and bets give")

    def _would_be(self, deal: Deal) -> play.UnplayedResult | None:
        """What a void round would have paid, or None if cards that matter are unknown.

        Undecided seats follow the simple strategy.
        """
        needed = {seat for seat in self.wagers if self._plays.get(seat) != 0}
        if not self.wagers or not deal.dealer or needed - deal.hands.keys():
            return None
        stakes = self.stakes()
        for seat, ante in self.undecided().items():
            stakes[seat] = {**stakes[seat], PLAY: self.rules.simple_play(ante, deal.hands[seat])}
        nets = nets_of(self.rules.resolve(deal, stakes, self._chip))
        win = -sum(net for hand in nets.values() for net in hand.values())
        return {"cards": show(deal), "nets": nets, "win": win}


def without_minimums(limits: Limits) -> Limits:
    """The limits with every minimum at 1, for when it is unknown who was spared a raise."""
    return {name: 1 if name.endswith("_min") else limit for name, limit in limits.items()}
