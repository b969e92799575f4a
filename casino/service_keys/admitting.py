"""Recognising a key's secret, and noting that it is in use."""

from collections.abc import Collection
from datetime import datetime, timedelta

from casino.service_keys.models import KeyStatus, Secret, ServiceKey

PREFIX = "svc."
"""Begins every secret. A person's token has no dot."""
USE_NOTED_EVERY = timedelta(minutes=1)


def admit(digests: Collection[str], now: datetime) -> list[Secret]:
    """Those of these secrets that work now, each with its key."""
    found = Secret.objects.filter(digest__in=digests).exclude(ends_at__lte=now)
    working = [
        secret
        for secret in found.select_related("key")
        if secret.key.status(now) is KeyStatus.ACTIVE
    ]
    for secret in working:
        if secret.last_used_at is None or abs(now - secret.last_used_at) >= USE_NOTED_EVERY:
            Secret.objects.filter(pk=secret.pk).update(last_used_at=now)
            ServiceKey.objects.filter(pk=secret.key_id).update(last_used_at=now)
    return working
