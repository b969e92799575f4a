"""Verifying a bundle: signature, digests, chains, and then every file against the events."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import IO, cast

import orjson

from casino.audit.events.house import DayClosed
from casino.audit.hashing import CASINO_CHAIN, GENESIS, ChainWalk, Entry
from casino.audit.signing import is_signed_by
from casino.core.progress import Progress
from casino.verifier import layout
from casino.verifier.archive import Archive, Rows
from casino.verifier.carrying import Ends
from casino.verifier.casino_log import BEFORE_ROLL_CALLS, CasinoLog
from casino.verifier.checkpoints import Checkpoints
from casino.verifier.day import Day
from casino.verifier.faults import MALFORMED, Fault
from casino.verifier.layout import Row
from casino.verifier.ledger import Ledger
from casino.verifier.markers import Markers
from casino.verifier.meters import Meters
from casino.verifier.rounds import RuleSetRow
from casino.verifier.stamps import Part, Stamps, StampTerms
from casino.verifier.summaries import check_summaries
from casino.verifier.table_day import TableDay
from games.rule_files import rules_from_document

_PROGRESS_EVERY = 2000


@dataclass
class Verification:
    """What checking one bundle came to."""

    faults: list[Fault] = field(default_factory=list)
    """The bundle is sound only if this is empty. Checking stops at a fault that it cannot pass."""
    manifest: Row = field(default_factory=dict)
    public_key: str | None = None
    checked: Counter[str] = field(default_factory=Counter)
    real_card_tables: list[str] = field(default_factory=list)
    meters: dict[str, int] = field(default_factory=dict)
    """Each jackpot's meter, as of its last entry in the bundle."""
    unsupported: list[str] = field(default_factory=list)
    """The checks that this bundle's log is too old to support, each in a few words."""
    parts: list[Part] | None = None
    """By when the outside timestamps fixed the events, if an authority was given."""
    ends: Ends | None = None
    """What the next and the previous day must fit, once all else holds."""


def verify(
    file: IO[bytes],
    public_keys: Collection[str],
    *,
    kept: Row | None = None,
    progress: Progress | None = None,
    stamp_terms: StampTerms | None = None,
    onlooker: Callable[[Entry, str], None] | None = None,
) -> Verification:
    """Verify one bundle. Faults are returned in the result, not raised.

    `kept` is a checkpoint that was stored out of the casino's reach. `onlooker` is shown each event
    with its digest, once it has been checked.
    """
    found = Verification()
    try:
        _Verifier(Archive(file), public_keys, found, progress, onlooker).run(kept, stamp_terms)
    except Fault as fault:
        found.faults.append(fault)
    return found


def read_manifest(archive: Archive, public_keys: Collection[str]) -> Row:
    """Check the manifest's signature, and only then parse it."""
    content = archive.read_small(layout.MANIFEST)
    signature = archive.read_small(layout.SIGNATURE).decode("latin-1").strip()
    signers = [key for key in public_keys if is_signed_by(key, content, signature)]
    if not signers:
        detail = "No key given made this signature: the key is wrong or the manifest altered."
        raise Fault(layout.MANIFEST, detail)
    manifest: Row = orjson.loads(content)
    if manifest["format"] not in (layout.FORMAT, layout.FORMAT_2):
        detail = f"This verifier reads {layout.FORMAT} and {layout.FORMAT_2} only."
        raise Fault(layout.MANIFEST, detail)
    if manifest["public_key"] not in signers:
        raise Fault(layout.MANIFEST, "It names another key than the one that signed it.")
    return manifest


class _Verifier:
    def __init__(
        self,
        archive: Archive,
        public_keys: Collection[str],
        found: Verification,
        progress: Progress | None,
        onlooker: Callable[[Entry, str], None] | None,
    ) -> None:
        self._archive, self._public_keys = archive, public_keys
        self._found, self._progress, self._onlooker = found, progress, onlooker
        self._reading = Rows(layout.MANIFEST, iter(()))
        self._about: Row | None = None
        """With `_reading`, the place to name if a row has the wrong shape."""
        self._days: dict[str, range] = {}
        """The numbers of the day's own events, by chain."""
        self._closing: Entry | None = None

    def run(self, kept: Row | None, stamp_terms: StampTerms | None) -> None:
        try:
            self._manifest = self._found.manifest = read_manifest(self._archive, self._public_keys)
            self._found.public_key = self._manifest["public_key"]
            self._stamps = stamp_terms and Stamps(self._manifest, stamp_terms)
            self._check_digests()
            self._check_contents(kept)
        except MALFORMED as error:
            detail = f"A field is missing or malformed ({error!r:.120})."
            raise self._reading.fault(detail, self._about) from None

    def _open(self, name: str) -> Rows:
        self._reading, self._about = self._archive.rows(name), None
        return self._reading

    def _check_digests(self) -> None:
        """Note each file that differs from its digest. It is still read, to find the change."""
        for name in layout.DATA_FILES:
            signed = self._manifest["files"][name]
            if self._archive.size_of(name) > 2 * signed["bytes"] + layout.MAX_LINE_BYTES:
                raise Fault(name, "It is far larger than the signed manifest says.")
            if self._archive.measure(name) != signed:
                self._found.faults.append(Fault(name, "It does not match its signed digest."))

    def _check_contents(self, kept: Row | None) -> None:
        manifest, checked = self._manifest, self._found.checked
        stretches = dict(sorted(manifest["chains"].items()))
        self._checkpoints = Checkpoints(stretches, kept, self._stamps)
        self._checkpoints.read(self._open(layout.CHECKPOINTS), self._public_keys)
        rule_sets = self._read_rule_sets()
        opening = self._read_opening_balances()
        casino = CasinoLog(manifest["gaming_day"])
        casino.read_ahead(self._archive.rows_with(layout.EVENTS, CASINO_CHAIN))
        day = Day(
            manifest["gaming_day"],
            rule_sets,
            self._archive.rows(layout.ROUNDS),
            self._archive.rows(layout.WAGERS),
            {(row["table"], row["round"]) for row in self._open(layout.ADJUSTMENTS)},
            manifest["format"] != layout.FORMAT,
            self._found.faults,
            Markers(manifest["gaming_day"]),
            Meters(manifest["gaming_day"]),
            checked,
            casino,
        )
        transfers, events = self._archive.rows(layout.TRANSFERS), self._open(layout.EVENTS)
        tables = []
        for name, stretch in stretches.items():
            entries = self._walk(events, name, stretch)
            if name == CASINO_CHAIN:
                self._find_closing(entries)
                continue
            ledger = Ledger(name, opening[name], transfers)
            tables.append(table := TableDay(day, ledger, from_the_start=stretch["first"] == 1))
            for entry in entries:
                table.follow(entry)
            table.finish()
            if table.kind == "live" and table.takings.sums:
                self._found.real_card_tables.append(name)
        day.markers.finish()
        day.meters.finish({name: stretch["first"] for name, stretch in stretches.items()})
        self._found.meters = day.meters.shown()
        checked.update(markers=len(day.markers.of_day), hits=len(day.meters.hits))
        checked["hand_pays"] = sum(len(table.awards.of_day) for table in tables)
        for rows in (events, day.rounds, day.wagers, transfers):
            rows.expect_end()
        if unused := rule_sets.keys() - day.rule_sets_used:
            raise Fault(layout.RULE_SETS, f"No round of the day uses rule set {min(unused)}.")
        check_summaries(self._open, manifest, tables, rule_sets, self._closing, checked)
        casino.finish(stretches, self._open(layout.FINDINGS))
        day.moves.finish(casino)
        self._found.unsupported += [] if casino.is_complete else BEFORE_ROLL_CALLS
        checked.update(clock_steps=casino.times.steps_back, unknown_events=casino.unknown_events)
        if self._closing:
            self._checkpoints.require_one_at_the_end()
        checked.update(chains=len(stretches), checkpoints=self._checkpoints.count)
        checked["events_of_day"] = sum(map(len, self._days.values()))
        if self._stamps:
            self._found.parts, checked["stamps"] = self._stamps.parts, self._stamps.count
            self._found.faults += self._stamps.faults()
        self._found.ends = Ends.of(day, tables, self._checkpoints.digests)
        if kept:
            fixed = self._checkpoints.fixed_lengths(self._closing and self._closing["number"])
            checked["events_fixed"] = sum(
                len(range(numbers.start, min(numbers.stop, fixed.get(name, 0) + 1)))
                for name, numbers in self._days.items()
            )

    def _read_rule_sets(self) -> dict[str, RuleSetRow]:
        rule_sets = {}
        for row in (rows := self._open(layout.RULE_SETS)):
            rules = rules_from_document(row["document"])
            if rules.content_hash != row["hash"] or row["hash"] in rule_sets:
                raise rows.fault("The rule set does not match its hash, or is listed twice.")
            if self._manifest["format"] == layout.FORMAT and not layout.fits_first_format(rules):
                raise rows.fault(f"The rule set needs {layout.FORMAT_2}.")
            rule_sets[row["hash"]] = RuleSetRow(rules, row["edges"])
        return rule_sets

    def _read_opening_balances(self) -> dict[str, dict[str, int]]:
        opening: dict[str, dict[str, int]] = defaultdict(dict)
        for row in self._open(layout.BALANCES):
            if row["opening"]:
                opening[row["table"]][row["account"]] = row["opening"]
        for table, accounts in opening.items():
            if sum(accounts.values()) or {"escrow", "drop"} & accounts.keys():
                raise Fault(
                    layout.BALANCES,
                    "The opening balances do not sum to zero, or hold stakes or cash.",
                    {"table": table},
                )
        return opening

    def _walk(self, events: Rows, name: str, stretch: Row) -> Iterator[Entry]:
        """The stretch's events, each once its link is checked."""
        first, gaming_day = stretch["first"], self._manifest["gaming_day"]
        walk, last_day = ChainWalk(first - 1, GENESIS), ""
        for number in range(first, stretch["last"] + 1):
            self._about = row = events.take({"chain": name})
            digest, entry = row.pop("digest"), cast(Entry, row)
            if number == first and first > 1:
                walk.head = entry["previous"]
                if entry["gaming_day"] >= gaming_day:
                    raise events.fault("The log does not begin before the day does.", row)
            if entry["chain"] != name:
                raise events.fault(f"Event {number} is missing.", {"chain": name})
            if fault := walk.fault_in(entry, digest):
                raise events.fault(fault, row)
            if entry["gaming_day"] < last_day:
                raise events.fault(f"Event {number} goes back to an earlier day.", row)
            last_day = entry["gaming_day"]
            if last_day == gaming_day:
                self._days[name] = range(self._days.get(name, [number])[0], number + 1)
            yield entry
            if signer := self._checkpoints.broken_by(name, number, digest):
                detail = f"The log up to event {number} is not the one that {signer} signed."
                raise events.fault(detail, {"chain": name})
            if self._stamps:
                self._stamps.follow(entry)
            if self._onlooker:
                self._onlooker(entry, digest)
            self._found.checked["events"] += 1
            if self._progress and events.line % _PROGRESS_EVERY == 0:
                self._progress(events.line, self._manifest["files"][layout.EVENTS]["rows"])
        if walk.head != stretch["head"]:
            raise events.fault("The log does not end at the manifest's head.", {"chain": name})

    def _find_closing(self, entries: Iterator[Entry]) -> None:
        """Find the first close of this day or a later one, which also closes empty days."""
        for entry in entries:
            closes = entry["kind"] == DayClosed.kind
            if closes and entry["data"]["day"] >= self._manifest["gaming_day"]:
                self._closing = self._closing or entry
