"""Ed25519 signatures, and the checkpoints that carry them. Free of Django."""

import hashlib
from collections.abc import Mapping
from typing import Any, TypedDict

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from casino.audit.hashing import canonical_json

CHECKPOINT_FORMAT = "crazy4-checkpoint-v1"
SIGNED_FIELDS = ("format", "number", "previous", "at", "reason", "heads_digest", "public_key")
"""The heads are signed through their digest, so checkpoints can be checked without them."""


class Head(TypedDict):
    length: int
    head: str


def public_key_of(private_key: bytes) -> str:
    return Ed25519PrivateKey.from_private_bytes(private_key).public_key().public_bytes_raw().hex()


def sign(private_key: bytes, message: bytes) -> str:
    return Ed25519PrivateKey.from_private_bytes(private_key).sign(message).hex()


def is_signed_by(public_key: str, message: bytes, signature: str) -> bool:
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key))
        key.verify(bytes.fromhex(signature), message)
    except (InvalidSignature, ValueError):
        return False
    return True


def signed_part(checkpoint: Mapping[str, Any]) -> bytes:
    return canonical_json({name: checkpoint[name] for name in SIGNED_FIELDS})


def checkpoint_digest(checkpoint: Mapping[str, Any]) -> str:
    return hashlib.sha256(signed_part(checkpoint)).hexdigest()


def heads_digest(heads: Mapping[str, Head]) -> str:
    return hashlib.sha256(canonical_json(heads)).hexdigest()
