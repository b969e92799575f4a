"""The casino's log: rule sets, the calendar, keys, and the audit itself."""

from casino.audit.events.declaring import Cents, EventData


class RuleSetUploaded(EventData):
    kind = "rule_set_uploaded"
    rule_set: str
    rule_set_hash: str


class RuleSetOverridden(EventData):
    kind = "rule_set_overridden"
    table: str
    rule_set: str
    rule_set_hash: str
    reason: str | None
    objections: list[str]


class RatedGameSet(EventData):
    kind = "rated_game_set"
    game: str
    label: str
    edge_basis_points: int
    decisions_per_hour: int
    seats: int
    offered: bool


class CalendarChanged(EventData):
    kind = "calendar_changed"
    from_day: str
    time_zone: str
    day_cutoff: str
    reason: str


class ClockConfirmed(EventData):
    """After a long closure. `last_day` is the gaming day of the last entry before it."""

    kind = "clock_confirmed"
    last_day: str
    reason: str


class SealKeyLost(EventData):
    kind = "seal_key_lost"
    unopened: int


class SigningKeyChanged(EventData):
    """These are the public keys."""

    kind = "signing_key_changed"
    old: str
    new: str


class AlertReviewed(EventData):
    """`own` is whether the reviewer made or co-signed what the alert reports."""

    kind = "alert_reviewed"
    alert: int
    alert_kind: str
    day: str
    table: str | None
    own: bool
    note: str | None


class FindingExplained(EventData):
    kind = "finding_explained"
    finding: int
    text: str


class FindingApproved(EventData):
    kind = "finding_approved"
    finding: int


class DayClosed(EventData):
    """`digests` are of the files of the day's bundle that no other event tells."""

    kind = "day_closed"
    day: str
    tolerance: Cents
    findings: list[int]
    digests: dict[str, str]


class BundleExported(EventData):
    kind = "bundle_exported"
    day: str
    status: str
    since: int | None
    manifest_sha256: str


class BundleDownloaded(EventData):
    kind = "bundle_downloaded"
    day: str
    manifest_sha256: str | None
