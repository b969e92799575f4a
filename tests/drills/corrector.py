"""A supervisor who puts things right while faults strike: receivables, and play on paper."""

from django.utils import timezone

from tests.drills.pit_staff import Clerk
from tests.drills.terminals import ANTE, BANKS, Client, open_table, settled
from tests.pit import BANK, chips

BUY_IN, WON_ON_PAPER = 5000, 300


class Corrector(Clerk):
    """A player folds and goes, is given the Ante back at the cage, and returns during downtime."""

    CODE = "C4-05"
    pause = 2.0

    def __init__(self, manager, seed):
        super().__init__(manager)
        self.dealer, self._signature = open_table(manager, self.CODE, seed, kind="rng")
        self._cashier = Client(manager.urls, f"{seed} window").sign_in("casey")
        self._player = manager.post("players", name="Flo Marsh")["id"]
        self.balances[self.CODE, "tray"] = BANKS * BANK

    def play_round(self):
        self.rounds += 1
        self._fold_and_go()
        self._give_back()
        self._enter_paper()

    def _fold_and_go(self):
        path, wagers = f"rounds/{self.rounds}", [{"seat": 1, "ante": ANTE, "super_bonus": ANTE}]
        folds = [{"seat": 1, "action": "fold"}]
        self._deal("player_seated", "seats/1/sit", chips=BUY_IN, player=self._player)
        self._deal("round_opened", "rounds")
        self._deal("wagers_placed", f"{path}/wagers", wagers=wagers)
        self._deal("round_dealt", f"{path}/deal")
        decided = self._deal("decisions_made", f"{path}/decisions", decisions=folds)
        settled(self.dealer, self.CODE, decided)
        self._deal("player_left", "seats/1/leave")
        self.balances[self.CODE, "tray"] += 2 * ANTE

    def _give_back(self):
        bets = [{"seat": 1, "bet_type": "ante", "net": 0}]
        path = f"rounds/{self.rounds}/corrections"
        self._sign("correction_recorded", path, bets=bets, method="receivable", reason="Misdeal")
        [owed] = self._cashier.get("receivables", open=True)["results"]
        path = f"receivables/{owed['id']}/settle"
        self._act(self.CODE, "receivable_settled", path, self._cashier, how="paid", amount=ANTE)
        self.balances[self.CODE, "receivable"] = 0

    def _enter_paper(self):
        now = timezone.now().isoformat()
        line = {"at": now, "what": "sat", "seat": 2, "player": self._player, "buy_in": BUY_IN}
        self.balances.update(
            {(self.CODE, "drop"): BUY_IN, (self.CODE, "tray"): WON_ON_PAPER - BUY_IN}
        )
        counted = {"counted_at": now, "chips": chips(self.balances[self.CODE, "tray"])}
        sheet = {"reference": f"Sheet {self.rounds}", "lines": [line], **counted}
        self._sign("paper_record_entered", "paper-records", **sheet)

    def _deal(self, event, path, **body):
        return self._act(self.CODE, event, f"tables/{self.CODE}/{path}", self.dealer, **body)

    def _sign(self, event, path, **body):
        self._act(self.CODE, event, f"tables/{self.CODE}/{path}", cosigner=self._signature, **body)
