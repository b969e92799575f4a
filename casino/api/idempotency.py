"""`Idempotency-Key`: a request sent twice acts once. The answer commits with the action."""

import re
import zlib
from collections.abc import Callable

from django.utils.crypto import salted_hmac

from accounting import locks, prepared
from casino.api.calls import Call
from casino.audit.sealing import seal, unseal
from casino.refusals import Malformed
from casino.staff.models import StoredAnswer
from games.refusals import Invalid

HEADER = "Idempotency-Key"
KEY_PATTERN = r"^[ -~]{1,255}$"

_stored = prepared.Records(
    StoredAnswer.objects.filter(
        username=prepared.argument("username"), key=prepared.argument("key")
    )
)


def read_key(call: Call, *, required: bool) -> str | None:
    key: str | None = call.request.META.get("HTTP_IDEMPOTENCY_KEY")
    if key is None and required:
        raise Malformed(
            "idempotency_key_required",
            f"Send an {HEADER} header (a new UUID, say), so that a retry cannot pay twice.",
            HEADER,
        )
    if key is not None and not re.fullmatch(KEY_PATTERN, key):
        raise Malformed(
            "invalid_idempotency_key",
            f"An {HEADER} is 1 to 255 printable ASCII characters.",
            HEADER,
        )
    return key


def once(call: Call, key: str, request: bytes, act: Callable[[], bytes]) -> bytes:
    """Run inside the action's transaction. A refusal stores nothing, so it may be tried again."""
    username = call.member.username
    owner = f"{username} {key}"
    # Keyed, because a body may hold a co-signer's password.
    asked = f"{call.request.method} {call.request.get_full_path()} ".encode() + request
    fingerprint = salted_hmac(HEADER, asked, algorithm="sha256").hexdigest()

    locks.take(locks.Lock.IDEMPOTENCY_KEY, zlib.crc32(owner.encode()) >> 1)
    for stored in _stored(username=username, key=key):
        if stored.fingerprint != fingerprint:
            raise Invalid(
                "idempotency_key_reused",
                f"This {HEADER} was used for another request. Send a new one.",
                HEADER,
            )
        return unseal(stored.sealed, owner=owner)
    answer = act()
    prepared.insert(
        [
            StoredAnswer(
                username=username,
                key=key,
                fingerprint=fingerprint,
                sealed=seal(answer, owner=owner),
                stored_at=call.now,
            )
        ]
    )
    return answer
