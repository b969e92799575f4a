"""The cards of a round that has not ended. They are stored only under seal."""

from collections.abc import Iterable

import orjson

from casino.audit.events.play import CardEntry
from casino.audit.sealing import seal, unseal
from casino.tables.models import Round
from games.cards import Cards
from games.game import Deal
from games.shuffle import SHUFFLE_VERSION, commitment_to, shuffle

DEALER = 0
"""Stands for the dealer among seat numbers."""


def commit_to_seed(round_: Round, seed: bytes) -> None:
    round_.shuffle_version, round_.commitment = SHUFFLE_VERSION, commitment_to(seed)
    round_.sealed = seal(seed, owner=str(round_))


def seed_of(round_: Round) -> bytes:
    return unseal(round_.sealed or b"", owner=str(round_))


def add_entries(round_: Round, entries: Iterable[CardEntry]) -> None:
    round_.sealed = seal(orjson.dumps([*entries_of(round_), *entries]), owner=str(round_))


def entries_of(round_: Round) -> list[CardEntry]:
    if round_.is_shuffled or round_.sealed is None:
        return []
    entries: list[CardEntry] = orjson.loads(unseal(round_.sealed, owner=str(round_)))
    return entries


def deal_of(round_: Round, seats: Iterable[int]) -> Deal:
    """A round's cards. With real cards, only those entered so far, so the dealer's may be empty."""
    if round_.is_shuffled:
        deck = shuffle(seed_of(round_), round_.table_id, round_.number, round_.client_seed or "")
        return round_.rules.deal(deck, seats)
    hands: dict[int, Cards] = {
        entry["seat"]: round_.rules.parse_hand(entry["cards"]) for entry in entries_of(round_)
    }
    return Deal(hands.pop(DEALER, ()), hands)
