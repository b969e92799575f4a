"""One dealer's pace, in spells with and without readers of the events, and how soon those read."""

import argparse
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import httpx

from casino.audit.rng import draw_client_seed
from tests.running_casino import RunningCasino

SEATS = range(1, 7)


class Dealer:
    def __init__(self, casino):
        self.path = f"tables/{casino.demo['tables']['rng']}"
        self.client = httpx.Client(
            base_url=f"{casino.url}/api/v1", headers=casino.headers("dealer"), timeout=30
        )
        for seat in SEATS:
            self.post(f"seats/{seat}/sit", chips=900_000)

    def post(self, path, **body):
        key = {"Idempotency-Key": str(uuid4())} if path.endswith("sit") else {}
        response = self.client.post(f"{self.path}/{path}", json=body, headers=key)
        return response.raise_for_status().json()

    def last_event(self):
        return self.client.get(self.path).json()["last_event"]

    def rounds_a_second(self, seconds):
        start, rounds = time.monotonic(), 0
        while time.monotonic() - start < seconds:
            path = f"rounds/{self.post('rounds')['number']}"
            bets = [{"seat": seat, "ante": 500, "super_bonus": 500} for seat in SEATS]
            self.post(f"{path}/wagers", wagers=bets)
            self.post(f"{path}/deal", client_seed=draw_client_seed())
            plays = [{"seat": seat, "action": "play", "amount": 500} for seat in SEATS]
            self.post(f"{path}/decisions", decisions=plays)
            assert self.client.get(f"{self.path}/{path}?wait=20").json()["status"] == "settled"
            rounds += 1
        return rounds / (time.monotonic() - start)


def read_options(description, **counts):
    parser = argparse.ArgumentParser(description=description)
    for name, default in counts.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--seconds", type=float, default=5, help="of each spell")
    return parser.parse_args()


@contextmanager
def demo_casino():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        with RunningCasino(Path(folder) / "casino") as casino:
            yield casino


def compare(dealer, read_spell, *, readers, spells, seconds, most_slowing, most_ms):
    """Whether both targets are met. `read_spell` gives the dealer's pace and each event's delay."""
    alone, read, delays = [], [], []
    dealer.rounds_a_second(1)
    for _ in range(spells):
        alone.append(dealer.rounds_a_second(seconds))
        pace, more = read_spell()
        read.append(pace)
        delays += more
    without, with_ = statistics.median(alone), statistics.median(read)
    slowing = 1 - with_ / without
    milliseconds = [1000 * delay for delay in statistics.quantiles(delays, n=100)]
    print(f"Rounds a second: {without:.1f} alone, {with_:.1f} with {readers}")
    print(f"Play slows by {slowing:.0%} (target: under {most_slowing:.0%})")
    print(
        f"{len(delays):,} deliveries: median {milliseconds[49]:.0f} ms,"
        f" 99th percentile {milliseconds[98]:.0f} ms (target: {most_ms} ms)"
    )
    return slowing < most_slowing and milliseconds[98] <= most_ms
