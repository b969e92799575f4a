"""How soon an event reaches 200 open streams, and how much they slow play.

python -m tests.benchmarks.streams [--streams N] [--seconds S]

One dealer plays six seats flat out. Half the streams follow that table and half the floor, so
every stream gets every event. Spells with and without streams alternate.
"""

import multiprocessing
import re
import selectors
import socket
import sys
import time
from datetime import datetime

from tests.benchmarks.spells import Dealer, compare, demo_casino, read_options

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


def main():
    options = read_options(__doc__, streams=200)
    with demo_casino() as casino:
        dealer = Dealer(casino)
        is_met = compare(
            dealer,
            lambda: watched_spell(casino, dealer, options.streams, options.seconds),
            readers=f"{options.streams} streams",
            spells=SPELLS,
            seconds=options.seconds,
            most_slowing=TARGET_SLOWING,
            most_ms=TARGET_MILLISECONDS,
        )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
