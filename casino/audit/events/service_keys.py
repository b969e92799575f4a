"""The casino's log: the keys with which other systems read."""

from casino.audit.events.declaring import EventData
from casino.audit.events.parties import MANAGEMENT


class ServiceKeyIssued(EventData):
    kind = "service_key_issued"
    made_by = MANAGEMENT
    name: str
    rights: list[str]
    expires_at: str | None


class ServiceKeyRotated(EventData):
    """`overlap_ends_at` is null if the earlier secrets stopped at once."""

    kind = "service_key_rotated"
    made_by = MANAGEMENT
    name: str
    overlap_ends_at: str | None
    expires_at: str | None


class ServiceKeyRevoked(EventData):
    kind = "service_key_revoked"
    made_by = MANAGEMENT
    name: str
