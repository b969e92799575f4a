"""Reading staff from a CSV or XLSX file, such as a personnel system exports."""

import re
from typing import Any

from casino.core.spreadsheets.reading import Row, Wanted, read_file
from casino.ops.commissioning.checking import check_entry
from casino.ops.commissioning.entries import Entry, Place
from casino.ops.commissioning.faults import Fault
from casino.ops.commissioning.shapes import PersonTerms
from games.documents import quoted
from games.refusals import Refusal

MOST_STAFF = 2000

_COLUMNS = (
    Wanted("username", aliases=("user", "login", "user id"), may_be_blank=True),
    Wanted("name", aliases=("full name", "employee name", "employee"), may_be_blank=True),
    Wanted("role", aliases=("position", "job", "job title"), may_be_blank=True),
    Wanted("active", aliases=("enabled", "status"), required=False),
)
_STANDINGS = {
    **dict.fromkeys(("yes", "y", "true", "1", "active", "enabled"), True),
    **dict.fromkeys(("no", "n", "false", "0", "inactive", "disabled"), False),
}


def read_staff(
    file: str, content: bytes, encoding: str | None, faults: list[Fault], notes: list[str]
) -> list[Entry[PersonTerms]]:
    try:
        reading = read_file(content, _COLUMNS, encoding=encoding, most_rows=MOST_STAFF)
    except Refusal as refusal:
        row = re.match(r"Row (\d+)", refusal.detail)
        faults.append(Fault(file, int(row[1]) if row else 0, refusal.detail))
        return []
    columns = [each.heading or each.letter for each in reading.columns if not each.read_as]
    for what, names in (("columns", columns), ("sheets", reading.unread_sheets)):
        if names:
            notes.append(f"{file}: these {what} were not read: {', '.join(map(quoted, names))}.")
    return [_person(Place(file, {(): row.number}), row, faults) for row in reading.rows]


def _person(place: Place, row: Row, faults: list[Fault]) -> Entry[PersonTerms]:
    written: dict[str, Any] = {key: value for key, value in row.values.items() if value}
    standing = written.pop("active", "")
    if standing.lower() in _STANDINGS:
        written["active"] = _STANDINGS[standing.lower()]
    entry = check_entry(PersonTerms, written, place, faults)
    if standing and "active" not in written:
        faults.append(entry.fault(f"active cannot be {quoted(standing)}. Write yes or no."))
    return entry
