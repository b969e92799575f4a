"""How soon an event reaches two webhooks' receivers, and how much they slow play.

python -m tests.benchmarks.webhooks [--receivers N] [--seconds S]

One dealer plays six seats flat out, and each receiver asks for every kind of event. Spells with
and without webhooks alternate. The receivers share the machine, so their own work counts too.
"""

import argparse
import multiprocessing
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from uuid import uuid4

import httpx

from tests.benchmarks.streams import Dealer
from tests.integrations.receivers import Receiver
from tests.running_casino import RunningCasino, wait_for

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


def measure(casino, receivers, seconds):
    manager, dealer, alone, hooked, delays = Manager(casino), Dealer(casino), [], [], []
    dealer.rounds_a_second(1)
    for _ in range(SPELLS):
        alone.append(dealer.rounds_a_second(seconds))
        pace, more = hooked_spell(manager, dealer, receivers, seconds)
        hooked.append(pace)
        delays += more
    without, with_ = statistics.median(alone), statistics.median(hooked)
    slowing = 1 - with_ / without
    milliseconds = [1000 * delay for delay in statistics.quantiles(delays, n=100)]
    print(f"Rounds a second: {without:.1f} alone, {with_:.1f} with {receivers} receivers")
    print(f"Play slows by {slowing:.0%} (target: under {TARGET_SLOWING:.0%})")
    print(
        f"{len(delays):,} deliveries: median {milliseconds[49]:.0f} ms,"
        f" 99th percentile {milliseconds[98]:.0f} ms (target: {TARGET_MILLISECONDS} ms)"
    )
    return slowing < TARGET_SLOWING and milliseconds[98] <= TARGET_MILLISECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--receivers", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=5, help="of each spell")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        with RunningCasino(Path(folder) / "casino") as casino:
            return 0 if measure(casino, options.receivers, options.seconds) else 1


if __name__ == "__main__":
    sys.exit(main())
