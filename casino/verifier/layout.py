"""The files of a bundle, and the limits that both the writer and the reader keep to."""

from typing import Any

from games.game import Rules
from games.registry import DEFAULT_GAME

FORMAT = "crazy4-bundle-v1"
FORMAT_2 = "crazy4-bundle-v2"
"""A superset, used only for a day that the first format's verifiers would misread."""

MANIFEST = "manifest.json"
SIGNATURE = "manifest.sig"

CHECKPOINTS = "checkpoints.jsonl"
RULE_SETS = "rule-sets.jsonl"
EVENTS = "events.jsonl"
ROUNDS = "rounds.jsonl"
WAGERS = "wagers.jsonl"
TRANSFERS = "transfers.jsonl"
ADJUSTMENTS = "adjustments.jsonl"
SLIPS = "slips.jsonl"
COUNTS = "counts.jsonl"
BALANCES = "balances.jsonl"
MASTER_GAME = "master-game.jsonl"
HOUSE_WIN = "house-win.jsonl"
FINDINGS = "findings.jsonl"

DATA_FILES = (
    CHECKPOINTS,
    RULE_SETS,
    EVENTS,
    ROUNDS,
    WAGERS,
    TRANSFERS,
    ADJUSTMENTS,
    SLIPS,
    COUNTS,
    BALANCES,
    MASTER_GAME,
    HOUSE_WIN,
    FINDINGS,
)
SEALED_AT_CLOSE = (RULE_SETS, BALANCES, FINDINGS)
"""These hold more than the events can tell, so the event that closes a day logs their digests."""

PAPER_FIGURES = ("markers_issued", "marker_cash", "marker_chips", "hand_pays")
"""Figures that a shift's master game row has only if one of them is not 0."""

CLOSED, PROVISIONAL = "closed", "provisional"
LIVE = "live"
"""The status of a round that has not ended, whichever step it is at."""

MAX_ZIP_BYTES = 4 * 2**30
MAX_UNPACKED_BYTES = 64 * 2**30
MAX_LINE_BYTES = 2**20
"""Also the limit for the manifest and for a kept checkpoint."""
MAX_COMPRESSION = 200

Row = dict[str, Any]


def fits_first_format(rules: Rules) -> bool:
    """Whether the first format can hold a rule set. It knows only Crazy 4, with no extras."""
    return rules.as_document().keys() == set(DEFAULT_GAME.rule_keys)
