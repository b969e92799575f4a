"""Taking in a regulator's list of excluded people, whole or not at all."""

import hashlib
import re
from dataclasses import dataclass
from datetime import date, datetime

from django.db import transaction

from accounting import prepared
from casino.audit.actors import Actor
from casino.audit.events.players import ExclusionsImported
from casino.audit.log import record_for_casino
from casino.core.spreadsheets.cells import BadCell, Cells
from casino.core.spreadsheets.dates import read_dates
from casino.core.spreadsheets.reading import DateOrder, Holds, Row, Wanted, read_rows
from casino.players import exclusions, spelling
from casino.players.models import Exclusion

MAX_NAME_LENGTH = 120
BATCH_ROWS = 5_000
"""PostgreSQL ends a transaction that falls silent, as it would while a whole list was encoded."""

_HEADINGS = {
    "name": "full name, last name, surname, family name, player, player name, patron, patron name,"
    " person, excluded person, nachname, nom, apellidos, cognome, achternaam",
    "first name": "given name, given names, first names, forename, forenames, vorname, prenom",
    "middle name": "middle names, middle initial",
    "date of birth": "dob, birth date, born, birthday, geburtsdatum, date de naissance,"
    " fecha de nacimiento, data di nascita, geboortedatum",
    "card number": "card, card no, player card, players card, loyalty card, loyalty number",
    "kind": "type, exclusion type, type of exclusion, category",
    "starts on": "start, starts, start date, from, since, effective, effective date,"
    " effective from, excluded from, excluded on, exclusion date, date excluded, exclusion start,"
    " exclusion start date, date added, beginn",
    "ends on": "end, ends, end date, to, until, expires, expiry, expiry date, expiration,"
    " expiration date, excluded until, exclusion end, exclusion end date, ende",
}
_KINDS = {
    Exclusion.Kind.SELF_EXCLUDED: r"\b(self|voluntar)",
    Exclusion.Kind.BARRED: r"\b(bar|ban|involuntar|mandatory|trespass|evict)",
}
_NO_END = r"(for )?life( ?time)?|(indefinite|permanent)(ly)?|open( ended)?|never|none|null|n a|"


@dataclass(frozen=True)
class ListFile:
    entries: list[Exclusion]
    """One for each row, as it was read."""
    digest: str

    @staticmethod
    def read(
        content: bytes, *, kind: Exclusion.Kind, date_order: DateOrder | None, today: date
    ) -> "ListFile":
        entries = read_list(content, kind=kind, date_order=date_order, today=today)
        return ListFile(entries, hashlib.sha256(content).hexdigest())


@dataclass(frozen=True)
class Outcome:
    added: int
    already_lifted: int
    players: list[int]
    """The enrolled players whom the added entries match."""


@transaction.atomic
def take_in(file: ListFile, *, preview: bool = False, by: Actor, now: datetime) -> Outcome:
    """Add the rows that are new. A preview does the same, and then undoes it."""
    distinct = list({entry.fingerprint: entry for entry in file.entries}.values())
    added = already_lifted = 0
    players: set[int] = set()
    for start in range(0, len(distinct), BATCH_ROWS):
        ids, lifted = _add_new(distinct[start : start + BATCH_ROWS], by, now)
        added, already_lifted = added + len(ids), already_lifted + lifted
        players.update(*exclusions.players_meant_by(ids).values())
    if preview:
        transaction.set_rollback(True)
    elif added:
        record_for_casino(ExclusionsImported(added=added, file_hash=file.digest), by=by, now=now)
    return Outcome(added, already_lifted, sorted(players))


def _add_new(entries: list[Exclusion], by: Actor, now: datetime) -> tuple[list[int], int]:
    """The ids of those added, and how many of the others have been lifted."""
    listed = Exclusion.objects.filter(fingerprint__in=[entry.fingerprint for entry in entries])
    known = dict(listed.values_list("fingerprint", "lifted_by"))
    new = [entry for entry in entries if entry.fingerprint not in known]
    for entry in new:
        entry.added_by, entry.added_at = by.username, now
    # A row that an import beside this one has just added is left to it.
    prepared.insert(new, "ON CONFLICT DO NOTHING")
    added = listed.filter(added_by=by.username, added_at=now).values_list("fingerprint", "pk")
    ids = [pk for fingerprint, pk in added if fingerprint not in known]
    return ids, sum(map(bool, known.values()))


def read_list(
    content: bytes, *, kind: Exclusion.Kind, date_order: DateOrder | None, today: date
) -> list[Exclusion]:
    """`kind` is for rows that state none. Needs no database."""
    latest_years = {"date of birth": today.year, "starts on": today.year + 1}
    wanted = [
        Wanted(
            name,
            Holds.DATE if name in latest_years else Holds.TEXT,
            tuple(aliases.split(", ")),
            required=name == "name",
            latest_year=latest_years.get(name),
        )
        for name, aliases in _HEADINGS.items()
    ]
    rows = read_rows(content, wanted, date_order=date_order)
    last_days = _last_days(rows, date_order, today)
    return [_entry(row, kind, last_days.get(row.number), today) for row in rows]


def _last_days(rows: list[Row], order: DateOrder | None, today: date) -> dict[int, date]:
    """This column is read as text first, because lists write "Lifetime" in it."""
    cells: Cells = {
        row.number: row["ends on"]
        for row in rows
        if not re.fullmatch(_NO_END, " ".join(spelling.words(row["ends on"] or "")))
    }
    try:
        return read_dates(cells, order=order, latest_year=today.year + 79)
    except BadCell as fault:
        row = next(row for row in rows if row.number == fault.row)
        raise row.refusal(fault.code, f"the end date {fault}") from None


def _entry(row: Row, kind: Exclusion.Kind, ends_on: date | None, today: date) -> Exclusion:
    entry = Exclusion(
        name=" ".join(filter(None, (row["first name"], row["middle name"], row["name"]))),
        date_of_birth=row["date of birth"],
        card_number=_card_number(row["card number"]),
        kind=_kind(row) or kind,
        starts_on=row["starts on"],
        ends_on=ends_on,
    )
    entry.derive_keys()
    if not re.search(r"[^\W\d]", entry.name_key or "") or len(entry.name or "") > MAX_NAME_LENGTH:
        raise row.refusal("invalid_name", f"a name has letters, {MAX_NAME_LENGTH} at most.")
    if len(entry.card_number or "") > MAX_NAME_LENGTH:
        raise row.refusal("invalid_card_number", "the card number is too long to be one.")
    if entry.date_of_birth and entry.date_of_birth > today:
        raise row.refusal("born_in_future", "the date of birth is in the future.")
    if entry.starts_on and ends_on and ends_on < entry.starts_on:
        raise row.refusal("ends_before_start", "the exclusion ends before it starts.")
    terms = (entry.name_key, entry.date_of_birth, entry.card_key, entry.kind, entry.starts_on)
    entry.fingerprint = hashlib.sha256("|".join(map(str, (*terms, ends_on))).encode()).hexdigest()
    return entry


def _card_number(cell: str | None) -> str | None:
    """Some tools write 4417 as 4417.0, and a missing card as a dash or "n/a"."""
    number = re.sub(r"^(\d+)[.,]00?$", r"\1", cell or "")
    return number if re.search(r"\d", spelling.card_key(number)) else None


def _kind(row: Row) -> Exclusion.Kind | None:
    stated = " ".join(spelling.words(row["kind"] or ""))
    for kind, pattern in _KINDS.items():
        if re.search(pattern, stated):
            return kind
    if stated:
        cause = f'"{row["kind"][:40]}" is not a kind of exclusion. Write self-excluded or barred.'
        raise row.refusal("unknown_kind", cause)
    return None
