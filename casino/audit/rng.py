"""The source of every seed, and the known-answer test that guards it."""

import secrets
from functools import cache

from games.cards import card_names
from games.refusals import Conflict
from games.shuffle import SEED_BYTES, commitment_to, shuffle

_KNOWN_SEED = bytes(range(SEED_BYTES))
_KNOWN_COMMITMENT = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
_KNOWN_DECK = (
    "5c Kd Qd Kh 3h 9s Tc Jc 8c Js 5h 5d 7s As 7h 2d 5s 3s 8d Qs Th Qh 3c Ah 6c Qc "
    "Ad 2s 7d Jd 3d Ac 7c 4h 4c 4s Ks Td 9d 8h Jh 9h 2c 2h 6s Ts 4d 6h 9c Kc 6d 8s"
)


@cache
def self_test_passes() -> bool:
    deck = " ".join(card_names(shuffle(_KNOWN_SEED, "C4-01", 1, "lucky")))
    return (commitment_to(_KNOWN_SEED), deck) == (_KNOWN_COMMITMENT, _KNOWN_DECK)


def require_self_test() -> None:
    if not self_test_passes():
        raise Conflict(
            "shuffle_self_test_failed", "The shuffle failed its self-test. Call the floor."
        )


def draw_seed() -> bytes:
    require_self_test()
    return secrets.token_bytes(SEED_BYTES)


def draw_client_seed() -> str:
    """A client seed like a dealer's terminal's, for the demo and the benchmark."""
    return secrets.token_urlsafe(15)
