"""A floor on which anything may happen at any moment, and what must hold whatever does.

Whatever the API accepts reconciles and verifies, and leaves the reports of closed days alone.
"""

from datetime import date, timedelta
from itertools import count, pairwise
from random import Random

from django.conf import settings

from accounting.master_game import results_of, shifts_in
from accounting.periods import Period
from casino.api.urls import OPERATIONS
from casino.audit import checkpoints, clock, rng
from casino.audit.actors import COMMAND_LINE
from casino.core import house
from casino.exports import bundles
from casino.players.models import Player
from casino.tables.state import TableState
from casino.verifier.runs import verify_run
from casino.verifier.verifying import verify
from games.registry import SHIPPED
from tests.jackpots.playing import linked_table, open_jackpot
from tests.journeys import (  # noqa: F401 (They add writes.)
    floor_amendments,
    floor_audit,
    floor_cases,
    floor_chart,
    floor_integrations,
    floor_jackpots,
    floor_keys,
    floor_office,
    floor_pit,
    floor_play,
    floor_screening,
    floor_trays,
    floor_writes,
)

ALL_WRITES = {f"{each.method} {each.path}" for each in OPERATIONS if each.method != "GET"}
REPORTS = [each.path for each in OPERATIONS if each.path.startswith("reports/")]
UNFAIR = ("trips-15", "ace-king")
MISCOUNTS = {"opener", "drop", "counted_win"}
"""People miscount here on purpose. Any other finding is the product's fault."""


class RandomFloor:
    def __init__(self, pit, seed, folder, *, writes_a_look=1):
        """A closed day's reports are read again after every so many newly accepted routes."""
        self._writes_a_look, self._looked_at = writes_a_look, set()
        self.pit, self.boss, self.folder = pit, pit.pit_boss, folder
        self.chance, self._names = Random(seed), count()
        pit.monkeypatch.setattr(rng, "draw_seed", lambda: self.chance.randbytes(32))
        self.cosigned = {"cosigner": pit.manager.signature}
        pit.monkeypatch.setattr(settings, "CASINO_HAND_PAY_ABOVE", 20_000)
        self.jackpot = open_jackpot(pit)["name"]
        self.tables = {
            "RNG": pit.open_table("RNG", hold_awards_above=2500),
            "THREE": pit.open_table("THREE", kind="live", rule_set="three-card", pocket_chips=True),
            "JACKPOT": linked_table(pit, "JACKPOT"),
            "RATED": pit.open_rated("RATED", pit="A"),
            "LIVE": pit.open_table("LIVE", kind="live", low_tray=1_500_000),
        }
        self.rated = self.tables["RATED"]
        self.boss.post("players", name="First Player")
        self.days, self.cash_outs, self.closed = {pit.today}, [], {}
        self.accepted_since_a_close, self.bundles = set(), []
        self._write, self._tried_by = floor_play.play_on, {}
        floor_integrations.ask_for_ratings(self)

    def run(self, steps):
        for _ in range(steps):
            self._step(self.chance.choice(floor_writes.WRITES))
            if self.chance.random() < 0.04:
                self.prove(self.any_day())

    def seek(self, routes):
        """One step of each write that may yet get one of these routes accepted."""
        missing = sorted(routes - self.accepted_since_a_close)
        tried = [self._tried_by[route] for route in missing if route in self._tried_by]
        for write in dict.fromkeys(tried if len(tried) == len(missing) else floor_writes.WRITES):
            self._step(write)

    def _step(self, write):
        self._let_time_pass()
        self._write = write
        write(self)
        if len(new := self.accepted_since_a_close - self._looked_at) >= self._writes_a_look:
            self._looked_at |= new
            latest = max(self.closed)
            for path, report in self._reports(latest).items():
                assert report == self.closed[latest][path], f"One of {new} changed {path}"

    def attempt(self, person, route, ids, content=None, /, **body):
        """The answer, or None if the write was refused."""
        method, template = route.split()
        self._tried_by[route] = self._write
        response = person.send(method, template.format(**ids), content, **body)
        assert response.status_code < 500, response.content
        if response.status_code >= 400:
            return None
        if self.closed:
            self.accepted_since_a_close.add(route)
        return response.json()

    def reconcile(self, day):
        self.attempt(self.pit.auditor, "POST reconciliations", {}, gaming_day=day)
        findings = self.pit.auditor.get("findings", gaming_day=day)["results"]
        assert [each for each in findings if each["kind"] not in MISCOUNTS] == []
        return findings

    def prove(self, day):
        if self.pit.auditor.send("POST", "reconciliations", gaming_day=day).status_code == 422:
            return  # The clock has stepped back, and nothing was logged on that day.
        self.reconcile(day)
        path = self.folder / f"{len(self.bundles)}.zip"
        bundles.export(date.fromisoformat(day), path, by=COMMAND_LINE, clock=lambda: self.pit.now)
        with path.open("rb") as file:
            faults = verify(file, [checkpoints.public_key()]).faults
        assert not faults, [str(fault) for fault in faults]
        self.bundles.append(path)

    def prove_all(self):
        floor_integrations.compare_the_ratings(self)
        for day in sorted(self.days):
            self.prove(day)
        assert {day: self._reports(day) for day in self.closed} == self.closed
        self.prove_the_run()

    def prove_the_run(self):
        """From the first day until the long closure, with those on which nothing happened."""
        days = sorted(map(date.fromisoformat, self.days))
        last = next((day for day, then in pairwise(days) if (then - day).days > 30), days[-1])
        last = min(last, max(clock.today(self.pit.now), clock.read(self.pit.now).last_logged))
        run = [days[0] + timedelta(later) for later in range((last - days[0]).days + 1)]
        paths = [self.folder / f"{day}.zip" for day in run]
        for day, path in zip(run, paths, strict=True):
            bundles.export(day, path, by=COMMAND_LINE, clock=lambda: self.pit.now)
        verified = verify_run(paths, [checkpoints.public_key()]).bundles
        assert [f"{each.day}: {fault}" for each in verified for fault in each.faults] == []

    def remember_closed(self, day):
        self.closed[day] = self._reports(day)

    def _reports(self, day):
        return {
            path: self.pit.manager.get(path, to=day)
            for path in (*REPORTS, "slips", "transfers", "adjustments")
        } | {"day": self.pit.manager.get(f"gaming-days/{day}")}

    def _let_time_pass(self):
        """Much of it near the cut-off, which the clock also steps back over."""
        pit, pick = self.pit, self.chance.random()
        if pick < 0.03:
            cutoff = house.calendar().end_of(house.gaming_day_of(pit.now))
            pit.now = cutoff - timedelta(seconds=self.chance.randint(-30, 90))
        elif pick < 0.15:
            pit.wait(seconds=-self.chance.randint(1, 90))
        elif pick < 0.16:
            pit.wait(hours=5)
        else:
            pit.wait(seconds=self.chance.randint(0, 20))
        self.days.add(pit.today)

    def any_table(self):
        return self.chance.choice(list(self.tables.values()))

    def any_dealt_table(self):
        return self.chance.choice([each for each in self.tables.values() if each is not self.rated])

    def any_seat(self, table):
        return self.chance.choice([*table.stacks()] or [1])

    def any_day(self):
        return self.chance.choice(sorted(self.days)[-3:])

    def any_player(self):
        return self.chance.choice(Player.objects.order_by("pk").values_list("pk", flat=True)[:12])

    def rules(self, table):
        return TableState(table.code, self.pit.now).rules

    def any_bets(self, table):
        rules, ante = self.rules(table), 100 * self.chance.randint(10, 30)
        sides = {
            bet.key: self.chance.choice([0, bet.fixed_stake or 500]) for bet in rules.optional_bets
        }
        if rules.progressive and table.code != "JACKPOT":
            del sides[rules.progressive.key]
        return rules.stakes({"ante": ante, **sides})

    def any_rule_set(self, table):
        """Of any game, though a table takes another game's only while it is closed."""
        return self.chance.choice([name for name in SHIPPED if name not in UNFAIR])

    def new_name(self):
        return "x" + "".join(chr(ord("a") + int(digit)) for digit in str(next(self._names)))

    def buy_ins(self, box):
        day = date.fromisoformat(box["gaming_day"])
        shift = shifts_in(Period(day, day, box["table"])).get(number=box["shift"])
        return results_of([shift])[0].cash_taken
