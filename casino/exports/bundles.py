"""Writing a gaming day's signed bundle from one snapshot, in flat memory."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import orjson
from django.conf import settings
from django.db.models import Q

from accounting.master_game import shifts_in
from accounting.models import Transfer, WinTotal
from accounting.periods import Period
from casino.audit import checkpoints, signing
from casino.audit.actors import Actor
from casino.audit.checkpoints import last_day_of_paperwork
from casino.audit.clock import require_begun
from casino.audit.events import KINDS
from casino.audit.events.house import BundleExported, DayClosed
from casino.audit.hashing import CASINO_CHAIN, timestamp
from casino.audit.log import record_for_casino
from casino.audit.models import Checkpoint, Event
from casino.core import keys
from casino.core.progress import Progress
from casino.core.refusals import TooLarge
from casino.core.snapshots import snapshot
from casino.exports import book_rows, play_rows, stamp_rows
from casino.exports.stretches import Cut
from casino.rule_sets.catalogue import rules_by_hash
from casino.tables.models import Round
from casino.verifier import layout
from casino.verifier.layout import Row

_ROWS_A_WRITE = 2000
_LINE = orjson.OPT_SORT_KEYS | orjson.OPT_APPEND_NEWLINE


class Bundle(NamedTuple):
    manifest: Row
    manifest_sha256: str
    size: int


def require_exportable(gaming_day: date, since: int | None, now: datetime) -> Checkpoint | None:
    require_begun(gaming_day, now)
    return None if since is None else checkpoints.find_checkpoint(since, "since")


def export(
    gaming_day: date,
    path: Path,
    *,
    since: int | None = None,
    by: Actor,
    clock: Callable[[], datetime],
    progress: Progress | None = None,
) -> Bundle:
    """Write a day's bundle. The file appears whole, and only once the export is logged."""
    checkpoint = require_exportable(gaming_day, since, clock())
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            with snapshot(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                manifest = _Writer(archive, gaming_day, checkpoint, progress).write(by, clock())
                content = orjson.dumps(manifest, option=_LINE | orjson.OPT_INDENT_2)
                archive.writestr(layout.MANIFEST, content)
                archive.writestr(layout.SIGNATURE, signing.sign(keys.signing_key(), content) + "\n")
            file.flush()
            os.fsync(file.fileno())
        bundle = Bundle(manifest, hashlib.sha256(content).hexdigest(), draft.stat().st_size)
        _require_within_limits(bundle)
        record_for_casino(
            BundleExported(
                day=gaming_day.isoformat(),
                status=manifest["status"],
                since=since,
                manifest_sha256=bundle.manifest_sha256,
            ),
            by=by,
            now=clock(),
        )
        draft.replace(path)
    return bundle


def closing_record(gaming_day: date) -> dict[str, Any]:
    """The findings and digests for `day_closed`, which fix files that no other event covers."""
    findings = book_rows.standing_findings(gaming_day)
    files = _sealed_at_close(gaming_day, findings)
    digests = {name: _write_rows(rows, lambda _: None)["sha256"] for name, rows in files.items()}
    return {"findings": findings, "digests": digests}


def _format_for(gaming_day: date) -> str:
    """The first format wherever it will do, so that verifiers written for it still serve."""
    later_kinds = [kind for kind, declared in KINDS.items() if declared.bundle_format > 1]
    rules = (rules_by_hash(each.pk) for each in book_rows.rule_sets_of(gaming_day))
    # An amendment that is logged later can still post to this day, or to its opening balances.
    reaches_back = Q(gaming_day__gt=gaming_day, data__from_day__lte=gaming_day.isoformat())
    is_newer = Event.objects.filter(
        Q(gaming_day=gaming_day) | reaches_back,
        gaming_day__lte=last_day_of_paperwork(gaming_day),
        kind__in=later_kinds,
    ).exists()
    return (
        layout.FORMAT_2
        if is_newer or not all(map(layout.fits_first_format, rules))
        else layout.FORMAT
    )


def _sealed_at_close(gaming_day: date, findings: list[int]) -> dict[str, Iterable[Row]]:
    return {
        layout.RULE_SETS: book_rows.rule_set_rows(gaming_day),
        layout.BALANCES: book_rows.balance_rows(gaming_day),
        layout.FINDINGS: book_rows.finding_rows(findings),
    }


def _write_rows(rows: Iterable[Row], write: Callable[[bytes], object]) -> Row:
    """Return the file's entry in the manifest."""
    digest, size, count, remaining = hashlib.sha256(), 0, 0, iter(rows)
    while lines := [orjson.dumps(row, option=_LINE) for row in islice(remaining, _ROWS_A_WRITE)]:
        chunk = b"".join(lines)
        digest.update(chunk)
        write(chunk)
        size, count = size + len(chunk), count + len(lines)
    return {"sha256": digest.hexdigest(), "bytes": size, "rows": count}


def _require_within_limits(bundle: Bundle) -> None:
    unpacked = sum(file["bytes"] for file in bundle.manifest["files"].values())
    if bundle.size > layout.MAX_ZIP_BYTES or unpacked > layout.MAX_UNPACKED_BYTES:
        raise TooLarge(
            "bundle_too_large",
            f"The bundle would be over {layout.MAX_ZIP_BYTES >> 30} GiB, or "
            f"{layout.MAX_UNPACKED_BYTES >> 30} GiB unpacked. Close the day, or use a checkpoint "
            "nearer to it.",
        )


class _Writer:
    def __init__(
        self, archive: ZipFile, day: date, since: Checkpoint | None, progress: Progress | None
    ) -> None:
        self._archive, self._day, self._progress = archive, day, progress
        self._format = _format_for(day)
        self._cut = Cut(day, since)
        self._shifts = sorted(
            shifts_in(Period(day, day)), key=lambda shift: (shift.tray.code, shift.number)
        )
        closings = Event.objects.filter(
            chain=CASINO_CHAIN,
            gaming_day__gt=day,
            kind=DayClosed.kind,
            data__day__gte=day.isoformat(),
        )
        self._closing = closings.order_by("number").first()
        self._rows_done, self._rows_in_all = 0, self._count_rows()
        self._wagered = self._win = self._transferred = 0

    def write(self, by: Actor, now: datetime) -> Row:
        """Write the data files, and return the manifest."""
        sources = self._sources()
        files = {name: self._write_file(name, sources[name]) for name in layout.DATA_FILES}
        return {
            "format": self._format,
            "gaming_day": self._day.isoformat(),
            "status": layout.CLOSED if self._closing else layout.PROVISIONAL,
            "created_at": timestamp(now),
            "created_by": by.username,
            "currency": settings.CASINO_CURRENCY,
            "public_key": checkpoints.public_key(),
            "chains": self._cut.stretches,
            "files": files,
            "totals": {
                "rounds": files[layout.ROUNDS]["rows"],
                "wagers": files[layout.WAGERS]["rows"],
                "wagered": self._wagered,
                "win": self._win,
                "transfers": files[layout.TRANSFERS]["rows"],
                "transferred": self._transferred,
            },
            **stamp_rows.manifest_field(self._cut.stamps()),
        }

    def _sources(self) -> dict[str, Iterable[Row]]:
        day, shifts = self._day, self._shifts
        return {
            layout.CHECKPOINTS: self._cut.checkpoint_rows(),
            layout.EVENTS: play_rows.event_rows(self._cut.stretches),
            layout.ROUNDS: play_rows.round_rows(shifts),
            layout.WAGERS: self._wagers(),
            layout.TRANSFERS: self._transfers(),
            layout.ADJUSTMENTS: book_rows.adjustment_rows(day),
            layout.SLIPS: book_rows.slip_rows(day),
            layout.COUNTS: book_rows.count_rows(shifts),
            layout.MASTER_GAME: book_rows.master_game_rows(shifts),
            layout.HOUSE_WIN: book_rows.house_win_rows(day, by_game=self._format != layout.FORMAT),
            **_sealed_at_close(day, self._findings()),
        }

    def _findings(self) -> list[int]:
        """A closed day keeps the findings that it closed with."""
        if self._closing is None:
            return book_rows.standing_findings(self._day)
        logged = self._closing.data
        return list(logged["findings"]) if logged["day"] == self._day.isoformat() else []

    def _wagers(self) -> Iterator[Row]:
        for row in play_rows.wager_rows(self._shifts):
            self._wagered += row["stake"]
            self._win -= row["net"]
            yield row

    def _transfers(self) -> Iterator[Row]:
        for row in play_rows.transfer_rows(self._day):
            self._transferred += row["amount"]
            yield row

    def _write_file(self, name: str, rows: Iterable[Row]) -> Row:
        with self._archive.open(name, "w", force_zip64=True) as member:
            return _write_rows(rows, lambda chunk: self._write_chunk(member, chunk))

    def _write_chunk(self, member: IO[bytes], chunk: bytes) -> None:
        member.write(chunk)
        self._rows_done += chunk.count(b"\n")
        if self._progress:
            self._progress(self._rows_done, max(self._rows_done, self._rows_in_all))

    def _count_rows(self) -> int:
        """Count the rows of the large files, to report progress."""
        wagers = WinTotal.objects.filter(gaming_day=self._day).values_list("count", flat=True)
        return int(
            sum(each["last"] - each["first"] + 1 for each in self._cut.stretches.values())
            + Round.objects.filter(shift__in=self._shifts).count()
            + sum(wagers)
            + Transfer.objects.filter(gaming_day=self._day).count()
        )
