"""Checking an RFC 3161 timestamp against its authority's certificate. Free of Django."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from cryptography import x509
from rfc3161_client import (
    TimeStampResponse,
    VerificationError,
    VerifierBuilder,
    decode_timestamp_response,
)

from games.refusals import Invalid

MAX_REPLY_BYTES = 32 * 2**10
_MAX_CERTIFICATE_BYTES = 2**20
_CERTIFICATES_TAG = 0xA0


class BadStamp(Exception):
    """Its text finishes the sentence "The stamp ..."."""


class Authority:
    """The certificates that are trusted to tell the time."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._trusted = [each for file in files for each in _read_certificates(file)]
        if not any(each.subject == each.issuer for each in self._trusted):
            raise Invalid(
                "no_root_certificate",
                "Give the timestamp authority's root certificate too. This one was issued by "
                f"{self._trusted[-1].issuer.rfc4514_string()}.",
            )

    def time_of(self, reply: bytes, digest: str, *, nonce: int | None = None) -> datetime:
        """Verify a reply, and return when the authority saw this SHA-256 digest.

        The authority's certificate need only have been valid at that time.
        """
        response = _decode(reply)
        try:
            if response.status:
                raise BadStamp(f"was refused by the authority, with status {response.status}.")
            told = response.tst_info
            if told.message_imprint.message.hex() != digest:
                raise BadStamp("is of another digest.")
            if nonce is not None and told.nonce != nonce:
                raise BadStamp("answers another request: its nonce is wrong.")
            VerifierBuilder(roots=self._trusted).build().verify(response, bytes.fromhex(digest))
        except (VerificationError, ValueError, x509.InvalidVersion):
            raise BadStamp(
                "is not signed under the authority's certificate, or that was not valid then."
            ) from None
        return told.gen_time


def _read_certificates(file: Path) -> list[x509.Certificate]:
    with file.open("rb") as stream:
        content = stream.read(_MAX_CERTIFICATE_BYTES)
    try:
        if b"-----BEGIN" in content:
            return x509.load_pem_x509_certificates(content)
        return [x509.load_der_x509_certificate(content)]
    except (ValueError, x509.InvalidVersion):
        raise Invalid("not_a_certificate", f"{file} holds no certificate in PEM or DER.") from None


def _decode(reply: bytes) -> TimeStampResponse:
    try:
        return decode_timestamp_response(_with_certificates_sorted(reply))
    except (ValueError, IndexError):
        raise BadStamp("is not an RFC 3161 reply.") from None


def _with_certificates_sorted(reply: bytes) -> bytes:
    """The reply with its certificates in DER's order, the only one that the library reads.

    OpenSSL sends the leaf first. The signature does not cover the certificates' order.
    """
    [(_, response)] = der_values(reply)
    for _, token in list(der_values(response))[1:]:
        _, (_, content) = der_values(token)
        [(_, signed_data)] = der_values(content)
        for header, body in der_values(signed_data):
            if header[0] == _CERTIFICATES_TAG:
                return reply.replace(body, b"".join(sorted(map(b"".join, der_values(body)))), 1)
    return reply


def der_values(der: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The header and the body of each value in a row of them."""
    while der:
        is_long = der[1] > 0x7F
        start = 2 + (der[1] & 0x7F if is_long else 0)
        end = start + (int.from_bytes(der[2:start]) if is_long else der[1])
        yield der[:start], der[start:end]
        der = der[end:]
