"""Dealers' terminals that retry until they are answered, and keep books of their own."""

import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random
from uuid import uuid4

import httpx

from games.cards import DECK, card_names
from tests.jackpots.playing import RESET
from tests.pit import BANK, LIMITS, PASSWORD, chips

SEATS = (1, 2, 3)
ANTE, BUY_IN, TIP = 500, 50_000, 100
PROGRESSIVE, CONTRIBUTION, HITS = 100, 20, 0.4
ENVIED = 0.3
"""The share of hits at which the first seat has four kings, and so earns the winner a bonus."""
GIVE_UP_SECONDS = 120
BANKS = 100
"""A tray must outlast a thousand hands of four aces."""
ANSWERS_LOST = 0.05
AS_THE_PROXY = {"X-Forwarded-Proto": "https"}


class Client:
    """Spreads its calls over the API processes, as the proxy would."""

    def __init__(self, urls, seed):
        self.urls, self.chance = list(urls), Random(seed)
        self.http = httpx.Client(headers=AS_THE_PROXY, timeout=30, trust_env=False, verify=False)
        self.retries = 0

    def sign_in(self, username, **fields):
        token = self.post("sessions", username=username, password=PASSWORD, **fields)["token"]
        self.http.headers["Authorization"] = f"Bearer {token}"
        return self

    def get(self, path, **query):
        return self._insist("GET", path, params=query)

    def patch(self, path, /, **body):
        return self._insist("PATCH", path, json=body)

    def post(self, path, /, *, twice=False, **body):
        """`twice` acts as if the first answer had been lost on its way."""
        request = {"json": body, "headers": {"Idempotency-Key": str(uuid4())}}
        answer = self._insist("POST", path, **request)
        if twice:
            assert self._insist("POST", path, **request) == answer
        return answer

    def _insist(self, method, path, **request):
        """Any answer but success or a 503 with Retry-After fails the drill."""
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                url = f"{self.chance.choice(self.urls)}/api/v1/{path}"
                response = self.http.request(method, url, **request)
                if response.is_success:
                    return response.json()
                assert response.status_code == 503, f"{method} {path}: {response.text}"
                assert response.headers["Retry-After"]
            self.retries += 1
            time.sleep(0.2)
        raise TimeoutError(f"{method} {path} was never answered")


class Terminal:
    """`acknowledged` counts the events that the table's log must hold, by kind and round."""

    pause = 0.05

    def __init__(self, client, code, kind):
        self.client, self.code, self.kind = client, code, kind
        self.acknowledged = Counter()
        self.stacks = dict.fromkeys(SEATS, BUY_IN)
        self.cash, self.tips, self.rounds = BUY_IN * len(SEATS), 0, 0
        self.awards = []
        self._chance = Random(client.chance.random())
        for seat in SEATS:
            self._act("player_seated", None, f"seats/{seat}/sit", buy_in=BUY_IN)

    def play_round(self):
        number, chance = self.rounds + 1, self._chance
        path = f"rounds/{number}"
        self._buy_and_tip(chance.choice(SEATS))
        assert self._act("round_opened", number, "rounds")["number"] == number
        bets = {"ante": ANTE, "super_bonus": ANTE, "queens_up": ANTE}
        bets["side_bets"] = {"progressive": PROGRESSIVE}
        wagers = [{"seat": seat, **bets} for seat in SEATS]
        self._act("wagers_placed", number, f"{path}/wagers", wagers=wagers)
        self._act("round_dealt", number, f"{path}/deal")
        actions = ["play", *chance.choices(("play", "fold"), k=len(SEATS) - 1)]
        decisions = [{"seat": seat, "action": actions.pop()} for seat in SEATS]
        round_ = self._act("decisions_made", number, f"{path}/decisions", decisions=decisions)
        if self.kind == "live":
            pack = card_names(chance.sample(DECK, len(DECK)))
            if chance.random() < HITS:
                # The last seat, which always plays, gets the aces.
                others = [card for card in pack if card[0] != "A"]
                if chance.random() < ENVIED:
                    others = [card for card in others if card[0] != "K"]
                    others[5:5] = ["Ks", "Kd", "Kh", "Kc"]
                pack = [*others[:15], "As", "Ad", "Ah", "Ac", *others[15:]]
            hands = [{"seat": seat, "cards": pack[seat * 5 : seat * 5 + 5]} for seat in SEATS]
            self._act("cards_entered", number, f"{path}/cards", dealer=pack[:5], hands=hands)
        round_ = settled(self.client, self.code, round_)
        self.acknowledged["round_settled", number] += 1
        for hand in round_["hands"]:
            won = hand["bets"]["progressive"].get("from_meter", 0)
            nets = [bet["net"] - bet.get("from_meter", 0) for bet in hand["bets"].values()]
            # With a share of the meter, the cage pays all of a hand's winnings, an envy bonus too.
            held = sum(net for net in nets if net > 0) if won else 0
            self.stacks[hand["seat"]] += hand["net"] - won - held
            self.awards += [won] * bool(won)
        self.rounds = number

    def tip(self, seat):
        self._act("tip_given", None, f"seats/{seat}/tip", amount=TIP)
        self.stacks[seat] -= TIP
        self.tips += TIP

    def _buy_and_tip(self, seat):
        for each in SEATS:
            if self.stacks[each] < 10 * ANTE or (each == seat and self._chance.random() < 0.5):
                self._act("stack_topped_up", None, f"seats/{each}/top-up", buy_in=10 * ANTE)
                self.stacks[each] += 10 * ANTE
                self.cash += 10 * ANTE
        if self._chance.random() < 0.3:
            self.tip(seat)

    def _act(self, event, number, path, **body):
        twice = self._chance.random() < ANSWERS_LOST
        answer = self.client.post(f"tables/{self.code}/{path}", twice=twice, **body)
        self.acknowledged[event, number] += 1
        return answer


def settled(client, code, round_):
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while round_["status"] != "settled":
        assert time.monotonic() < deadline, f"{code} round {round_['number']} is stuck"
        round_ = client.get(f"tables/{code}/rounds/{round_['number']}", wait=5)
    return round_


def open_floor(stack, seed):
    """From an empty casino to three tables with players, as its staff would do it."""
    made = stack.run("casino", "create-manager", "morgan", input=PASSWORD)
    assert made.returncode == 0, made.stderr
    manager, terminals = Client(stack.urls.values(), seed).sign_in("morgan"), []
    manager.post("jackpots", name="main", reset=RESET, contribution_basis_points=100 * CONTRIBUTION)
    linked = {"rule_set": "standard-progressive", "jackpot": "main"}
    for number, kind in enumerate(("rng", "live", "live"), 1):
        code = f"C4-{number:02}"
        terminals.append(
            Terminal(open_table(manager, code, seed, kind=kind, **linked)[0], code, kind)
        )
    return manager, terminals


def open_table(manager, code, seed, **terms):
    """Its dealer, signed in at its terminal, and their signature."""
    dealer = {"username": f"dealer-{code.lower()}", "password": PASSWORD}
    manager.post("staff", name="A Dealer", role="dealer", **dealer)
    manager.post("tables", code=code, **{"limits": LIMITS, **terms})
    key = manager.post("terminals", name=f"screen-{code.lower()}", table=code)["key"]
    manager.post(f"tables/{code}/open", chips=chips(BANKS * BANK), cosigner=dealer)
    client = Client(manager.urls, f"{seed} {code}")
    return client.sign_in(dealer["username"], terminal_key=key), dealer


@contextmanager
def playing(terminals):
    """All play until the block ends, and then finish the round that they are in."""
    stopping, failures = threading.Event(), []

    def play(terminal):
        try:
            while not stopping.wait(terminal.pause):
                terminal.play_round()
        except Exception as error:
            failures.append(error)

    threads = [threading.Thread(target=play, args=[each], daemon=True) for each in terminals]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join()
        if failures:
            raise failures[0]
