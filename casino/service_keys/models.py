"""A key has a name and rights. Its secret can be replaced, and is kept only as a digest."""

from datetime import datetime
from enum import StrEnum, auto

from django.db import models

from accounting.triggers import never_removed
from casino.audit.actors import KEY_PREFIX, Actor
from casino.staff.rights import KEY_RIGHTS, Right


class KeyStatus(StrEnum):
    ACTIVE = auto()
    EXPIRED = auto()
    REVOKED = auto()


class ServiceKey(models.Model):
    name = models.TextField(primary_key=True)
    rights = models.JSONField()
    created_by = models.TextField()
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True)
    rotated_at = models.DateTimeField(null=True)
    revoked_at = models.DateTimeField(null=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [never_removed("service_key")]

    @property
    def actor(self) -> Actor:
        """The key as an event's actor. Its prefix has a colon, which no username can have."""
        return Actor(KEY_PREFIX + self.name)

    def may(self, right: Right) -> bool:
        return right in KEY_RIGHTS and right in self.rights

    def status(self, now: datetime) -> KeyStatus:
        if self.revoked_at:
            return KeyStatus.REVOKED
        return KeyStatus.EXPIRED if self.expires_at and self.expires_at <= now else KeyStatus.ACTIVE


class Secret(models.Model):
    """What is sent as a bearer token. A key has one, and more while a rotation overlaps.

    Withdrawing one removes the row, so that a clock that steps back cannot revive it.
    """

    digest = models.TextField(primary_key=True)
    key = models.ForeignKey(ServiceKey, models.PROTECT, related_name="secrets")
    ends_at = models.DateTimeField(null=True, help_text="Set once a rotation has replaced it.")
    last_used_at = models.DateTimeField(null=True)
