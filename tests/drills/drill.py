"""Striking a deployment with one fault after another, and checking its books after each."""

import time
from collections import Counter
from random import Random

from django.db import close_old_connections
from django.db.models import Count
from redis import Redis

from accounting.models import Account, HandPay
from casino.alerts.models import Alert
from casino.audit.models import Event
from casino.ops.local.processes import worker_answers
from tests.deploy.elsewhere import audit
from tests.drills.faults import WORKERS
from tests.drills.terminals import CONTRIBUTION, SEATS, open_floor, playing
from tests.jackpots.playing import RESET
from tests.running_casino import wait_for

STUCK_SECONDS = 10


class Drill:
    """The seed fixes the faults, their moments and the players' choices, but not the shuffle."""

    def __init__(self, stack, seed):
        self.stack, self.chance = stack, Random(seed)
        self.manager, self.terminals = open_floor(stack, seed)
        self.day = self.manager.get("tables/C4-01")["shift"]["gaming_day"]
        self.struck, self.slowest = Counter(), Counter()
        for terminal in self.terminals:
            terminal.play_round()

    def strike(self, fault):
        with playing(self.terminals):
            time.sleep(self.chance.uniform(0.1, 0.4))
            fault(self)
            back = time.monotonic()
            self.every_table_finishes_a_round()
            self.slowest["recovery"] = max(self.slowest["recovery"], time.monotonic() - back)
        self.struck[fault.__name__] += 1
        self.check_workers()
        self.check_books()

    def every_table_finishes_a_round(self, seconds=STUCK_SECONDS):
        before = {terminal: terminal.rounds for terminal in self.terminals}
        wait_for(lambda: all(each.rounds > before[each] for each in before), seconds=seconds)

    def check_workers(self):
        """The sweeper would hide a worker that had died, or had stopped taking tasks."""
        assert [name for name, child in self.stack.children.items() if not child.running] == []
        url = self.stack.redis.url
        wait_for(lambda: all(worker_answers(url, node=name) for name in WORKERS), seconds=60)
        with Redis.from_url(url) as redis:
            wait_for(lambda: not redis.llen("rounds"))

    def check_books(self):
        close_old_connections()
        for terminal in self.terminals:
            kinds = {kind for kind, _ in terminal.acknowledged}
            events = Event.objects.filter(chain=terminal.code, kind__in=kinds)
            counted = events.values_list("kind", "round_number").annotate(Count("number"))
            assert {(kind, at): times for kind, at, times in counted} == terminal.acknowledged

            accounts = Account.objects.filter(tray__code=terminal.code)
            held = {(each.kind, each.seat): each.balance for each in accounts}
            assert {seat: held["stack", seat] for seat in terminal.stacks} == terminal.stacks
            assert (held["drop", 0], held["tips", 0]) == (terminal.cash, terminal.tips)
            assert held["escrow", 0] == 0
        self.check_jackpot()
        assert not Alert.objects.filter(kind=Alert.Kind.ROUND_STUCK).exists()
        assert "nothing wrong" in audit(self.day, self.stack.folder / "bundle.zip")

    def check_jackpot(self):
        """Every cent that was fed or seeded is in one award that a terminal saw, or the meter."""
        seen = sorted(award for each in self.terminals for award in each.awards)
        assert sorted(HandPay.objects.values_list("from_meter", flat=True)) == seen
        fed = CONTRIBUTION * len(SEATS) * sum(each.rounds for each in self.terminals)
        assert (
            self.manager.get("jackpots/main")["meter"] + sum(seen) == RESET * (len(seen) + 1) + fed
        )

    def summary(self):
        terminals = self.terminals
        return {
            "faults": dict(self.struck),
            "rounds": sum(each.rounds for each in terminals),
            "acknowledged actions": sum(each.acknowledged.total() for each in terminals),
            "hits": sum(len(each.awards) for each in terminals),
            "retries": sum(each.client.retries for each in terminals),
            **{f"slowest {name}": round(seconds, 1) for name, seconds in self.slowest.items()},
        }
