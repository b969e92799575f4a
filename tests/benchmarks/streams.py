"""How soon an event reaches 200 open streams, and how much they slow play.

python -m tests.benchmarks.streams [--streams N] [--seconds S]

One dealer plays six seats flat out. Half the streams follow that table and half the floor, so
every stream gets every event. Spells with and without streams alternate.
"""

import argparse
import multiprocessing
import re
import selectors
import socket
import statistics
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path
from uuid import uuid4

import httpx

from casino.audit.rng import draw_client_seed
from tests.running_casino import RunningCasino

SEATS = range(1, 7)
SPELLS = 3
TARGET_MILLISECONDS, TARGET_SLOWING = 250, 0.2


def open_stream(port, token, path):
    stream = socket.create_connection(("127.0.0.1", port), timeout=30)
    head = (
        f"GET /api/v1/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n\r\n"
    )
    stream.sendall(head.encode())
    received = b""
    while b"retry:" not in received:
        received += stream.recv(4096)
        assert received.startswith(b"HTTP/1.1 200"), received
    return stream


def listen(port, readers, pipe):
    """Until told to stop. Events are only read afterwards, to leave the processor to the casino."""
    selector, arrivals = selectors.DefaultSelector(), [[] for _ in readers]
    for reader, chunks in zip(readers, arrivals, strict=True):
        selector.register(open_stream(port, *reader), selectors.EVENT_READ, chunks)
    selector.register(pipe, selectors.EVENT_READ)
    pipe.send("ready")
    while not pipe.poll():
        for key, _ in selector.select():
            if key.data is not None:
                key.data.append((key.fileobj.recv(1 << 20), time.time()))
    pipe.send([delays_of(chunks) for chunks in arrivals])


def delays_of(chunks):
    """From the start of the action that logged each event, so its own work is counted too."""
    delays, rest = [], b""
    for chunk, arrived in chunks:
        whole, _, rest = (rest + chunk).rpartition(b"\n\n")
        stamps = re.findall(rb'"at":"([^"]+)"', whole)
        delays += [arrived - datetime.fromisoformat(at.decode()).timestamp() for at in stamps]
    return delays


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


def watched_spell(casino, dealer, streams, seconds):
    tokens, table = casino.demo["tokens"], f"{dealer.path}/events"
    kinds = [(tokens["dealer"], table), (tokens["auditor"], table)]
    kinds += [(tokens["pit_boss"], "events")] * 2
    ours, theirs = multiprocessing.Pipe()
    readers = [kinds[place % len(kinds)] for place in range(streams)]
    process = multiprocessing.Process(
        target=listen, args=(casino.port, readers, theirs), daemon=True
    )
    process.start()
    theirs.close()
    ours.recv()
    before = dealer.last_event()
    pace = dealer.rounds_a_second(seconds)
    time.sleep(1)
    ours.send("stop")
    by_stream = ours.recv()
    process.join()
    assert min(map(len, by_stream)) >= dealer.last_event() - before, "A stream missed an event."
    return pace, [delay for delays in by_stream for delay in delays]


def measure(casino, streams, seconds):
    dealer, alone, watched, delays = Dealer(casino), [], [], []
    dealer.rounds_a_second(1)
    for _ in range(SPELLS):
        alone.append(dealer.rounds_a_second(seconds))
        pace, more = watched_spell(casino, dealer, streams, seconds)
        watched.append(pace)
        delays += more
    without, with_ = statistics.median(alone), statistics.median(watched)
    slowing = 1 - with_ / without
    milliseconds = [1000 * delay for delay in statistics.quantiles(delays, n=100)]
    print(f"Rounds a second: {without:.1f} alone, {with_:.1f} with {streams} streams")
    print(f"Play slows by {slowing:.0%} (target: under {TARGET_SLOWING:.0%})")
    print(
        f"{len(delays):,} deliveries: median {milliseconds[49]:.0f} ms,"
        f" 99th percentile {milliseconds[98]:.0f} ms (target: {TARGET_MILLISECONDS} ms)"
    )
    return slowing < TARGET_SLOWING and milliseconds[98] <= TARGET_MILLISECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=5, help="of each spell")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        with RunningCasino(Path(folder) / "casino") as casino:
            return 0 if measure(casino, options.streams, options.seconds) else 1


if __name__ == "__main__":
    sys.exit(main())
