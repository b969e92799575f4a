"""`crazy4-shuffle-v1`: a deck that follows from a committed seed, so anyone can check it."""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import count

from games.cards import DECK, Cards

SHUFFLE_VERSION = "crazy4-shuffle-v1"
SEED_BYTES = 32
CLIENT_SEED_PATTERN = r"^[ -~]{0,64}$"


def commitment_to(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def shuffle(seed: bytes, table: str, round_number: int, client_seed: str = "") -> Cards:
    """Fisher-Yates, driven by an HMAC-SHA256 stream."""
    stream = _byte_stream(seed, f"{SHUFFLE_VERSION}|{table}|{round_number}|{client_seed}")
    deck = list(DECK)
    for position in range(len(deck) - 1, 0, -1):
        choices = position + 1
        # Bytes past the last whole multiple would favour the low positions.
        fair_below = 256 - 256 % choices
        byte = next(stream)
        while byte >= fair_below:
            byte = next(stream)
        other = byte % choices
        deck[position], deck[other] = deck[other], deck[position]
    return tuple(deck)


def _byte_stream(seed: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(seed, f"{label}|{block}".encode(), "sha256")
