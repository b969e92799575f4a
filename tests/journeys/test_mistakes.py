"""Two tables live the same day. One makes mistakes and amends them, and both must end alike."""

from functools import partial
from random import Random

import pytest

from tests import books
from tests.journeys.floor_writes import CARDS
from tests.pit import chips

SEATS = (1, 2, 3)
RATED = (
    "hands",
    "wagered",
    "win",
    "theoretical_win",
    "mistakes",
    "theoretical_win_at_own_play",
    "seconds",
)


class Twins:
    """Each step is done rightly at one table, and as often as not wrongly at the other."""

    def __init__(self, pit, seed):
        self.pit, self.chance, self.to_amend = pit, Random(seed), []
        self.right, self.wrong = (
            pit.open_table(code, kind="live", opener=50_000_000) for code in ("RIGHT", "WRONG")
        )
        self.players = {
            table: [
                pit.pit_boss.post("players", name=f"{table.code} {each}")["id"] for each in "ABCD"
            ]
            for table in (self.right, self.wrong)
        }
        self.cash_in_box = 0

    def slips(self):
        return self.chance.random() < 0.5

    def later(self, kind, amend=books.amend, **should_be):
        self.to_amend.append(
            partial(amend, self.wrong, books.last_event(self.wrong, kind), **should_be)
        )

    def buy_in(self):
        seat, cash = self.chance.choice(SEATS), 100 * self.chance.randint(3000, 6000)
        keyed = cash + self.slips() * 100 * self.chance.randint(-500, 9000)
        person, keyed_person = self.chance.randrange(4), self.chance.randrange(4)
        truth, self.cash_in_box = {"buy_in": cash} if keyed != cash else {}, self.cash_in_box + cash
        if seat in self.right.stacks():
            kind = "stack_topped_up"
            for table, amount in ((self.right, cash), (self.wrong, keyed)):
                table.dealer.post(f"{table.path}/seats/{seat}/top-up", buy_in=amount)
        else:
            kind = "player_seated"
            self.right.sit(seat, buy_in=cash, player=self.players[self.right][person])
            self.wrong.sit(seat, buy_in=keyed, player=self.players[self.wrong][keyed_person])
            truth |= {"player": self.players[self.wrong][person]} if keyed_person != person else {}
        if truth:
            self.later(kind, **truth)

    def tip(self):
        for seat in list(self.right.stacks())[:1]:
            keyed = 5000 if self.slips() else 500
            self.right.dealer.post(f"{self.right.path}/seats/{seat}/tip", amount=500)
            self.wrong.dealer.post(f"{self.wrong.path}/seats/{seat}/tip", amount=keyed)
            if keyed != 500:
                self.later("tip_given", amount=500)

    def leave(self):
        for seat in list(self.right.stacks())[:1]:
            for table in (self.right, self.wrong):
                table.dealer.post(f"{table.path}/seats/{seat}/leave")

    def play(self):
        seats, deck = list(self.right.stacks()), self.chance.sample(CARDS, 25)
        if not seats:
            return
        dealer, spare, *held = (deck[top : top + 5] for top in range(0, 25, 5))
        hands = dict(zip(seats, held, strict=False))
        plays = {seat: self.chance.choice([0, 1000, 3000]) for seat in seats}
        self.right.play_cards(hands, dealer, plays)
        seat, truth = seats[0], {}
        decision = {
            "seat": seat,
            "action": "play" if plays[seat] else "fold",
            "amount": plays[seat],
        }
        its_cards = {"hands": [{"seat": seat, "cards": hands[seat]}]}
        match self.chance.randrange(5):
            case 0:
                truth, dealer = {"dealer": dealer}, spare
            case 1:
                truth, hands[seat] = its_cards, spare
            case 2:
                truth, plays[seat] = {"decisions": [decision]}, 0 if plays[seat] else 1000
            case 3 if len(seats) > 1:
                bets = {"seat": seat, "ante": 1000, "super_bonus": 1000, "queens_up": 500}
                truth = {"wagers": [bets], "decisions": [decision], **its_cards}
                del hands[seat], plays[seat]
        self.wrong.play_cards(hands, dealer, plays)
        if truth:
            self.later("round_settled", **truth)

    def slip(self):
        kind, keyed = self.chance.choice(["fill", "credit"]), 52_500 if self.slips() else 50_000
        self.right.slip(kind, 50_000)
        self.wrong.slip(kind, keyed)
        if keyed != 50_000:
            self.later("slip_requested", chips=chips(50_000))

    def count(self, step, kind):
        tray = self.right.state()["tray"]
        keyed = tray - 1_800_000 if self.slips() else tray
        self.right.count_tray(step, tray)
        self.wrong.count_tray(step, keyed)
        if keyed != tray:
            self.later(kind, chips=chips(tray))

    def end_shift(self, step):
        shift = self.right.state()["shift"]["number"]
        while step == "close" and self.right.stacks():
            self.leave()
        self.count(
            step,
            self.chance.choice(
                ["shift_closed", "shift_opened" if step != "close" else "shift_closed"]
            ),
        )
        cash, self.cash_in_box, extra = self.cash_in_box, 0, self.slips() * 450_000
        self.right.count_drop(shift, cash)
        self.wrong.count_drop(shift, cash + extra)
        if extra:
            self.later("drop_counted", books.amend_drop, amount=cash)

    def change_shift(self):
        if self.chance.random() < 0.6:
            self.end_shift("roll-shift")
        else:
            self.end_shift("close")
            self.count("open", "shift_opened")

    def amend_one(self):
        if self.to_amend:
            self.to_amend.pop(self.chance.randrange(len(self.to_amend)))()

    def live(self, steps):
        often = [self.buy_in, self.buy_in, self.play, self.play, self.play, self.amend_one]
        for _ in range(steps):
            self.pit.wait(minutes=1)
            self.chance.choice([*often, self.tip, self.leave, self.slip, self.change_shift])()

    def amend_the_rest(self):
        while self.to_amend:
            self.amend_one()

    def people(self, table, day):
        """Each one's cash in and rating, with the table's mistakes."""
        cash = books.cash_in(self.pit, day)
        ratings = (
            self.pit.pit_boss.get(f"players/{player}/rating", **books.ALL_DAYS)["total"]
            for player in self.players[table]
        )
        return [cash.get(each) for each in self.players[table]], [
            books.pick(each, *RATED) for each in ratings
        ]


def figures(table):
    names = ("opener", "fills", "credits", "buy_ins", "drop", "closer", "win", "unexplained")
    mistakes = table.pit.auditor.get("reports/mistakes", table=table.code)["results"]
    judged = [
        books.pick(
            table.pit.auditor.get(path, table=table.code, **by)["results"][-1],
            "mistakes",
            "player_error",
        )
        for path, by in (("reports/believability", {}), ("reports/cumulative-win", {"by": "round"}))
    ]
    return (
        judged,
        table.state()["tray"],
        table.stacks(),
        books.balances(table),
        [books.pick(line, *names) for line in books.shift_lines(table)],
        sorted(books.pick(each, "round_number", "seat", "cost") for each in mistakes),
    )


@pytest.mark.parametrize("seed", range(2))
def test_a_day_with_its_mistakes_amended_ends_as_the_day_without_them(pit, seed, tmp_path):
    twins = Twins(pit, seed)
    twins.live(40)
    assert figures(twins.wrong) != figures(twins.right)
    twins.amend_the_rest()

    assert figures(twins.wrong) == figures(twins.right)
    assert twins.people(twins.wrong, pit.today) == twins.people(twins.right, pit.today)
    assert pit.reconcile() == []
    assert books.verify_day(pit, pit.today, tmp_path) == ([], "crazy4-bundle-v2")


@pytest.mark.parametrize("seed", [3])
def test_mistakes_amended_after_their_day_has_closed_leave_it_alone(pit, seed, tmp_path):
    twins, day = Twins(pit, seed), pit.today
    twins.live(25)
    pit.wait(days=1)
    twins.end_shift("roll-shift")
    pit.close_day(day)
    closed = (
        pit.auditor.get("reports/master-game", to=day),
        pit.auditor.get("reports/journal", to=day),
    )
    twins.live(10)
    twins.amend_the_rest()

    right, wrong = twins.right, twins.wrong
    assert (wrong.state()["tray"], wrong.stacks()) == (right.state()["tray"], right.stacks())
    assert twins.people(wrong, day) == twins.people(right, day)
    twins.end_shift("close")
    twins.amend_the_rest()
    late = pit.auditor.get("reports/changes-to-closed-days")["results"]
    right_win, wrong_win = (
        sum(line["win"] for line in books.shift_lines(each)) for each in (right, wrong)
    )
    assert late
    assert wrong_win + sum(line["win"] for line in late) == right_win
    assert books.balances(wrong) == books.balances(right)
    assert closed == (
        pit.auditor.get("reports/master-game", to=day),
        pit.auditor.get("reports/journal", to=day),
    )
    assert pit.reconcile() == []
    assert [books.verify_day(pit, each, tmp_path)[0] for each in (day, pit.today)] == [[], []]
