"""The casino's log: rule sets, the calendar, keys, and the audit itself."""

from casino.audit.events.declaring import Cents, EventData
from casino.audit.events.parties import (
    AUDITORS,
    COMMAND_LINE,
    MANAGEMENT,
    OVERSEERS,
    REGULATORS,
    SCHEDULER,
    SERVICE_KEYS,
)


class RuleSetUploaded(EventData):
    kind = "rule_set_uploaded"
    made_by = MANAGEMENT
    rule_set: str
    rule_set_hash: str


class RuleSetOverridden(EventData):
    kind = "rule_set_overridden"
    made_by = MANAGEMENT
    table: str
    rule_set: str
    rule_set_hash: str
    reason: str | None
    objections: list[str]


class RatedGameSet(EventData):
    kind = "rated_game_set"
    made_by = MANAGEMENT
    game: str
    label: str
    edge_basis_points: int
    decisions_per_hour: int
    seats: int
    offered: bool


class CalendarChanged(EventData):
    kind = "calendar_changed"
    made_by = MANAGEMENT
    from_day: str
    time_zone: str
    day_cutoff: str
    reason: str


class ClockConfirmed(EventData):
    """A jump of the clock, as after a long closure, was confirmed to be right.

    `last_day` is the gaming day of the last entry before the jump.
    """

    kind = "clock_confirmed"
    made_by = MANAGEMENT
    last_day: str
    reason: str


class SealKeyLost(EventData):
    kind = "seal_key_lost"
    made_by = COMMAND_LINE
    unopened: int


class SigningKeyChanged(EventData):
    """The casino's signing key was replaced. `old` and `new` are the public keys."""

    kind = "signing_key_changed"
    made_by = AUDITORS | COMMAND_LINE | SCHEDULER
    old: str
    new: str


class AlertReviewed(EventData):
    """`own` is whether the reviewer made or co-signed what the alert reports."""

    kind = "alert_reviewed"
    made_by = OVERSEERS
    alert: int
    alert_kind: str
    day: str
    table: str | None
    own: bool
    note: str | None


class FindingExplained(EventData):
    kind = "finding_explained"
    made_by = OVERSEERS
    finding: int
    text: str


class FindingApproved(EventData):
    kind = "finding_approved"
    made_by = AUDITORS
    finding: int


class DayClosed(EventData):
    """A gaming day was closed.

    `digests` fix the bundle's files that no other event accounts for.
    """

    kind = "day_closed"
    made_by = AUDITORS
    day: str
    tolerance: Cents
    findings: list[int]
    digests: dict[str, str]


class BundleExported(EventData):
    kind = "bundle_exported"
    made_by = AUDITORS | COMMAND_LINE
    day: str
    status: str
    since: int | None
    manifest_sha256: str


class BundleDownloaded(EventData):
    kind = "bundle_downloaded"
    made_by = AUDITORS | REGULATORS | SERVICE_KEYS
    day: str
    manifest_sha256: str | None
