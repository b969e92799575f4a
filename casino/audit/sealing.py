"""Encryption at rest for what is still secret: seeds, entered cards and stored answers."""

import secrets
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from casino import keys

_NONCE_BYTES = 12


class SealBroken(Exception):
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
    raise SealBroken(f"CASINO_SEAL_KEY does not open the secret of {owner}.")
