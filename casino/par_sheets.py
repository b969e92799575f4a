"""Exact figures for a rule set, over showdown counts kept in memory and in the user's cache folder.

Needs no Django settings. The folder only saves time: a file that is missing or damaged is counted
again, and one that cannot be written is done without.
"""

import hashlib
import io
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from platformdirs import user_cache_path

from games.analysis.advice import Advice, advise
from games.analysis.chance import ChanceModel, ChanceRanges, LikeHands, chance_model, chance_ranges
from games.analysis.par_sheet import ParSheet, compute_par_sheet
from games.analysis.showdowns import Showdowns, count_showdowns
from games.analysis.strategies import Strategy
from games.cards import Card
from games.game import Game, Rules
from games.ranking import TieBreak
from games.registry import DEFAULT_GAME
from games.released.analysis import HandValues, value_hand
from games.released.bets import StakeGroup
from games.rule_files import shipped_rules

_FORMAT = 1
"""Raise this when the layout of `Showdowns` or the ranking of hands changes."""
_DIGEST_BYTES = hashlib.sha256().digest_size


@lru_cache(maxsize=64)
def par_sheet_for(rules: Rules, strategy: Strategy = Strategy.BEST) -> ParSheet:
    return compute_par_sheet(rules, showdowns_for(rules), strategy)


def advice_for(rules: Rules, cards: Sequence[Card]) -> Advice:
    """`cards` are a whole hand, as `rules.parse_hand` gives it."""
    return advise(rules, showdowns_for(rules), cards)


def hand_values(rules: Rules, cards: Sequence[Card]) -> HandValues:
    """`advice_for` as it was released, for Crazy 4 alone."""
    return value_hand(rules, showdowns_for(rules), cards)


def chance_ranges_for(
    groups: Iterable[LikeHands | StakeGroup], confidence: float = 0.99
) -> ChanceRanges:
    """The house win that chance explains for these stakes, in all and by bet type."""
    return chance_ranges(groups, _chance_model_for, confidence)


@lru_cache(maxsize=64)
def _chance_model_for(rules: Rules) -> ChanceModel:
    return chance_model(rules, showdowns_for(rules))


def showdowns_for(rules: Rules) -> Showdowns:
    return _showdowns(rules.dealer_qualifies, rules.tie_break, rules.game)


@lru_cache(maxsize=8)
def _showdowns(dealer_qualifies: str, tie_break: TieBreak, game: Game = DEFAULT_GAME) -> Showdowns:
    folder = Path(os.environ.get("CASINO_CACHE_DIR") or user_cache_path("crazy4-casino"))
    path = folder / f"showdowns-{_FORMAT}-{game.key}-{dealer_qualifies}-{tie_break}.bin"
    if showdowns := _load(path):
        return showdowns
    usual = shipped_rules(game.shipped[0])
    showdowns = count_showdowns(
        replace(usual, dealer_qualifies=dealer_qualifies, tie_break=tie_break)
    )
    with suppress(OSError):
        _store(path, showdowns)
    return showdowns


def _load(path: Path) -> Showdowns | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    digest, archive = content[:_DIGEST_BYTES], content[_DIGEST_BYTES:]
    if digest != _digest(path, archive):
        return None
    with np.load(io.BytesIO(archive)) as arrays:
        return Showdowns(**arrays)


def _store(path: Path, showdowns: Showdowns) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, **vars(showdowns))
    archive = buffer.getvalue()
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        draft.write_bytes(_digest(path, archive) + archive)
        draft.replace(path)


def _digest(path: Path, archive: bytes) -> bytes:
    """Covers the name too, so that one qualifier's file never passes for another's."""
    return hashlib.sha256(path.name.encode() + archive).digest()
