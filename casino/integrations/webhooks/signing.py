"""A webhook's secret: made here, shown once, and kept sealed."""

import base64
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from casino.audit.sealing import SealBroken, opens, seal, unseal
from casino.integrations.models import Webhook

OVERLAP = timedelta(days=1)
"""A secret that is replaced goes on signing beside the new one for this long."""

_PREFIX = "whsec_"
_SECRET_BYTES = 32


def renew_secret(webhook: Webhook, now: datetime) -> str:
    """Give a webhook a new secret, and return it. It must have its id; the caller saves it."""
    key = secrets.token_bytes(_SECRET_BYTES)
    webhook.sealed_before = webhook.sealed or None
    webhook.sealed, webhook.sealed_at = seal(key, owner=_owner(webhook)), now
    return _PREFIX + base64.b64encode(key).decode()


def signing_keys(webhook: Webhook, now: datetime) -> list[bytes]:
    """The current secret, and the previous one during `OVERLAP`. Empty if the seal key is lost."""
    keys = []
    with suppress(SealBroken):
        keys.append(unseal(webhook.sealed, owner=_owner(webhook)))
        if webhook.sealed_before and now < webhook.sealed_at + OVERLAP:
            keys.append(unseal(webhook.sealed_before, owner=_owner(webhook)))
    return keys


def unopened() -> Iterator[tuple[str, datetime]]:
    """The name and time of each secret that no seal key opens, for the start-up check."""
    for webhook in Webhook.objects.order_by("pk"):
        if not opens(webhook.sealed, owner=_owner(webhook)):
            yield _owner(webhook), webhook.sealed_at


def _owner(webhook: Webhook) -> str:
    return f"the secret of webhook {webhook.pk}"
