"""`Idempotency-Key`: a request sent twice acts once. The answer commits with the action."""

import re
import zlib
from collections.abc import Callable

from django.utils.crypto import salted_hmac

from accounting import locks, prepared
from casino.api.calls import Call
from casino.audit.sealing import SealBroken, seal, unseal
from casino.core.refusals import Malformed
from casino.staff.models import StoredAnswer
from games.refusals import Conflict, Invalid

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
    """Return the stored answer for this key, or else act and store the answer.

    Call it inside the action's transaction. A refusal stores nothing, so it may be tried again.
    """
    record = StoredAnswer(username=call.member.username, key=key, stored_at=call.now)
    owner = record.owner
    # Keyed, because a body may hold a co-signer's password.
    asked = f"{call.request.method} {call.request.get_full_path()} ".encode() + request
    fingerprint = salted_hmac(HEADER, asked, algorithm="sha256").hexdigest()

    locks.take(locks.Lock.IDEMPOTENCY_KEY, zlib.crc32(owner.encode()) >> 1)
    for stored in _stored(username=record.username, key=key):
        if stored.fingerprint != fingerprint:
            raise Invalid(
                "idempotency_key_reused",
                f"This {HEADER} was used for another request. Send a new one.",
                HEADER,
            )
        # A primary that has crashed and come back shows commits that its standby never got. A
        # row's lock is a write, so this answer waits for the standby, as the first would have.
        StoredAnswer.objects.select_for_update().filter(pk=stored.pk).exists()
        try:
            return _unpack(unseal(stored.sealed, owner=owner))
        except SealBroken:
            detail = "This was done the first time, but its answer is lost. Do not send it again."
            raise Conflict("done_but_answer_lost", detail) from None
    answer = act()
    record.fingerprint, record.sealed = fingerprint, seal(_pack(answer), owner=owner)
    prepared.insert([record])
    return answer


def _pack(answer: bytes) -> bytes:
    """Compress an answer before it is sealed.

    PostgreSQL cannot compress what is sealed, and moves a row over 2 KB to a second table.
    """
    return zlib.compress(answer, level=1)


def _unpack(packed: bytes) -> bytes:
    """Decompress an answer, unless 1.0.0 stored it as plain JSON."""
    return packed if packed.startswith(b"{") else zlib.decompress(packed)
