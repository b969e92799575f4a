"""Striking a deployment with one fault after another, and checking its books after each."""

import time
from collections import Counter
from datetime import date
from random import Random

from django.db import close_old_connections
from django.db.models import Count
from django.utils import timezone
from redis import Redis

from accounting.models import Account, HandPay, Reconciliation, Transfer
from casino.alerts.models import Alert
from casino.audit.models import Event
from casino.ops.local.processes import worker_answers
from casino.reconciliation import hourly
from casino.reconciliation.models import Continuation
from tests.deploy.elsewhere import audit
from tests.drills.corrector import Corrector
from tests.drills.faults import WORKERS
from tests.drills.pit_staff import Cashier, Host, PocketDealer
from tests.drills.subscriber import Subscriber
from tests.drills.terminals import CONTRIBUTION, SEATS, open_floor, playing
from tests.jackpots.playing import RESET
from tests.running_casino import wait_for

STUCK_SECONDS = 10


class Drill:
    """The seed fixes the faults, their moments and the players' choices, but not the shuffle."""

    def __init__(self, stack, receiver, seed):
        self.stack, self.chance = stack, Random(seed)
        self.manager, self.terminals = open_floor(stack, seed)
        roles = (PocketDealer, Host, Cashier, Corrector)
        self.clerks = [each(self.manager, seed) for each in roles]
        self.subscriber = Subscriber(self.manager, receiver)
        self.day = self.manager.get("tables/C4-01")["shift"]["gaming_day"]
        self.struck, self.seconds, self.slowest = Counter(), Counter(), Counter()
        self.never_moved, self.went_on = set(Transfer.Kind.values), 0
        for each in (*self.terminals, *self.clerks):
            each.play_round()

    def strike(self, *faults, whole=True):
        """One after another with no break in play. The books are checked after the last."""
        with playing([*self.terminals, *self.clerks]):
            for fault in faults:
                began = time.monotonic()
                time.sleep(self.chance.uniform(0.05, 0.25))
                fault(self)
                back = time.monotonic()
                self.every_table_finishes_a_round()
                self.slowest["recovery"] = max(self.slowest["recovery"], time.monotonic() - back)
                self.struck[fault.__name__] += 1
                self.seconds[fault.__name__] += time.monotonic() - began
        self.check_workers()
        self.check_books(whole=whole)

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

    def check_books(self, *, whole=True):
        """Unless it is `whole`, reconciliation goes on from the last, and nothing is exported."""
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
        for clerk in self.clerks:
            clerk.check()
        self.check_jackpot()
        self.subscriber.check()
        assert not Alert.objects.filter(kind=Alert.Kind.ROUND_STUCK).exists()
        hourly.keep_up(date.fromisoformat(self.day), timezone.now)
        assert not Reconciliation.objects.latest("id").findings.exists()
        self.went_on = Continuation.objects.count()
        self.never_moved -= set(Transfer.objects.values_list("kind", flat=True).distinct())
        if whole:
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
        terminals, (pocket, host, cashier, corrector) = self.terminals, self.clerks
        everyone = (*terminals, *self.clerks)
        clients = {
            *(each.client for each in everyone),
            pocket.dealer,
            host.dealer,
            corrector.dealer,
        }

        def times(*endings):
            done = (each.acknowledged.items() for each in self.clerks)
            return sum(n for items in done for (_, kind), n in items if kind.endswith(endings))

        figures = {
            "faults": self.struck.total(),
            **{
                f"  {name}": f"{count}, at {self.seconds[name] / count:.1f} s each"
                for name, count in self.struck.most_common()
            },
            "rounds": sum(each.rounds for each in (*terminals, pocket, corrector)),
            "  of Three Card, from the pocket": pocket.rounds,
            "acknowledged actions": sum(each.acknowledged.total() for each in everyone),
            "  amendments": times("_amended"),
            "  markers and payments on them": times("marker_issued", "marker_paid"),
            "  moves to the rated table": times("rating_noted"),
            "  receivables and paper records": times("receivable_settled", "record_entered"),
            "jackpot hits": sum(len(each.awards) for each in terminals),
            "hand pays paid": len(cashier.paid),
            "kinds of transfer not made": " ".join(sorted(self.never_moved)),
            "reconciliations that went on": self.went_on,
            "webhook messages": len(self.subscriber.messages),
            "  repeats": len(self.subscriber.receiver.taken) - len(self.subscriber.messages),
            "retries": sum(each.retries for each in clients),
            **{f"slowest {name}": f"{seconds:.1f} s" for name, seconds in self.slowest.items()},
        }
        return "\n".join(f"{name:34} {figure}" for name, figure in figures.items())
