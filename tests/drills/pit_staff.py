"""Those who move the other kinds of money while faults strike, each with books of their own.

Like a terminal, each has `play_round`, which leaves its books ready to be checked.
"""

from collections import Counter
from random import Random

from accounting.models import Account, HandPay, Marker
from casino.audit.models import Event
from games.cards import DECK, card_names
from tests.drills.terminals import ANSWERS_LOST, ANTE, BANKS, Client, open_table, settled
from tests.pit import BANK, PASSWORD
from tests.players.patrons import PAPERS


class Clerk:
    """`acknowledged` counts events by table and kind. `balances` are by table and account."""

    pause = 0.5

    def __init__(self, client):
        self.client, self.rounds = client, 0
        self.acknowledged, self.balances = Counter(), Counter()
        self._chance = Random(client.chance.random())

    def check(self):
        for (table, kind), times in self.acknowledged.items():
            assert Event.objects.filter(chain=table, kind=kind).count() == times, (table, kind)
        for (table, kind), expected in self.balances.items():
            held = Account.objects.filter(tray__code=table, kind=kind).values_list("balance")
            assert sum(balance for (balance,) in held) == expected, (table, kind)

    def _act(self, table, event, path, client=None, /, **body):
        twice = self._chance.random() < ANSWERS_LOST
        answer = (client or self.client).post(path, twice=twice, **body)
        self.acknowledged[table, event] += 1
        return answer

    def _amend(self, table, kind, event, cosigner, **should_be):
        [entry] = self.client.get(f"tables/{table}/entries", kind=kind, limit=1)["results"]
        why = {"event": entry["number"], "reason": "Mistyped", "cosigner": cosigner}
        return self._act(table, event, f"tables/{table}/amendments", should_be=should_be, **why)


class PocketDealer(Clerk):
    """Three Card Poker with real cards and chips from the pocket. Some hands are keyed wrongly."""

    CODE = "3C-01"

    def __init__(self, manager, seed):
        super().__init__(manager)
        terms = {"kind": "live", "rule_set": "three-card", "pocket_chips": True}
        self.dealer, self._signature = open_table(manager, self.CODE, seed, **terms)
        self.balances[self.CODE, "tray"] = BANKS * BANK
        for seat in (1, 2):
            self._deal("player_seated", f"seats/{seat}/sit")

    def play_round(self):
        number, pack = self.rounds + 1, card_names(self._chance.sample(DECK, 12))
        path, seats = f"rounds/{number}", (1, 2)
        wagers = [{"seat": seat, "ante": ANTE, "pair_plus": ANTE} for seat in seats]
        hands = [{"seat": seat, "cards": pack[3 * seat : 3 * seat + 3]} for seat in seats]
        plays = [{"seat": seat, "action": "play"} for seat in seats]
        self._deal("round_opened", "rounds")
        self._deal("wagers_placed", f"{path}/wagers", wagers=wagers)
        self._deal("round_dealt", f"{path}/deal")
        self._deal("decisions_made", f"{path}/decisions", decisions=plays)
        entered = self._deal("cards_entered", f"{path}/cards", dealer=pack[:3], hands=hands)
        round_ = settled(self.dealer, self.CODE, entered)
        self.acknowledged[self.CODE, "round_settled"] += 1
        self.balances[self.CODE, "tray"] -= sum(hand["net"] for hand in round_["hands"])
        if number % 2:
            amended = self._amend(
                self.CODE, "round_settled", "round_amended", self._signature, dealer=pack[9:]
            )
            for move in amended["moves"]:
                into_tray = (move["destination"] == "tray") - (move["source"] == "tray")
                self.balances[self.CODE, "tray"] += into_tray * move["amount"]
        self.rounds = number

    def _deal(self, event, path, **body):
        return self._act(self.CODE, event, f"tables/{self.CODE}/{path}", self.dealer, **body)


class Host(Clerk):
    """Takes one player round: a buy-in, a marker, a move to blackjack, a rating and repayment."""

    DEALT, RATED = "C4-04", "BJ-01"

    def __init__(self, manager, seed):
        super().__init__(manager)
        self.dealer, at_dealt = open_table(manager, self.DEALT, seed)
        rated = {"kind": "rated", "game": "blackjack", "limits": None}
        self._signed = {
            self.DEALT: at_dealt,
            self.RATED: open_table(manager, self.RATED, seed, **rated)[1],
        }
        self._player = manager.post("players", name="Ada Quill")["id"]
        manager.post(f"players/{self._player}/credit-line", limit=1_000_000)
        self._owed, self._marker = 0, None
        self._steps = (
            self._buy_in,
            self._borrow,
            self._send_to_the_cage_and_back,
            self._move,
            self._repay_some,
            self._repay_the_rest,
        )

    def play_round(self):
        self._steps[self.rounds % len(self._steps)]()
        self.rounds += 1

    def check(self):
        super().check()
        assert self.client.get(f"players/{self._player}/credit-line")["owed"] == self._owed
        issued = self.acknowledged[self.DEALT, "marker_issued"]
        replaced = (self.acknowledged[self.RATED, "marker_paid"] + 1) // 2
        assert Marker.objects.count() == issued + replaced

    def _buy_in(self):
        table, seat = self.DEALT, f"tables/{self.DEALT}/seats/1"
        self._act(
            table, "player_seated", f"{seat}/sit", self.dealer, buy_in=5000, player=self._player
        )
        self._amend(table, "player_seated", "buy_in_amended", self._signed[table], buy_in=500)
        self.balances.update({(table, "drop"): 500, (table, "stack"): 500})

    def _borrow(self):
        table, seat = self.DEALT, f"tables/{self.DEALT}/seats/1"
        lent = {"amount": 3000, "cosigner": self._signed[table]}
        self._marker = self._act(table, "marker_issued", f"{seat}/markers", **lent)["number"]
        self._owed += 3000
        self.balances.update({(table, "markers"): 3000, (table, "stack"): 3000})

    def _send_to_the_cage_and_back(self):
        path, cashier = (
            f"markers/{self._marker}/transfer",
            {"username": "casey", "password": PASSWORD},
        )
        for custody in ("cage", "pit"):
            self._act(self.DEALT, "marker_handed_over", path, to=custody, cosigner=cashier)
        self.balances[self.DEALT, "cage_markers"] = 0

    def _move(self):
        there = {"table": self.RATED, "seat": 1}
        self._act(self.RATED, "player_seated", f"tables/{self.DEALT}/seats/1/move", **there)
        self._act(
            self.RATED, "rating_noted", f"tables/{self.RATED}/seats/1/rating", average_bet=2500
        )
        self.balances[self.DEALT, "stack"] = 0

    def _repay_some(self):
        self._marker = self._repay(cash=1000)["replaced_by"]
        self.balances[self.RATED, "drop"] += 1000

    def _repay_the_rest(self):
        self._repay(chips=2000)
        self._act(self.RATED, "player_left", f"tables/{self.RATED}/seats/1/leave")

    def _repay(self, **paid):
        there = {"table": self.RATED, "cosigner": self._signed[self.RATED]}
        path = f"markers/{self._marker}/payments"
        answer = self._act(self.RATED, "marker_paid", path, **paid, **there)
        self._owed -= sum(paid.values())
        self.balances[self.RATED, "markers"] -= sum(paid.values())
        return answer


class Cashier(Clerk):
    """Pays the awards of the terminals' jackpot hits, once a manager has verified them."""

    def __init__(self, manager, seed):
        manager.post("staff", username="casey", name="Casey", role="cashier", password=PASSWORD)
        super().__init__(Client(manager.urls, f"{seed} cage").sign_in("casey"))
        self._manager, self._known, self.paid = manager, set(), set()

    def play_round(self):
        for slip in self.client.get("hand-pays", open=True, limit=3)["results"]:
            table, path, player = slip["table"], f"hand-pays/{slip['number']}", slip["player"]
            if player not in self._known:
                named = {"name": "Bo Larsen", "date_of_birth": f"{1950 + len(self._known)}-01-31"}
                self._manager.patch(f"players/{player}", **named)
                self.client.post(f"players/{player}/identity-checks", **PAPERS)
                self._known.add(player)
            self._act(table, "hand_pay_verified", f"{path}/verify", self._manager)
            self._act(table, "hand_pay_paid", f"{path}/pay", method="cheque")
            self.paid.add(slip["number"])
        self.rounds += 1

    def check(self):
        super().check()
        assert set(HandPay.objects.exclude(paid_at=None).values_list("pk", flat=True)) == self.paid
