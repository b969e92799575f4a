"""Staff and tables, set up through the API of a running casino."""

from itertools import count
from uuid import uuid4

import httpx

from tests.pit import BANK, DEALER_STRAIGHT, LIMITS, PASSWORD, chips


class Staff:
    def __init__(self, url, username, password, token):
        self.username, self.password, self.token = username, password, token
        self.signature = {"username": username, "password": password}
        self.api = f"{url}/api/v1"

    def call(self, method, path, **request):
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": str(uuid4())}
        response = CLIENT.request(method, f"{self.api}/{path}", headers=headers, **request)
        assert response.is_success, response.text
        return response.json()

    def get(self, path, /, **query):
        return self.call("GET", path, params=query)

    def post(self, path, /, **body):
        return self.call("POST", path, json=body)


CLIENT = httpx.Client(timeout=30, headers={"Connection": "close"})


class Floor:
    """Has the demo's staff by role, as `floor.pit_boss` and so on."""

    def __init__(self, casino):
        self.url = casino.url
        self.numbers = count(1)
        # Where the demo has two people in a role, its token is the second one's.
        for each in casino.demo["sign_ins"]:
            if each["role"] != "dealer":
                token = casino.demo["tokens"][each["role"]]
                person = Staff(self.url, each["username"], each["password"], token)
                setattr(self, each["role"], person)

    def unique(self, prefix):
        return f"{prefix}{next(self.numbers)}"

    def hire(self, role, name="Wren"):
        username = self.unique("browser")
        self.manager.post("staff", username=username, name=name, role=role, password=PASSWORD)
        sign_in = {"username": username, "password": PASSWORD}
        token = CLIENT.post(f"{self.url}/api/v1/sessions", json=sign_in).json()["token"]
        return Staff(self.url, username, PASSWORD, token)

    def open_table(self, *seats, kind="rng", size=6, **options):
        table = Table(self.unique("WEB-"), self.hire("dealer"))
        self.pit_boss.post(
            "tables", code=table.code, kind=kind, seats=size, limits=LIMITS, **options
        )
        self.pit_boss.post(f"{table.path}/open", chips=chips(BANK), cosigner=table.dealer.signature)
        for seat in seats:
            table.dealer.post(f"{table.path}/seats/{seat}/sit", buy_in=50_000)
        return table


class Table:
    def __init__(self, code, dealer):
        self.code, self.dealer = code, dealer
        self.path = f"tables/{code}"

    @property
    def state(self):
        return self.dealer.get(self.path)

    @property
    def stacks(self):
        return [seat["stack"] for seat in self.state["seats"]]

    def deal(self, *seats):
        """The round's path."""
        path = f"{self.path}/rounds/{self.dealer.post(f'{self.path}/rounds')['number']}"
        bets = {"ante": 1000, "super_bonus": 1000, "queens_up": 500}
        self.dealer.post(f"{path}/wagers", wagers=[{"seat": seat, **bets} for seat in seats])
        self.dealer.post(f"{path}/deal")
        return path

    def play(self, *seats):
        """At a live table, this stops at the showdown."""
        path = self.deal(*seats)
        decisions = [{"seat": seat, "action": "play"} for seat in seats]
        self.dealer.post(f"{path}/decisions", decisions=decisions)
        return self.dealer.get(path, wait=20)

    def show(self, hands, dealer=DEALER_STRAIGHT, play=1000):
        """A whole round at a live table, with these cards by seat. Returns its path."""
        path = self.deal(*hands)
        decisions = [{"seat": seat, "action": "play", "amount": play} for seat in hands]
        self.dealer.post(f"{path}/decisions", decisions=decisions)
        entered = [{"seat": seat, "cards": cards} for seat, cards in hands.items()]
        self.dealer.post(f"{path}/cards", dealer=dealer, hands=entered)
        self.dealer.get(path, wait=20)
        return path

    @property
    def actions(self):
        return [hand["action"] for hand in self.state["round"]["hands"]]

    @property
    def antes(self):
        return {
            hand["seat"]: hand["bets"]["ante"]["stake"] for hand in self.state["round"]["hands"]
        }
