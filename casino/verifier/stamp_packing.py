"""The outside timestamps in a manifest: JSON Lines, packed with xz, in base64.

They are there because the first format's verifiers allow no sixteenth file, and packed because
a manifest is limited to 1 MiB and each reply repeats the authority's certificates.
"""

import lzma
from base64 import b64decode, b64encode
from collections.abc import Mapping

import orjson

from casino.audit.stamp_reading import MAX_REPLY_BYTES
from casino.verifier import layout
from casino.verifier.faults import Fault

MAX_PACKED_BYTES = 768 * 2**10
MAX_STAMPS = 1000
_MAX_UNPACKED_BYTES = MAX_STAMPS * MAX_REPLY_BYTES * 3 // 2


def pack(replies: Mapping[int, bytes]) -> str:
    """`replies` are by their checkpoints' numbers."""
    lines = (
        orjson.dumps({"checkpoint": number, "reply": b64encode(reply).decode()}) + b"\n"
        for number, reply in sorted(replies.items())
    )
    return b64encode(lzma.compress(b"".join(lines), preset=2)).decode()


def unpack(packed: str) -> dict[int, bytes]:
    reader = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=128 * 2**20)
    try:
        lines = reader.decompress(b64decode(packed), _MAX_UNPACKED_BYTES).split(b"\n", MAX_STAMPS)
        rows = [orjson.loads(line) for line in lines[:-1] if len(line) < 2 * MAX_REPLY_BYTES]
        if reader.eof and not lines[-1] and len(rows) == len(lines) - 1:
            return {row["checkpoint"]: b64decode(row["reply"]) for row in rows}
    except (lzma.LZMAError, ValueError):
        pass
    raise Fault(layout.MANIFEST, "Its `stamps` are damaged, or over the limit.")
