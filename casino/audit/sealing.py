"""Encryption at rest for secrets: seeds, entered cards, stored answers and identity records."""

import secrets
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from casino.core import keys
from games.refusals import Conflict

_NONCE_BYTES = 12


class SealBroken(Conflict):
    """No configured key opens it, or it was altered, or it belongs to another record."""


def seal(secret: bytes, *, owner: str) -> bytes:
    """`owner` names the record, so that a sealed value cannot be moved to another."""
    nonce = secrets.token_bytes(_NONCE_BYTES)
    return nonce + AESGCM(keys.seal_keys()[0]).encrypt(nonce, secret, owner.encode())


def unseal(sealed: bytes | memoryview, *, owner: str) -> bytes:
    nonce, ciphertext = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
    for key in keys.seal_keys():
        with suppress(InvalidTag, ValueError):
            return AESGCM(key).decrypt(nonce, ciphertext, owner.encode())
    raise SealBroken(
        "seal_broken", f"The cards of {owner} can no longer be read. Call the floor to void it."
    )


def opens(sealed: bytes | memoryview, *, owner: str) -> bool:
    try:
        unseal(sealed, owner=owner)
    except SealBroken:
        return False
    return True
