"""Reading a set-up file and the files that it names. Nothing here asks the database."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from pydantic import TypeAdapter, ValidationError

from casino.core.spreadsheets.reading import MAX_BYTES
from casino.ops.commissioning import shapes
from casino.ops.commissioning.checking import TOP_KEYS, Terms, check_entry, without_repeats, worded
from casino.ops.commissioning.entries import Entry, Place
from casino.ops.commissioning.faults import Fault, Faulty
from casino.ops.commissioning.staff_sheets import read_staff
from casino.ops.commissioning.toml_lines import KeyPath, key_lines
from games.decoding import NotText, as_typed, decode
from games.documents import quoted, suggestion
from games.game import Rules
from games.refusals import Refusal
from games.rule_fields import plain_word
from games.rule_files import parse_rules

EXAMPLE = Path(__file__).with_name("example.toml")
MAX_FILE_BYTES = 1_000_000

_WITH_MONEY = {"house", "limits", "jackpots", "tables"}
_PIT, _FILE_NAME = TypeAdapter(shapes.Label), TypeAdapter(shapes.FileName)


@dataclass
class SetupFile:
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    currency: str | None = None
    house: Entry[shapes.HouseTerms] | None = None
    pits: list[str] = field(default_factory=list)
    limits: dict[str, Entry[dict[str, int]]] = field(default_factory=dict)
    rule_sets: list[Entry[Rules]] = field(default_factory=list)
    games: list[Entry[shapes.GameTerms]] = field(default_factory=list)
    jackpots: list[Entry[shapes.JackpotTerms]] = field(default_factory=list)
    tables: list[Entry[shapes.TableTerms]] = field(default_factory=list)
    terminals: list[Entry[shapes.TerminalTerms]] = field(default_factory=list)
    staff: list[Entry[shapes.PersonTerms]] = field(default_factory=list)
    chart: list[Entry[shapes.ChartTerms]] = field(default_factory=list)


def read_setup(name: str, source: IO[bytes], folder: Path) -> SetupFile:
    """Read a set-up file, and the files that it names from `folder`.

    Faults are collected in the result. Only a file that is empty, too large or not TOML raises.
    """
    return _Reader(name, source.read(MAX_FILE_BYTES + 1), folder).read()


class _Reader:
    def __init__(self, name: str, content: bytes, folder: Path) -> None:
        text = _text(name, content)
        self.document = _parsed(name, text)
        self.top, self.folder, self.file = Place(name, key_lines(text)), folder, SetupFile()
        self.faults = self.file.faults

    def read(self) -> SetupFile:
        file = self.file
        for key in self.document.keys() - TOP_KEYS:
            detail = f"There is no key {quoted(key)}. {suggestion(key, TOP_KEYS)}"
            self.faults.append(self.top.at(key).fault(detail))
        self._check_currency()
        file.house = self._house()
        file.pits = [name for name, _ in self._texts("pits", _PIT)]
        file.limits = {entry.key: entry for entry in self._limits()}
        file.rule_sets = without_repeats(self._rule_sets(), self.faults)
        file.games = self._section("games", shapes.GameTerms)
        file.jackpots = self._section("jackpots", shapes.JackpotTerms)
        file.tables = self._section("tables", shapes.TableTerms)
        file.terminals = self._section("terminals", shapes.TerminalTerms)
        file.chart = self._section("chart", shapes.ChartTerms)
        inline = self._section("staff", shapes.PersonTerms)
        file.staff = without_repeats([*inline, *self._staff_file()], self.faults)
        return file

    def _check_currency(self) -> None:
        ours, written = settings.CASINO_CURRENCY, self.document.get("currency")
        if isinstance(written, str) and re.fullmatch("[A-Za-z]{3}", written):
            self.file.currency = written.upper()
        if written is None:
            if has_money := sorted(self.document.keys() & _WITH_MONEY):
                detail = f'Say what the amounts are in: put currency = "{ours}" at the top.'
                self.faults.append(self.top.at(has_money[0]).fault(detail))
        elif str(written).upper() != ours.upper():
            self.faults.append(
                self.top.at("currency").fault(
                    f"The file is in {quoted(written)}, but the casino keeps its books in {ours}. "
                    "CASINO_CURRENCY sets that."
                )
            )

    def _house(self) -> Entry[shapes.HouseTerms] | None:
        written, place = self.document.get("house"), self.top.at("house")
        if isinstance(written, dict):
            return check_entry(shapes.HouseTerms, written, place, self.faults)
        if written is not None:
            self.faults.append(place.fault("Write [house] above its keys, with one bracket."))
        return None

    def _items(self, key: str, like: str) -> Iterator[tuple[Any, Place]]:
        written = self.document.get(key, [])
        if isinstance(written, list):
            yield from ((item, self.top.at(key, at)) for at, item in enumerate(written))
        else:
            self.faults.append(self.top.at(key).fault(f"{key} must be a list. Write {like}."))

    def _section(self, key: str, shape: type[Terms]) -> list[Entry[Terms]]:
        entries = []
        for written, place in self._items(key, f"[[{key}]] above each one, with two brackets"):
            if isinstance(written, dict):
                entries.append(check_entry(shape, written, place, self.faults))
            else:
                like = f'{{ {shape.known_by[0]} = "...", ... }}'
                self.faults.append(place.fault(f"Each of the {key} must be like {like}."))
        return without_repeats(entries, self.faults)

    def _texts(self, key: str, kind: TypeAdapter[str]) -> Iterator[tuple[str, Place]]:
        for written, place in self._items(key, f'{key} = ["...", "..."]'):
            if found := self._text(f"Each of the {key}", kind, written, place):
                yield found, place

    def _text(self, what: str, kind: TypeAdapter[str], written: object, place: Place) -> str | None:
        try:
            return kind.validate_python(written)
        except ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Value error, ")
            self.faults.append(place.fault(f"{what} {cause}."))
            return None

    def _limits(self) -> Iterator[Entry[dict[str, int]]]:
        sets = self.document.get("limits", {})
        if not isinstance(sets, dict) or not all(isinstance(each, dict) for each in sets.values()):
            detail = "Put each set of limits under a heading of its own, like [limits.low]."
            self.faults.append(self.top.at("limits").fault(detail))
            return
        for name, written in sets.items():
            place = self.top.at("limits", name)
            try:
                yield Entry("limits", name, place, {}, shapes.LIMITS.validate_python(written))
            except ValidationError as error:
                faulty: Entry[dict[str, int]] = Entry("limits", name, place, {}, None)
                self.faults += worded(faulty, error, [])
                yield faulty

    def _rule_sets(self) -> Iterator[Entry[Rules]]:
        for name, place in self._texts("rule_sets", _FILE_NAME):
            content, rules = self._content(name, place), None
            try:
                rules = None if content is None else parse_rules(content)
            except Refusal as refusal:
                self.faults.append(_in_rule_file(self._shown(name), content or b"", refusal))
            yield Entry("rule set", rules.name if rules else "", place, {}, rules)

    def _staff_file(self) -> list[Entry[shapes.PersonTerms]]:
        name, encoding = (
            self._text(key, _FILE_NAME, self.document[key], self.top.at(key))
            if key in self.document
            else None
            for key in ("staff_file", "staff_file_encoding")
        )
        content = self._content(name, self.top.at("staff_file")) if name else None
        if name is None or content is None:
            return []
        return read_staff(self._shown(name), content, encoding, self.faults, self.file.notes)

    def _content(self, name: str, place: Place) -> bytes | None:
        try:
            with (self.folder / name).open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError as error:
            self.faults.append(
                place.fault(f"{self._shown(name)} cannot be read: {error.strerror}.")
            )
            return None

    def _shown(self, name: str) -> str:
        return str(self.folder / name)


def _text(name: str, content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise Faulty([Fault(name, 0, "The file is larger than 1 MB.")])
    try:
        return as_typed(decode(content).text) if content else ""
    except NotText:
        detail = "This is not a text file. A spreadsheet of staff is named by staff_file in one."
        raise Faulty([Fault(name, 0, detail)]) from None


def _parsed(name: str, text: str) -> dict[str, Any]:
    try:
        document = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        lines = text.rstrip("\n").split("\n")
        cause, _, where = str(error)[:200].partition(" (at ")
        found = re.match(r"line (\d+)", where)
        line = min(int(found[1]), len(lines)) if found else len(lines)
        if re.match("Cannot (overwrite|declare)|Duplicate", cause):
            cause = "A key or a heading is there twice"
        detail = f"This is not TOML. {cause}. The line reads {quoted(lines[line - 1].strip())}."
        raise Faulty([Fault(name, line, detail)]) from None
    if not document:
        raise Faulty([Fault(name, 0, "It sets nothing up. `casino setup --example` prints one.")])
    return document


def _in_rule_file(name: str, content: bytes, refusal: Refusal) -> Fault:
    """Place a rule set's refusal at its field's line, or at the line that could not be parsed."""
    if refusal.field is None:
        found = re.search(r"line (\d+)", refusal.detail)
        return Fault(name, int(found[1]) if found else 0, refusal.detail)
    text = as_typed(decode(content).text)
    spelt = {} if text.lstrip().startswith("{") else key_lines(text)
    lines: dict[KeyPath, int] = {tuple(map(plain_word, path)): at for path, at in spelt.items()}
    return Place(name, lines).at(*refusal.field.split(".")).fault(refusal.detail)
