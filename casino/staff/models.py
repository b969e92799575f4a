"""People and terminals are disabled, never deleted, because history names them."""

from datetime import timedelta

from django.db import models

from accounting.triggers import never_removed
from casino.staff.rights import GRANTS, Right, Role

USERNAME_PATTERN = r"^[a-z0-9][a-z0-9._-]{0,39}$"
TERMINAL_NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,39}$"


class Member(models.Model):
    username = models.TextField(primary_key=True)
    name = models.TextField()
    role = models.TextField(choices=Role)
    password_hash = models.TextField()
    active = models.BooleanField(default=True)
    must_change_password = models.BooleanField(
        db_default=False, default=False, help_text="Someone else has seen the present one."
    )

    class Meta:
        constraints = [never_removed("member")]

    def may(self, right: Right) -> bool:
        return self.role in GRANTS[right]


class Terminal(models.Model):
    name = models.TextField(primary_key=True)
    table_code = models.TextField()
    key_digest = models.TextField(unique=True)
    active = models.BooleanField(default=True)

    class Meta:
        constraints = [never_removed("terminal")]


class TerminalCode(models.Model):
    """The latest one-time code by which a terminal may fetch its key."""

    terminal = models.OneToOneField(Terminal, models.PROTECT, primary_key=True, related_name="code")
    digest = models.TextField(unique=True)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)


class Token(models.Model):
    """One sign-in. Only the token's SHA-256 is kept, and revoking it removes the row."""

    digest = models.TextField(primary_key=True)
    member = models.ForeignKey(Member, models.PROTECT, related_name="tokens")
    terminal = models.ForeignKey(Terminal, models.PROTECT, related_name="tokens", null=True)
    expires_at = models.DateTimeField()


class WrongPasswords(models.Model):
    """Recent failures for a username or an address. Kept here so that lock-out needs no Redis."""

    source = models.TextField(primary_key=True)
    count = models.PositiveIntegerField(default=0)
    since = models.DateTimeField(db_index=True)


class StoredAnswer(models.Model):
    """The answer to a request that carried an `Idempotency-Key`, for its caller alone."""

    KEPT_FOR = timedelta(hours=72)

    pk = models.CompositePrimaryKey("username", "key")
    username = models.TextField()
    key = models.TextField()
    fingerprint = models.TextField()
    sealed = models.BinaryField(help_text="Encrypted, because an answer may show live cards.")
    stored_at = models.DateTimeField(db_index=True)

    @property
    def owner(self) -> str:
        """The name that its seal is bound to."""
        return f"{self.username} {self.key}"
