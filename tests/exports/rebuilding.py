"""Working a bundle's other files out again from altered events, as an insider would."""

import hashlib
from collections import Counter, defaultdict
from itertools import count
from operator import itemgetter

from casino.audit.events.jackpots import CHAIN_PREFIX
from casino.audit.hashing import CASINO_CHAIN, canonical_json
from casino.verifier import layout
from casino.verifier.casino_log import CasinoLog
from casino.verifier.day import Day
from casino.verifier.ledger import Ledger
from casino.verifier.markers import Markers
from casino.verifier.meters import Meters
from casino.verifier.rounds import house_win_rows
from casino.verifier.table_day import TableDay


class Written(list):
    """In place of a file that is read: it takes each row that the events call for."""

    expect = list.append


class WritingLedger(Ledger):
    def __init__(self, table, opening):
        super().__init__(table, opening, None)
        self.rows, self._ids = [], count(1)

    def post(self, entry, postings):
        for posting in (each.as_posted() for each in postings if each.amount):
            self.rows.append(
                row := self._row(entry, posting, {"id": next(self._ids), "reverses": 1})
            )
            self._book(row, posting)


def rebuild(forgery, rule_sets, *, first=None):
    """It borrows the verifier's arithmetic, and so its `Fault` if no files could fit the events.

    The log named `first` is followed before the other tables', to come to that the sooner.
    """
    gaming_day, stretches = forgery.manifest["gaming_day"], forgery.manifest["chains"]
    logs, opening = defaultdict(list), defaultdict(dict)
    for event in forgery["events"]:
        logs[event["chain"]].append(event)
    for row in forgery["balances"]:
        opening[row["table"]] |= {row["account"]: row["opening"]} if row["opening"] else {}
    casino = CasinoLog(gaming_day)
    casino.read_ahead(logs.pop(CASINO_CHAIN))
    rounds, wagers = Written(), Written()
    adjusted = {
        (each["chain"], each["round"]) for each in forgery["events"] if "net" in each["data"]
    }
    shared = Markers(gaming_day), Meters(gaming_day), Counter(), casino
    day = Day(gaming_day, rule_sets, rounds, wagers, adjusted, True, [], *shared)
    followed = {}
    for name in sorted(logs, key=lambda name: (not name.startswith(CHAIN_PREFIX), name != first)):
        ledger = WritingLedger(name, opening[name])
        followed[name] = table = TableDay(day, ledger, from_the_start=stretches[name]["first"] == 1)
        for event in logs[name]:
            table.follow(event)
        table.finish()
    tables = [followed[name] for name in sorted(followed)]
    _write_files(forgery, tables, rounds, wagers, rule_sets)


def _write_files(forgery, tables, rounds, wagers, rule_sets):
    shifts = [shift for table in tables for shift in table.shifts.values()]
    slips = (table.slips.written[number] for table in tables for number in table.slips.of_day)
    groups = [(table.ledger.table, [table.takings]) for table in tables if table.takings.sums]
    groups.append((None, [table.takings for table in tables]))
    transfers = [row for table in tables for row in table.ledger.rows]
    forgery.files |= {
        layout.ROUNDS: sorted(rounds, key=itemgetter("table")),
        layout.WAGERS: sorted(wagers, key=itemgetter("table")),
        layout.TRANSFERS: transfers,
        layout.ADJUSTMENTS: [row for table in tables for row in table.settled.rows],
        layout.SLIPS: sorted(slips, key=itemgetter("slip")),
        layout.COUNTS: [row for shift in shifts for row in shift.counts],
        layout.BALANCES: [row for table in tables for row in table.ledger.balance_rows()],
        layout.MASTER_GAME: [shift.report() for shift in shifts],
        layout.HOUSE_WIN: [
            row for group in groups for row in house_win_rows(*group, rule_sets, by_game=True)
        ],
    }
    forgery.manifest["totals"] = {
        "rounds": len(rounds),
        "wagers": len(wagers),
        "wagered": sum(row["stake"] for row in wagers),
        "win": -sum(row["net"] for row in wagers),
        "transfers": len(transfers),
        "transferred": sum(row["amount"] for row in transfers),
    }


def seal_again(forgery):
    """The event that closed the day has the digests of the files that no event gives."""
    digests = {name: _digest(forgery.files[name]) for name in (layout.BALANCES, layout.RULE_SETS)}
    for event in forgery["events"]:
        told = event["data"]
        if told.get("day") == forgery.manifest["gaming_day"] and told.get("digests"):
            event["data"] = told | {"digests": told["digests"] | digests}


def _digest(rows):
    return hashlib.sha256(b"".join(canonical_json(row) + b"\n" for row in rows)).hexdigest()
