"""Encryption at rest for secrets: seeds, entered cards, stored answers and identity records."""

import secrets
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from casino.core import keys
from games.refusals import Conflict

_NONCE_BYTES = 12


class SealBroken(Conflict):
    """A sealed value will not open: its key is gone, it was altered, or its owner is wrong."""


def seal(secret: bytes, *, owner: str) -> bytes:
    """Encrypt a secret, bound to the record `owner` so that it cannot be moved to another."""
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
