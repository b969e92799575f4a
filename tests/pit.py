"""A casino in this process, driven through its API. With no Redis, rounds settle at once.

table = pit.open_table("C4-01")
table.sit(1, 2)
settled = table.play()
report = pit.auditor.get("reports/house-win")
assert table.dealer.refused("POST", f"{table.path}/seats/1/sit", buy_in=500)["code"] == "seat_taken"
"""

import json
import threading
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from uuid import uuid4

from django.test import Client
from django.utils import timezone

from casino.audit import rng
from casino.audit.actors import COMMAND_LINE
from casino.core import house
from casino.staff import roster, terminals, tokens
from casino.staff.rights import Role
from casino.tasks import dispatch
from games.hands import strength
from games.replay import deal_from
from games.shuffle import shuffle
from tests.database import put_back, rows_of

PASSWORD = "correct horse battery"
NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
BANK = 2_000_000
LIMITS = {
    "ante_min": 500,
    "ante_max": 10_000,
    "queens_up_min": 500,
    "queens_up_max": 10_000,
    "smallest_chip": 50,
}
FLUSH, PAIR_OF_EIGHTS, DEALER_STRAIGHT = "2h 6h 9h Jh Kc", "8c 3h Th 4c 8h", "9c Td Js Qd 3s"


def chips(amount):
    lines = ((10_000, amount // 10_000), (50, amount % 10_000 // 50))
    return [{"denomination": value, "count": many} for value, many in lines]


class _ThreadClient(Client):
    """Django's client would also raise the error of a request that another thread has made."""

    def store_exc_info(self, **kwargs):
        if vars(_this_thread).get("client") is self:
            super().store_exc_info(**kwargs)


_this_thread = threading.local()
_staffs = {}


def client():
    """One for each thread, because loading the middleware takes longer than most requests."""
    if "client" not in vars(_this_thread):
        _this_thread.client = _ThreadClient()
    _this_thread.client.cookies.clear()
    return _this_thread.client


class Person:
    """Paths are relative to /api/v1. Keywords are the JSON body, or for GET the query."""

    def __init__(self, username, token):
        self.username = username
        self.token = token
        self.signature = {"username": username, "password": PASSWORD}

    def send(self, method, path, content=None, /, *, key=True, headers=None, **fields):
        """The raw response. A write gets a new Idempotency-Key unless `key` is one, or None."""
        signed_in = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers = signed_in | (headers or {})
        url = path if path.startswith("http") else f"/api/v1/{path}"
        if method == "GET":
            return client().get(url, fields or None, headers=headers)
        if key:
            headers["Idempotency-Key"] = str(uuid4()) if key is True else key
        body = json.dumps(fields) if content is None else content
        return client().generic(method, url, body, "application/json", headers=headers)

    def call(self, method, path, content=None, /, **fields):
        response = self.send(method, path, content, **fields)
        assert response.status_code < 300, response.content
        return response.json()

    def get(self, path, /, **query):
        return self.call("GET", path, **query)

    def post(self, path, content=None, /, **fields):
        return self.call("POST", path, content, **fields)

    def patch(self, path, /, **fields):
        return self.call("PATCH", path, **fields)

    def refused(self, method, path, content=None, /, **fields):
        """The problem."""
        response = self.send(method, path, content, **fields)
        assert 400 <= response.status_code < 500, response.content
        assert response["Content-Type"] == "application/problem+json"
        return response.json()


class Pit:
    """Has one person for each role but dealer, as `pit.pit_boss` and so on, and its own clock."""

    def __init__(self, monkeypatch, now=NOON):
        self.now = now
        self.monkeypatch = monkeypatch
        monkeypatch.setattr(timezone, "now", lambda: self.now)
        # Hiring them takes longer than most tests, so later casinos copy the first one's.
        hired = (now, self.today)
        if hired in _staffs:
            put_back(_staffs[hired][1])
        else:
            staff = {
                role.value: self.hire(role.value, role) for role in Role if role != Role.DEALER
            }
            staff["second_counter"] = self.hire("counter2", Role.COUNTER)
            tables = ("staff_member", "staff_token", "audit_chain", "audit_event")
            _staffs[hired] = staff, rows_of(*tables)
        vars(self).update(deepcopy(_staffs[hired][0]))

    @property
    def today(self):
        return house.gaming_day_of(self.now).isoformat()

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def hold_tasks(self):
        """From now on a task is only added to the returned list, as a call to make or to lose."""
        held = []

        def send(task, arguments):
            held.append(partial(task, *arguments))
            return True

        self.monkeypatch.setattr(dispatch._broker, "send", send)
        return held

    def hire(self, username, role, table=None):
        by = {"by": COMMAND_LINE, "now": self.now}
        member = roster.hire(username, name=username.title(), role=role, password=PASSWORD, **by)
        key = table and terminals.enrol_terminal(f"{username}-screen", table, **by).key
        issued = tokens.sign_in(member, key, now=self.now, lifetime=timedelta(days=3650))
        return Person(username, issued.secret)

    def open_table(self, code, *, opener=BANK, **terms):
        self.manager.post("tables", code=code, **{"limits": LIMITS, **terms})
        table = TableDriver(self, code, self.hire(f"dealer-{code.lower()}", Role.DEALER, code))
        table.count_tray("open", opener)
        return table

    def open_rated(self, code, game="blackjack", **terms):
        return self.open_table(code, kind="rated", game=game, **{"limits": None, **terms})

    def enrol(self, name, **details):
        return self.pit_boss.post("players", name=name, **details)["id"]

    def reconcile(self, day=None):
        """The day's findings."""
        day = day or self.today
        self.auditor.post("reconciliations", gaming_day=day)
        return self.auditor.get("findings", gaming_day=day)["results"]

    def close_day(self, day):
        """Its shifts must be closed and counted. Moves the clock past its end."""
        self.now = max(self.now, house.calendar().end_of(datetime.fromisoformat(day).date()))
        for finding in self.reconcile(day):
            self.pit_boss.post(f"findings/{finding['id']}/explain", text="Looked into.")
            self.auditor.post(f"findings/{finding['id']}/approve")
        for alert in self.auditor.get("alerts", limit=1000)["results"]:
            if alert["gaming_day"] == day:
                self.auditor.post(f"alerts/{alert['id']}/review")
        return self.auditor.post(f"gaming-days/{day}/close")


class TableDriver:
    def __init__(self, pit, code, dealer):
        self.pit, self.code, self.dealer = pit, code, dealer
        self.path = f"tables/{code}"
        self.number = 0

    @property
    def round_path(self):
        return f"{self.path}/rounds/{self.number}"

    def state(self):
        return self.pit.pit_boss.get(self.path)

    def stacks(self):
        return {
            seat["seat"]: seat["stack"]
            for seat in self.state()["seats"]
            if seat["stack"] is not None
        }

    def sit(self, *seats, buy_in=100_000, **fields):
        return [
            self.dealer.post(f"{self.path}/seats/{seat}/sit", buy_in=buy_in, **fields)
            for seat in seats
        ]

    def open_round(self):
        opened = self.dealer.post(f"{self.path}/rounds")
        self.number = opened["number"]
        return opened

    def bet(self, *seats, ante=1000, queens_up=500, bets=None):
        """Default: every seated player. `bets` are for another game than Crazy 4."""
        bets = bets or {"ante": ante, "super_bonus": ante, "queens_up": queens_up}
        return self.dealer.post(
            f"{self.round_path}/wagers",
            wagers=[{"seat": seat, **bets} for seat in seats or self.stacks()],
        )

    def deal(self, *seats, **stakes):
        """Open a round, bet and deal."""
        self.open_round()
        self.bet(*seats, **stakes)
        return self.dealer.post(f"{self.round_path}/deal")

    def decide(self, plays):
        """`plays` maps seats to Play bets; 0 folds."""
        decisions = [
            {"seat": seat, "action": "play" if amount else "fold", "amount": amount}
            for seat, amount in plays.items()
        ]
        return self.dealer.post(f"{self.round_path}/decisions", decisions=decisions)

    def play(self, *seats, **stakes):
        """A whole `rng` round in which everyone plays 1x. Returns it settled."""
        hands = self.deal(*seats, **stakes)["hands"]
        self.decide({hand["seat"]: hand["bets"]["ante"]["stake"] for hand in hands})
        return self.dealer.get(self.round_path)

    def play_cards(self, hands, dealer=DEALER_STRAIGHT, plays=None, **stakes):
        """A whole live round with these cards by seat. Returns it settled."""
        self.deal(*hands, **stakes)
        self.decide(dict.fromkeys(hands, stakes.get("ante", 1000)) | (plays or {}))
        entered = [{"seat": seat, "cards": cards} for seat, cards in hands.items()]
        self.dealer.post(f"{self.round_path}/cards", dealer=dealer, hands=entered)
        return self.dealer.get(self.round_path)

    def rig_next_round(self, wanted, seats=(1,)):
        """Make the next seed one for which `wanted(strengths by seat, dealer's strength)` holds."""
        for candidate in count():
            seed = candidate.to_bytes(32)
            deal = deal_from(shuffle(seed, self.code, self.number + 1), seats)
            if wanted(
                {seat: strength(cards) for seat, cards in deal.hands.items()}, strength(deal.dealer)
            ):
                break
        seeds, draw = [seed], rng.draw_seed
        self.pit.monkeypatch.setattr(rng, "draw_seed", lambda: seeds.pop() if seeds else draw())
        return seed, deal

    def count_tray(self, step, amount=None):
        """`step` is open, roll-shift or close. Default: the book value."""
        amount = self.state()["tray"] if amount is None else amount
        return self.pit.pit_boss.post(
            f"{self.path}/{step}", chips=chips(amount), cosigner=self.dealer.signature
        )

    def slip(self, kind, amount):
        """A fill or a credit, signed by all four."""
        pit = self.pit
        slip = pit.pit_boss.post(f"{self.path}/slips", kind=kind, chips=chips(amount))
        signers = [pit.cashier, pit.runner, self.dealer, pit.pit_boss]
        for signer in signers if kind == "fill" else reversed(signers):
            slip = signer.post(f"slips/{slip['number']}/sign")
        return slip

    def count_drop(self, shift, amount):
        for counter in (self.pit.counter, self.pit.second_counter):
            counter.post(f"{self.path}/shifts/{shift}/drop-counts", amount=amount)

    def close(self, *, short=0, drop_short=0):
        """Colour everyone up, close the table, and count the shift's drop."""
        for seat in self.stacks():
            self.dealer.post(f"{self.path}/seats/{seat}/leave")
        state = self.state()
        self.count_tray("close", state["tray"] - short)
        report = self.pit.auditor.get(
            "reports/master-game", table=self.code, to=state["shift"]["gaming_day"]
        )
        line = report["results"][-1]
        self.count_drop(line["shift"], line["buy_ins"] + line["marker_cash"] - drop_short)
