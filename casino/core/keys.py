"""The secrets that live outside the database."""

import re

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

_HOW_TO_MAKE_ONE = "Make one with: openssl rand -hex 32"


def seal_keys() -> list[bytes]:
    """The keys for sealing. The first encrypts; the rest only open what was sealed earlier."""
    return [_key("CASINO_SEAL_KEY", written) for written in settings.CASINO_SEAL_KEYS or [""]]


def signing_key() -> bytes:
    """An Ed25519 private key."""
    return _key("CASINO_SIGNING_KEY", settings.CASINO_SIGNING_KEY)


def require_all() -> None:
    """Check the secrets and settings, so that a server fails at start-up and not mid-round."""
    if not settings.DATABASE_URL:
        raise ImproperlyConfigured("DATABASE_URL is not set.")
    if settings.CASINO_PRODUCTION and settings.CASINO_DEMO:
        raise ImproperlyConfigured("CASINO_DEMO cannot be set together with CASINO_PRODUCTION.")
    if len(settings.CASINO_SECRET_KEY) < 50:
        raise ImproperlyConfigured(
            f"CASINO_SECRET_KEY needs 50 characters or more. {_HOW_TO_MAKE_ONE}"
        )
    if signing_key() in seal_keys():
        raise ImproperlyConfigured("CASINO_SIGNING_KEY and CASINO_SEAL_KEY must differ.")
    if 0 < len(settings.CASINO_METRICS_TOKEN) < 32:
        raise ImproperlyConfigured(
            f"CASINO_METRICS_TOKEN needs 32 characters or more. {_HOW_TO_MAKE_ONE}"
        )


def _key(name: str, written: str) -> bytes:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", written):
        raise ImproperlyConfigured(f"{name} must be 64 hexadecimal digits. {_HOW_TO_MAKE_ONE}")
    return bytes.fromhex(written)
