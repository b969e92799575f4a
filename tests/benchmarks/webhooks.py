"""How soon an event reaches two webhooks' receivers, and how much they slow play.

python -m tests.benchmarks.webhooks [--receivers N] [--seconds S]

One dealer plays six seats flat out, and each receiver asks for every kind of event. Spells with
and without webhooks alternate. The receivers share the machine, so their own work counts too.
"""

import multiprocessing
import sys
import time
from contextlib import ExitStack
from datetime import datetime
from uuid import uuid4

import httpx

from tests.benchmarks.spells import Dealer, compare, demo_casino, read_options
from tests.integrations.receivers import Receiver
from tests.running_casino import wait_for

SPELLS = 5
SETTLING_SECONDS = 1.5
"""The delivery worker looks for a first webhook once a second."""
TARGET_MILLISECONDS, TARGET_SLOWING = 2000, 0.1


def receive(count, pipe):
    """Until told to stop. Posts are only read afterwards, to leave the processor to the casino."""
    with ExitStack() as stack:
        receivers = [stack.enter_context(Receiver()) for _ in range(count)]
        pipe.send([each.url for each in receivers])
        pipe.recv()
        pipe.send([each.taken for each in receivers])


def delays_of(posts, secret, table, numbers):
    """From the start of the action that logged each event, so its own work is counted too."""
    events = [(post.verified(secret)["data"], post.at) for post in posts]
    played = [(event, arrived) for event, arrived in events if event["chain"] == table]
    assert [event["number"] for event, _ in played] == list(numbers), "Lost, doubled or reordered."
    return [arrived - datetime.fromisoformat(event["at"]).timestamp() for event, arrived in played]


class Manager:
    def __init__(self, casino):
        self.client = httpx.Client(
            base_url=f"{casino.url}/api/v1", headers=casino.headers("manager"), timeout=30
        )
        self.kinds = [each["kind"] for each in self.call("GET", "webhook-choices")["kinds"]]

    def call(self, method, path, **body):
        key = {"Idempotency-Key": str(uuid4())}
        response = self.client.request(method, path, json=body or None, headers=key)
        return response.raise_for_status().json()

    def all_is_delivered(self):
        return not any(each["behind"] for each in self.call("GET", "webhooks")["results"])


def hooked_spell(manager, dealer, receivers, seconds):
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=receive, args=(receivers, theirs), daemon=True)
    process.start()
    theirs.close()
    hooks = [manager.call("POST", "webhooks", url=url, kinds=manager.kinds) for url in ours.recv()]
    time.sleep(SETTLING_SECONDS)
    before = dealer.last_event()
    pace = dealer.rounds_a_second(seconds)
    numbers = range(before + 1, dealer.last_event() + 1)
    wait_for(manager.all_is_delivered, seconds=120)
    for hook in hooks:
        manager.call("DELETE", f"webhooks/{hook['id']}")
    ours.send("stop")
    by_receiver, table = ours.recv(), dealer.path.removeprefix("tables/")
    process.join()
    return pace, [
        delay
        for posts, hook in zip(by_receiver, hooks, strict=True)
        for delay in delays_of(posts, hook["secret"], table, numbers)
    ]


def main():
    options = read_options(__doc__, receivers=2)
    with demo_casino() as casino:
        manager, dealer = Manager(casino), Dealer(casino)
        is_met = compare(
            dealer,
            lambda: hooked_spell(manager, dealer, options.receivers, options.seconds),
            readers=f"{options.receivers} receivers",
            spells=SPELLS,
            seconds=options.seconds,
            most_slowing=TARGET_SLOWING,
            most_ms=TARGET_MILLISECONDS,
        )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
