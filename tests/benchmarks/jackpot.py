"""Play with every seat on one meter, against the same play with an ordinary side bet.

python -m tests.benchmarks.jackpot [--tables 500] [--rounds 2] [--dealers 4]

Each case has that many six-seat `rng` tables. Dealers are processes that call the services, so no
time for HTTP waters the difference down. The cases take turns in batches, and so share any other
load. PostgreSQL reports each wait of over a millisecond for a lock, as a control shows.
"""

from tests.benchmarks import reports  # isort: skip (It sets Django up.)

import argparse
import re
import statistics
import time
from collections import Counter
from multiprocessing import get_context

import psutil
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from accounting import jackpots
from accounting.models import Feed, HandPay
from casino.audit.actors import COMMAND_LINE, Actor
from casino.audit.rng import draw_client_seed
from casino.management.text_tables import text_table
from casino.ops.bench import history, pit
from casino.rule_sets.catalogue import find_rule_set
from casino.staff.rights import Role
from casino.tables import betting, dealing, settling, setup, showdown
from casino.tables.hidden_cards import DEALER
from casino.tables.jackpots import linking, managing
from casino.tables.jackpots.meters import find_jackpot
from casino.tables.models import Table
from casino.tables.state import at_table
from games.meter import Terms
from tests.games.examples import parse_hand, variant
from tests.jackpots import playing
from tests.pit import LIMITS, Person

JACKPOT, LIVE_TABLE = "main", "LIVE"
ORDINARY = variant(
    name="ordinary",
    side_bets={"trips": {"hand": "game", "pays": {"four_of_a_kind": 300, "three_of_a_kind": 35}}},
)
CASES = {
    "ordinary": (ORDINARY.name, {"trips": 500}),
    "meter": ("standard-progressive", {"progressive": 100}),
}
BATCH, REPEATS = 50, 15

lock_waits = Counter()


def watch_lock_waits():
    def note(notice):
        if wait := re.search(r"still waiting for \w+ on ([a-z ]+)", notice.message_primary):
            lock_waits[wait[1].strip()] += 1

    reports.sql("SET log_lock_waits = on; SET deadlock_timeout = 1; SET client_min_messages = log")
    connection.connection.add_notice_handler(note)


def open_table(case, code, kind=Table.Kind.RNG):
    now, rules = timezone.now(), find_rule_set(CASES[case][0])
    terms = {"kind": kind, "seats": len(pit.SEATS), "limits": LIMITS, "rule_set": rules}
    setup.create_table(code, **terms, by=COMMAND_LINE, now=now)
    if case == "meter":
        with at_table(code, by=COMMAND_LINE, now=now) as locked:
            linking.link(locked, JACKPOT, locked.rules)
    pit.open_full_table(code, now)


def at(code):
    return at_table(code, by=Actor(f"dealer-{code.lower()}"), now=timezone.now())


def deal_and_decide(case, code, seats=pit.SEATS):
    """A transaction for each step, as through the API. Returns the round's number."""
    with at(code) as locked:
        number = betting.open_round(locked).number
    with at(code) as locked:
        stakes = locked.rules.stakes({"ante": pit.ANTE, **CASES[case][1]})
        betting.place_bets(locked, number, dict.fromkeys(seats, stakes))
    with at(code) as locked:
        dealing.deal(locked, number, draw_client_seed())
    with at(code) as locked:
        dealing.decide(locked, number, [dealing.Decision(seat, pit.ANTE) for seat in seats])
    return number


def work_done():
    """Processor seconds of this process and of its database session."""
    session = psutil.Process(connection.connection.info.backend_pid).cpu_times()
    return Counter(python=time.process_time(), postgres=session.user + session.system)


def play(case, codes):
    """In a dealer's process. Returns the work that it took, and its waits for locks."""
    lock_waits.clear()
    before = work_done()
    for code in codes:
        assert settling.settle(code, deal_and_decide(case, code), timezone.now())
    return work_done() - before, lock_waits


def compare(pool, codes, rounds, dealers):
    spent = {case: Counter() for case in CASES}
    waits = {case: Counter() for case in CASES}
    tables = len(codes["meter"])
    for turn, first in enumerate([*range(0, tables, BATCH)] * rounds):
        for case in sorted(CASES, reverse=turn % 2):
            batch, began = codes[case][first : first + BATCH], time.perf_counter()
            shares = [(case, batch[dealer::dealers]) for dealer in range(dealers)]
            for work, waited in pool.starmap(play, shares, chunksize=1):
                spent[case] += work
                waits[case] += waited
            spent[case]["wall"] += time.perf_counter() - began
    yield "ms a round", "Ordinary", "On one meter", "More"
    for label, parts in {
        "Wall": ["wall"],
        "Python": ["python"],
        "PostgreSQL": ["postgres"],
        "Both processors' time": ["python", "postgres"],
    }.items():
        ordinary, meter = (
            1000 * sum(spent[case][part] for part in parts) / tables / rounds for case in CASES
        )
        yield label, f"{ordinary:.2f}", f"{meter:.2f}", f"{meter / ordinary - 1:.1%}"
    for lock in sorted({"transaction", "tuple", *waits["meter"], *waits["ordinary"]}):
        yield f"Waits on: {lock}", *(str(waits[case][lock]) for case in CASES), ""


def waits_behind_a_held_row(pool, code):
    """The control: a wait for a row shows as one on the holder's transaction."""
    with transaction.atomic():
        Feed.objects.select_for_update().get(table=code)
        round_ = pool.apply_async(play, ("meter", [code]))
        time.sleep(3)
    return round_.get()[1]["transaction"]


def timed(label, action, prepare=tuple):
    spans, work = [], Counter()
    for _ in range(REPEATS):
        arguments = prepare()
        before, began = work_done(), time.perf_counter()
        action(*arguments)
        spans.append(time.perf_counter() - began)
        work += work_done() - before
    figures = (statistics.median(spans), work["python"] / REPEATS, work["postgres"] / REPEATS)
    return label, *(f"{1000 * each:.1f}" for each in figures)


def showing(cards):
    number = deal_and_decide("meter", LIVE_TABLE, seats=[1])
    with at(LIVE_TABLE) as locked:
        hands = {DEALER: parse_hand(playing.DEALER), 1: parse_hand(cards)}
        showdown.enter_cards(locked, number, hands)
    return LIVE_TABLE, number, timezone.now()


def hits_and_reads():
    open_table("meter", LIVE_TABLE, Table.Kind.LIVE)
    key = managing.issue_sign_key(JACKPOT, by=COMMAND_LINE, now=timezone.now())
    sign, slips = Client(headers={"Authorization": f"Bearer {key}"}), HandPay.objects.count()

    def read_sign():
        assert sign.get(f"/api/v1/jackpots/{JACKPOT}/sign").status_code == 200

    feeds = Feed.objects.filter(count__gt=0).count()
    yield f"With {feeds} feeds", "Median, ms", "Python, ms", "PostgreSQL, ms"
    yield timed("Settle a miss", settling.settle, lambda: showing(playing.NOTHING))
    yield timed("Settle a hit", settling.settle, lambda: showing(playing.FOUR_ACES))
    assert HandPay.objects.count() == slips + REPEATS
    yield timed("Read the meter", lambda: jackpots.meter_of(find_jackpot(JACKPOT)))
    yield timed("The sign's request", read_sign)


def measure(tables, rounds, dealers):
    now = timezone.now()
    manager = Person("manager", pit.token_for(Role.MANAGER, now))
    manager.post("rule-sets", **ORDINARY.as_document())
    pit.member(Role.PIT_BOSS, now=now)
    managing.open_jackpot(JACKPOT, Terms(500_000, 2000, 200, None), by=COMMAND_LINE, now=now)
    codes = {case: [f"{case[0].upper()}-{each}" for each in range(tables)] for case in CASES}
    connection.close()  # Each process makes its own.
    with get_context("fork").Pool(dealers, watch_lock_waits) as pool:
        pool.starmap(open_table, [(case, code) for case in CASES for code in codes[case]])
        for case in CASES:  # To warm up.
            pool.starmap(play, [(case, [code]) for code in codes[case][:BATCH]], chunksize=1)
        history.vacuum()
        print(text_table(list(compare(pool, codes, rounds, dealers))))
        waits = waits_behind_a_held_row(pool, codes["meter"][0])
        print(f"Control, with a table's own feed held: {waits} wait on a transaction.\n")
    print(text_table(list(hits_and_reads())), end="")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500, help="for each case")
    parser.add_argument("--rounds", type=int, default=2, help="at each table")
    parser.add_argument("--dealers", type=int, default=4, help="processes")
    with reports.private_casino():
        measure(**vars(parser.parse_args()))
