"""Six-seat rounds over HTTP: as fast as they will go, or at a casino's pace."""

import time
from collections.abc import Iterator, Sequence, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any, NamedTuple

from casino.audit.rng import draw_client_seed
from casino.ops.bench.client import Client, reading
from casino.ops.bench.pit import BETS, DECISIONS

SECONDS_A_ROUND = 60
SECONDS_BETWEEN_CALLS = 0.25


class Dealer(NamedTuple):
    table: str
    client: Client


@dataclass
class Timings:
    """In seconds, from the moment each call was due."""

    actions: list[float] = field(default_factory=list)
    settlements: list[float] = field(default_factory=list)
    refusals: int = 0
    """A refused call is sent again when the server says, and the wait counts in its time."""


def following(dealers: Sequence[Dealer]) -> AbstractContextManager[Sized]:
    """Have each terminal read its table's events during the block. Yields the streams cut off."""
    return reading(each.client.open_stream(f"tables/{each.table}/events") for each in dealers)


def percentile_ms(seconds: Sequence[float], percent: int) -> float:
    return round(sorted(seconds)[(len(seconds) * percent - 1) // 100] * 1000, 1)


def play_round(dealer: Dealer, timings: Timings, *, paced_from: float | None = None) -> None:
    """Play a round: in batched calls back to back, or from `paced_from` with a call per seat."""
    path = f"tables/{dealer.table}/rounds"
    for place, (step, body) in enumerate(_calls(batched=paced_from is None)):
        due = time.monotonic() if paced_from is None else paced_from + place * SECONDS_BETWEEN_CALLS
        time.sleep(max(0, due - time.monotonic()))
        answer = dealer.client.post(path + step, **body)
        timings.actions.append(time.monotonic() - due)
        if not step:
            path += f"/{answer['number']}"
    status = dealer.client.get(f"{path}?wait=30")["status"]
    if status != "settled":
        raise RuntimeError(f"{path} is still {status}.")
    timings.settlements.append(time.monotonic() - due)


def one_at_a_time(dealer: Dealer, rounds: int) -> Timings:
    timings = Timings()
    for _ in range(rounds):
        play_round(dealer, timings)
    return timings


def flat_out(dealers: Sequence[Dealer], seconds: float) -> float:
    """Rounds a second, with each dealer starting a round as soon as the last is settled."""
    timings, started = Timings(), time.monotonic()

    def keep_dealing(dealer: Dealer) -> None:
        while time.monotonic() < started + seconds:
            play_round(dealer, timings)

    with ThreadPoolExecutor(len(dealers)) as pool:
        list(pool.map(keep_dealing, dealers))
    return len(timings.settlements) / (time.monotonic() - started)


def paced(dealers: Sequence[Dealer], seconds: float) -> Timings:
    """Each table starts a round a minute. A slow reply delays no other call's due time."""
    timings, started, gap = Timings(), time.monotonic(), SECONDS_A_ROUND / len(dealers)
    refused_before = _refusals(dealers)
    with ThreadPoolExecutor(len(dealers)) as pool:
        rounds = []
        for place, dealer in zip(range(max(1, int(seconds / gap))), cycle(dealers)):
            due = started + place * gap
            time.sleep(max(0, due - time.monotonic()))
            rounds.append(pool.submit(play_round, dealer, timings, paced_from=due))
        for each in rounds:
            each.result()
    timings.refusals = _refusals(dealers) - refused_before
    return timings


def _refusals(dealers: Sequence[Dealer]) -> int:
    return sum(dealer.client.refusals for dealer in dealers)


def _calls(*, batched: bool) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "", {}
    for bets in [BETS] if batched else ([bet] for bet in BETS):
        yield "/wagers", {"wagers": bets}
    yield "/deal", {"client_seed": draw_client_seed()}
    for decisions in [DECISIONS] if batched else ([decision] for decision in DECISIONS):
        yield "/decisions", {"decisions": decisions}
