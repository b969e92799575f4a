"""Other work that goes on while play is measured."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from itertools import cycle

import psycopg
from django.conf import settings
from django.utils import timezone

from casino.audit.actors import COMMAND_LINE
from casino.ops.bench import pit
from casino.ops.bench.client import Client, Refused
from casino.staff import passwords, roster
from casino.staff.rights import Role
from casino.tables.state import LOCK_TABLE

READERS = 8
SIGN_INS = 40
SECONDS_BETWEEN_SIGN_INS = 5
CALLS_AT_THE_FROZEN_TABLE = 8
_FROZEN = "B-FROZEN"

Chore = Callable[[threading.Event], object]
"""Work that is repeated in a thread. The event is set when it is time to stop."""


@contextmanager
def auditing(auditor: Client, gaming_day: date) -> Iterator[None]:
    """Keep the report worker exporting and reconciling for as long as the block runs."""
    kinds = cycle(("exports", "reconciliations"))

    def audit(_: threading.Event) -> None:
        kind = next(kinds)
        job = auditor.post(kind, gaming_day=gaming_day)
        while not auditor.get(f"{kind}/{job['id']}")["finished_at"]:
            time.sleep(0.25)

    with _repeating([audit]):
        yield


@contextmanager
def crowding(port: int, first: date, last: date) -> Iterator[Counter[str]]:
    """Load the server with reports, sign-ins and calls to a locked table, during the block.

    Afterwards, the counter that it yields says how many reports and sign-ins were served or
    refused.
    """
    now, password, outcomes = timezone.now(), secrets.token_hex(), list[str]()
    auditor = pit.token_for(Role.AUDITOR, now)
    pit.open_full_table(_FROZEN, now)
    dealer = pit.dealer_token(_FROZEN, now)

    def read(client: Client, stop: threading.Event) -> None:
        try:
            client.get(f"reports/believability?from={first}&to={last}")
            outcomes.append("reports_read")
        except Refused as refusal:
            outcomes.append("reports_refused")
            stop.wait(refusal.retry_after)

    def sign_in(client: Client, username: str, stop: threading.Event) -> None:
        again_at = time.monotonic() + SECONDS_BETWEEN_SIGN_INS
        try:
            client.post("sessions", username=username, password=password)
            outcomes.append("sign_ins")
        except Refused:
            outcomes.append("sign_ins_refused")
        stop.wait(again_at - time.monotonic())

    def tip(client: Client, stop: threading.Event) -> None:
        with suppress(Refused):
            client.post(f"tables/{_FROZEN}/seats/1/tip", amount=pit.ANTE)
        stop.wait(1)

    client = partial(Client, port, retries=0)
    chores: list[Chore] = [partial(read, client(auditor)) for _ in range(READERS)]
    chores += [partial(sign_in, client(), name) for name in _hire(SIGN_INS, password)]
    chores += [partial(tip, client(dealer)) for _ in range(CALLS_AT_THE_FROZEN_TABLE)]
    fared = Counter(reports_read=0, reports_refused=0, sign_ins=0, sign_ins_refused=0)
    with psycopg.connect(settings.DATABASE_URL) as holder:
        holder.execute(LOCK_TABLE, [_FROZEN])
        with _repeating(chores):
            try:
                yield fared
                fared.update(outcomes)
            finally:
                holder.rollback()


def _hire(count: int, password: str) -> list[str]:
    hashed, now = passwords.Hashed(passwords.hash_new_password(password)), timezone.now()
    names = [f"arrival-{number}" for number in range(count)]
    for name in names:
        roster.hire(name, name=name, role=Role.PIT_BOSS, password=hashed, by=COMMAND_LINE, now=now)
    return names


@contextmanager
def _repeating(chores: Sequence[Chore]) -> Iterator[None]:
    stop = threading.Event()

    def repeat(chore: Chore) -> None:
        while not stop.is_set():
            chore(stop)

    with ThreadPoolExecutor(len(chores)) as pool:
        running = pool.map(repeat, chores)
        try:
            yield
        finally:
            stop.set()
        list(running)
