"""Random days at a table, against a model that knows only how to add up chips."""

from collections import Counter
from dataclasses import dataclass

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests import books
from tests.database import empty_database
from tests.pit import BANK, DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS, Pit

BETS = ("ante", "play", "super_bonus", "queens_up")
# What a unit of each bet makes against the dealer's straight, from the printed pay tables.
HANDS = {
    FLUSH: (1, 1, 1.5, 4),
    PAIR_OF_EIGHTS: (-1, -1, -1, -1),
    "5c 5d 5s 2c 7d": (1, 1, 2, 7),
    "Kd Ks 2d 4d 7c": (-1, -1, -1, 1),
}
SEATS = st.integers(1, 3)
LOSSES = st.sampled_from([0, 50, -2500, 700])
ENOUGH_TO_PLAY = 20_000


def hundreds(least, most):
    return st.integers(least, most).map(lambda many: many * 100)


@dataclass
class ModelShift:
    gaming_day: str
    opener: int
    fills: int = 0
    credits: int = 0
    buy_ins: int = 0
    game_win: int = 0
    adjustments: int = 0
    closer: int | None = None
    drop: int | None = None
    win: int | None = None


@dataclass
class ModelBet:
    round_number: int
    shift: ModelShift
    seat: int
    bet_type: str
    stake: int
    net: int
    player_is_here: bool = True
    adjusted: bool = False


class Days(RuleBasedStateMachine):
    def __init__(self, monkeypatch):
        super().__init__()
        empty_database()
        self.pit = Pit(monkeypatch)
        self.tray, self.stacks, self.held = BANK, {}, Counter()
        self.shifts = [ModelShift(self.pit.today, BANK)]
        self.staked, self.settled, self.variances = {}, [], Counter()
        self.closed_reports = {}

    @property
    def shift(self):
        return self.shifts[-1]

    @initialize(kind=st.sampled_from(["live", "live", "live", "rng"]))
    def open_table(self, kind):
        self.kind, self.table = kind, self.pit.open_table("C4-01", kind=kind)
        self.buy(1, 50_000, 0)
        self.play(1000, 500, list(HANDS), ())

    def at_seat(self, seat, action, **body):
        return self.table.dealer.post(f"{self.table.path}/seats/{seat}/{action}", **body)

    @rule(seat=SEATS, cash=hundreds(200, 900), brought=hundreds(0, 50))
    def buy(self, seat, cash, brought):
        self.at_seat(seat, "top-up" if seat in self.stacks else "sit", buy_in=cash, chips=brought)
        self.stacks[seat] = self.stacks.get(seat, 0) + cash + brought
        self.tray -= cash
        self.shift.buy_ins += cash

    @rule(seat=SEATS, amount=hundreds(1, 10))
    def tip(self, seat, amount):
        if self.stacks.get(seat, 0) > ENOUGH_TO_PLAY:
            self.at_seat(seat, "tip", amount=amount)
            self.stacks[seat] -= amount
            self.held["tips"] += amount

    @rule(seat=SEATS)
    def leave(self, seat):
        if seat in self.stacks and seat not in self.staked:
            assert self.at_seat(seat, "leave")["stack"] == self.stacks.pop(seat)
            for bet in self.settled:
                bet.player_is_here &= bet.seat != seat

    @precondition(lambda self: not self.staked)
    @rule(ante=hundreds(5, 30), queens_up=st.just(0) | hundreds(5, 20))
    def deal(self, ante, queens_up):
        if self.stacks.get(1, 0) < ENOUGH_TO_PLAY:
            self.buy(1, ENOUGH_TO_PLAY, 0)
        seats = [seat for seat, stack in self.stacks.items() if stack >= ENOUGH_TO_PLAY]
        self.table.deal(*seats, ante=ante, queens_up=queens_up)
        for seat in seats:
            self.staked[seat] = {"ante": ante, "super_bonus": ante, "queens_up": queens_up}
            self.stacks[seat] -= 2 * ante + queens_up

    @precondition(lambda self: self.staked)
    @rule()
    def void(self):
        books.void(self.table)
        for seat, stakes in self.staked.items():
            self.stacks[seat] += sum(stakes.values())
        self.staked = {}

    @rule(
        ante=hundreds(5, 30),
        queens_up=hundreds(5, 20),
        cards=st.permutations(list(HANDS)),
        folding=st.sets(SEATS, max_size=1),
    )
    def play(self, ante, queens_up, cards, folding):
        """Finish the round that is dealt, or play a whole one."""
        if not self.staked:
            self.deal(ante, queens_up)
        table, staked, self.staked = self.table, self.staked, {}
        plays = {seat: 0 if seat in folding else staked[seat]["ante"] for seat in staked}
        table.decide(plays)
        if self.kind == "live":
            hands = [{"seat": seat, "cards": cards[seat]} for seat in staked]
            table.dealer.post(f"{table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)
        for hand in table.dealer.get(table.round_path)["hands"]:
            seat = hand["seat"]
            self.stacks[seat] += sum(staked[seat].values())
            for bet_type, odds in zip(BETS, HANDS[cards[seat]], strict=True):
                if stake := staked[seat].get(bet_type, plays[seat]):
                    # The server's own cards cannot be foreseen, so there its word is taken.
                    net = (
                        int(stake * odds) if self.kind == "live" else hand["bets"][bet_type]["net"]
                    )
                    net = -stake if seat in folding else net
                    self.settled.append(
                        ModelBet(table.number, self.shift, seat, bet_type, stake, net)
                    )
                    self.stacks[seat] += net
                    self.tray -= net
                    self.shift.game_win -= net

    @rule(kind=st.sampled_from(["fill", "credit"]), amount=hundreds(1, 500), voided=st.booleans())
    def slip(self, kind, amount, voided):
        number = self.table.slip(kind, amount)["number"]
        if voided:
            cosigner = self.pit.cashier.signature
            self.pit.pit_boss.post(f"slips/{number}/void", reason="Wrong", cosigner=cosigner)
        elif kind == "fill":
            self.tray += amount
            self.shift.fills += amount
        else:
            self.tray -= amount
            self.shift.credits += amount

    def adjust(self, bet, overpaid, method, send):
        net = bet.net + overpaid if bet.net + overpaid >= -bet.stake else bet.net - overpaid
        current, self.table.number = self.table.number, bet.round_number
        send(self.table, bet.seat, bet.bet_type, net)
        self.table.number = current
        gain, bet.net, bet.adjusted = bet.net - net, net, True
        if method == "chips":
            self.tray += gain
            self.shift.adjustments += gain
            if bet.player_is_here:
                self.stacks[bet.seat] -= gain
        else:
            self.held[method] += gain

    @precondition(lambda self: self.kind == "live")
    @rule(which=st.integers(1, 8), overpaid=st.sampled_from([500, -100]))
    def mispay(self, which, overpaid):
        if bets := [bet for bet in self.settled if bet.shift is self.shift and not bet.adjusted]:
            self.adjust(bets[-min(which, len(bets))], overpaid, "chips", books.mispay)

    @precondition(lambda self: self.settled)
    @rule(
        which=st.integers(1, 8),
        overpaid=st.sampled_from([-500, 300]),
        method=st.sampled_from(["chips", "receivable", "write_off"]),
    )
    def correct(self, which, overpaid, method):
        bet = self.settled.pop(-min(which, len(self.settled)))
        if method == "chips" and not bet.player_is_here:
            method = "receivable"
        self.adjust(bet, overpaid, method, lambda *on: books.correct(*on, method))

    def may_end_shift(self):
        """Not an empty one, or most of the steps would go on counting an idle tray."""
        return not self.staked and any(bet.shift is self.shift for bet in self.settled)

    @precondition(may_end_shift)
    @rule(hours=st.sampled_from([20, 4]), chips_lost=LOSSES, cash_lost=LOSSES)
    def roll(self, hours, chips_lost, cash_lost, step="roll-shift"):
        self.pit.wait(hours=hours)
        shift, self.tray = self.shift, self.tray - chips_lost
        cash_lost = min(cash_lost, shift.buy_ins)
        shift.closer, shift.drop = self.tray, shift.buy_ins - cash_lost
        shift.win = shift.game_win + shift.adjustments - chips_lost - cash_lost
        self.table.count_tray(step, shift.closer)
        self.table.count_drop(len(self.shifts), shift.drop)
        for kind, lost in (("counted_win", chips_lost), ("drop", cash_lost)):
            self.variances[shift.gaming_day, kind, -lost] += bool(lost)
        if step == "roll-shift":
            self.shifts.append(ModelShift(self.pit.today, self.tray))

    @precondition(may_end_shift)
    @rule()
    def close_and_reopen(self):
        for seat in list(self.stacks):
            self.leave(seat)
        self.roll(8, 0, 0, "close")
        self.table.count_tray("open", self.tray)
        self.shifts.append(ModelShift(self.pit.today, self.tray))

    def days_to_close(self):
        days = {shift.gaming_day for shift in self.shifts}
        return sorted(days - {self.shift.gaming_day, *self.closed_reports})

    @precondition(days_to_close)
    @rule()
    def close_past_days(self):
        for day in self.days_to_close():
            self.pit.close_day(day)
            self.closed_reports[day] = self.reports(day)

    def reports(self, day):
        names = ("master-game", "house-win", "trial-balance")
        return [self.pit.auditor.get(f"reports/{name}", to=day) for name in names]

    @invariant()
    def the_chips_are_where_the_model_has_them(self):
        state = self.table.state()
        stacks = {each["seat"]: each["stack"] for each in state["seats"] if each["player"]}
        assert (state["tray"], stacks) == (self.tray, self.stacks)

    def audit(self):
        fields = vars(self.shift)
        lines = [{name: line[name] for name in fields} for line in books.shift_lines(self.table)]
        assert lines == [vars(shift) for shift in self.shifts]
        self.held["escrow"] = sum(sum(stakes.values()) for stakes in self.staked.values())
        balances = books.balances(self.table)
        for account in ("tips", "escrow", "receivable", "write_off"):
            assert balances.get(account, 0) == self.held[account], account
        found = Counter(
            books.pick(finding, "gaming_day", "kind", "amount")
            for day in {shift.gaming_day for shift in self.shifts}
            for finding in self.pit.reconcile(day)
        )
        assert found == +self.variances
        assert {day: self.reports(day) for day in self.closed_reports} == self.closed_reports

    def teardown(self):
        """Wherever the steps have led, the day can be closed and then corrected."""
        if hasattr(self, "table"):
            self.audit()
            self.play(1000, 500, list(HANDS), ())
            self.tip(1, 100)
            if self.kind == "live":
                self.mispay(1, 500)
            self.roll(24, 50, 100)
            self.close_past_days()
            self.correct(1, 300, "chips")
            self.audit()


def test_random_days_agree_with_the_model_and_reconcile_but_for_what_was_lost(
    database, monkeypatch
):
    run_state_machine_as_test(
        seed(4)(lambda: Days(monkeypatch)),
        settings=settings(
            max_examples=6,
            stateful_step_count=30,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
