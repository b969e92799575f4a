"""What `casino verify --json` prints. One bundle is a run of one day."""

from collections import Counter

from casino.audit.hashing import timestamp
from casino.verifier.faults import Fault
from casino.verifier.layout import Row
from casino.verifier.runs import Bundle, Run
from casino.verifier.stamps import Part

FORMAT = "crazy4-verdict-v1"
_COUNTS = (
    *("events", "events_of_day", "chains", "checkpoints", "stamps"),
    *("rounds", "settled", "void", "live", "shuffles", "client_seeded", "abandoned"),
    *("secrets_lost", "shifts", "slips", "counts", "adjustments", "markers", "hand_pays", "hits"),
    *("findings", "unexplained", "clock_steps", "unknown_events"),
)
_OVERLAPPING = ("events", "chains", "checkpoints", "stamps")
"""Counts that are not summed over a run, because neighbouring bundles overlap in them."""


def totals_of(run: Run) -> Counter[str]:
    """The counts and control totals, summed over a run that verifies."""
    totals: Counter[str] = Counter()
    for found in (bundle.found for bundle in run.bundles):
        counts = {name: found.checked[name] for name in _COUNTS if name not in _OVERLAPPING}
        totals.update(counts | found.manifest["totals"])
    return totals


def as_json(run: Run, kept: Row | None) -> Row:
    days = [bundle.day.isoformat() for bundle in run.bundles if bundle.day]
    return {
        "format": FORMAT,
        "verified": run.verifies,
        "first_day": min(days, default=None),
        "last_day": max(days, default=None),
        "faults": [_fault(bundle, fault) for bundle in run.bundles for fault in bundle.faults],
        "totals": dict(totals_of(run)) if run.verifies else None,
        "owed_on_markers": run.owed_on_markers,
        "kept_checkpoint": kept and kept["number"],
        "bundles": [_bundle(bundle) for bundle in run.bundles],
    }


def _bundle(bundle: Bundle) -> Row:
    """One bundle's JSON. Its figures are null unless it verifies by itself."""
    found = bundle.found
    figures = {
        "totals": found.manifest.get("totals"),
        "checked": {name: found.checked[name] for name in _COUNTS},
        "unsupported": found.unsupported,
        "real_card_tables": found.real_card_tables,
        "meters": found.meters,
        "events_fixed_by_kept": found.checked["events_fixed"] if bundle.reaches_kept else None,
    }
    return {
        "path": str(bundle.path),
        "gaming_day": bundle.day and bundle.day.isoformat(),
        **{name: found.manifest.get(name) for name in ("format", "status", "currency")},
        "public_key": found.public_key,
        "verified_alone": not found.faults,
        **(dict.fromkeys(figures) if found.faults else figures),
        "has_stamps": bundle.has_stamps,
        "parts": None if found.parts is None else [_part(part) for part in found.parts],
    }


def _fault(bundle: Bundle, fault: Fault) -> Row:
    return {
        "bundle": str(bundle.path),
        "between_days": fault in bundle.breaks,
        "file": fault.file,
        "line": fault.line,
        "place": fault.place,
        "detail": fault.detail,
    }


def _part(part: Part) -> Row:
    return {
        "first_event_at": timestamp(part.first),
        "last_event_at": timestamp(part.last),
        "events": part.events,
        "events_of_day": part.events_of_day,
        "fixed_by": part.fixing and timestamp(part.fixing.at),
        "checkpoint": part.fixing and part.fixing.checkpoint,
        "longest_wait_seconds": None if part.wait is None else round(part.wait.total_seconds()),
    }
