"""The casino's log: the keys with which other systems read."""

from casino.audit.events.declaring import EventData


class ServiceKeyIssued(EventData):
    kind = "service_key_issued"
    name: str
    rights: list[str]
    expires_at: str | None


class ServiceKeyRotated(EventData):
    """`overlap_ends_at` is null if the earlier secrets stopped at once."""

    kind = "service_key_rotated"
    name: str
    overlap_ends_at: str | None
    expires_at: str | None


class ServiceKeyRevoked(EventData):
    kind = "service_key_revoked"
    name: str
