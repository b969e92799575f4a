"""Reading a ZIP that nobody vouches for. Nothing is unpacked to disk or held whole."""

import hashlib
import os
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import orjson

from casino.verifier import layout
from casino.verifier.faults import Fault, difference
from casino.verifier.layout import Row

THE_ZIP = "The ZIP"

_MEMBERS = (layout.MANIFEST, layout.SIGNATURE, *layout.DATA_FILES)
_MAX_DIRECTORY_BYTES = 2**16
_CHUNK_BYTES = 2**20
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, struct.error)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise Fault(name, f"It is damaged or cut short ({error!s:.120}).") from None


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        _require_small_directory(file)
        with _reading(THE_ZIP):
            self._zip = ZipFile(file)
        self._require_bundle_members()
        self._require_within_limits()

    def size_of(self, name: str) -> int:
        return self._zip.getinfo(name).file_size

    def read_small(self, name: str) -> bytes:
        if self.size_of(name) > layout.MAX_LINE_BYTES:
            raise Fault(name, f"It is over the limit of {layout.MAX_LINE_BYTES:,} bytes.")
        with _reading(name), self._zip.open(name) as member:
            return member.read(layout.MAX_LINE_BYTES)

    def measure(self, name: str) -> Row:
        """The file's entry in the manifest, as it should be."""
        digest, size, rows = hashlib.sha256(), 0, 0
        with _reading(name), self._zip.open(name) as member:
            while chunk := member.read(_CHUNK_BYTES):
                digest.update(chunk)
                size, rows = size + len(chunk), rows + chunk.count(b"\n")
        return {"sha256": digest.hexdigest(), "bytes": size, "rows": rows}

    def rows(self, name: str) -> "Rows":
        return Rows(name, self._lines(name))

    def rows_with(self, name: str, word: str) -> "Rows":
        """Only the lines that hold the word, which is far quicker than reading them all."""
        return Rows(name, (line for line in self._lines(name) if word.encode() in line))

    def _lines(self, name: str) -> Iterator[bytes]:
        rest = b""
        with _reading(name), self._zip.open(name) as member:
            for chunk in iter(partial(member.read, _CHUNK_BYTES), b""):
                *lines, rest = (rest + chunk).split(b"\n")
                if max(map(len, (*lines, rest))) > layout.MAX_LINE_BYTES:
                    raise Fault(name, f"A line is over {layout.MAX_LINE_BYTES:,} bytes.")
                yield from lines
        if rest:
            yield rest

    def _require_bundle_members(self) -> None:
        names = self._zip.namelist()
        if layout.MANIFEST not in names:
            raise Fault(THE_ZIP, f"This is not an audit bundle: it has no {layout.MANIFEST}.")
        for name in names:
            if name not in _MEMBERS:
                raise Fault(THE_ZIP, f"{name!r:.80} is no part of a bundle.")
        for name in _MEMBERS:
            if names.count(name) != 1:
                raise Fault(name, "It is in the ZIP twice." if name in names else "It is missing.")

    def _require_within_limits(self) -> None:
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > layout.MAX_UNPACKED_BYTES:
            raise Fault(THE_ZIP, f"It unpacks to over {layout.MAX_UNPACKED_BYTES >> 30} GiB.")
        for member in members:
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Fault(member.filename, "It is neither stored nor deflated.")
            if member.file_size > _CHUNK_BYTES + layout.MAX_COMPRESSION * member.compress_size:
                detail = f"It unpacks to over {layout.MAX_COMPRESSION} times its size."
                raise Fault(member.filename, detail)


def _require_small_directory(file: IO[bytes]) -> None:
    """Refuse a huge ZIP or list of members, before `ZipFile` reads that list into memory."""
    size = file.seek(0, os.SEEK_END)
    if size > layout.MAX_ZIP_BYTES:
        raise Fault(THE_ZIP, f"It is over the limit of {layout.MAX_ZIP_BYTES >> 30} GiB.")
    file.seek(max(0, size - 2 * _MAX_DIRECTORY_BYTES))
    tail = file.read()
    end = tail.rfind(b"PK\x05\x06")
    if end < 0:
        raise Fault(THE_ZIP, "This is not a ZIP file, or it has been cut short.")
    end64 = tail.rfind(b"PK\x06\x06", max(0, end - 76), end)
    written = tail[end + 12 : end + 16] if end64 < 0 else tail[end64 + 40 : end64 + 48]
    if int.from_bytes(written, "little") > _MAX_DIRECTORY_BYTES:
        raise Fault(THE_ZIP, "It lists far more files than a bundle has.")


class Rows:
    """One JSON Lines file, read once from top to bottom."""

    def __init__(self, name: str, lines: Iterator[bytes]) -> None:
        self.name = name
        self.line = 0
        self._lines = lines
        self._put_back: Row | None = None

    def __iter__(self) -> Iterator[Row]:
        return iter(self.next, None)

    def next(self) -> Row | None:
        if self._put_back is not None:
            again, self._put_back = self._put_back, None
            return again
        text = next(self._lines, None)
        if text is None:
            return None
        self.line += 1
        try:
            row = orjson.loads(text)
        except ValueError:
            row = None
        if not isinstance(row, dict):
            raise self.fault("This is not a JSON object.")
        return row

    def peek(self) -> Row | None:
        self._put_back = self.next()
        return self._put_back

    def take(self, about: Row) -> Row:
        """The next row, which the events say must be there."""
        row = self.next()
        if row is None:
            raise self.fault("The file ends, but the events call for another row.", about)
        return row

    def expect(self, due: Row) -> None:
        self.compare(self.take(due), due)

    def compare(self, found: Row, due: Row) -> None:
        if found != due:
            raise self.fault(difference(found, due), due)

    def expect_all(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.expect(row)
        self.expect_end()

    def expect_end(self) -> None:
        if (row := self.next()) is not None:
            raise self.fault("No event stands behind this row.", row)

    def fault(self, detail: str, about: Row | None = None) -> Fault:
        return Fault(self.name, detail, about, line=self.line)
