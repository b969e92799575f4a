"""The people of a list, one entry for each row, and what is odd about them."""

import hashlib
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from casino.core.spreadsheets.cells import MAX_ROWS, refusal, text_of, too_many_rows
from casino.core.spreadsheets.dates import DateOrder
from casino.core.spreadsheets.reading import Row
from casino.players import spelling
from casino.players.lists import dates
from casino.players.lists.columns import NAME_PARTS, Layout, ListField, ListSheet, lay_out
from casino.players.matching import births
from casino.players.matching.names import MOST_NAMES, is_placeholder, split_aliases
from casino.players.models import Exclusion
from games.refusals import Invalid

MAX_NAME_LENGTH = 120

_KINDS = {
    Exclusion.Kind.SELF_EXCLUDED: r"\b(self|voluntar)",
    Exclusion.Kind.BARRED: r"\b(bar|ban|involuntar|mandatory|trespass|evict)",
}
_TERM = re.compile(
    r"(\w+ ?(year|yr|month)s?|life( ?time)?|permanent|indefinite)( exclusion| term)?"
)
_TEXTS = (*NAME_PARTS, ListField.SUFFIX, ListField.ALIASES, ListField.CARD_NUMBER, ListField.KIND)


@dataclass(frozen=True)
class ListFile:
    entries: list[Exclusion]
    """Without their `match_keys`, which only the new ones need."""
    digest: str
    layout: Layout
    by_hand: Mapping[str, ListField]
    warnings: list[str]


def read_file(
    content: bytes,
    *,
    kind: Exclusion.Kind,
    date_order: DateOrder | None,
    today: date,
    by_hand: Mapping[str, ListField] | None = None,
    sheets: Collection[str] | None = None,
    encoding: str | None = None,
) -> ListFile:
    """`kind` is for rows that state none."""
    layout = lay_out(content, by_hand=by_hand or {}, sheets=sheets, encoding=encoding)
    read = [sheet for sheet in layout.sheets if not sheet.ignored_because]
    if not read:
        raise _no_names(layout)
    if sum(len(sheet.rows) for sheet in read) > MAX_ROWS:
        raise too_many_rows()
    entries: list[Exclusion] = []
    for sheet in read:
        try:
            entries += [_entry(row, kind, today) for row in _rows(sheet, date_order, today)]
        except Invalid as fault:
            where = f'Sheet "{sheet.name}". ' if len(layout.sheets) > 1 else ""
            raise refusal(fault.code, where + fault.detail) from None
    if not entries:
        raise refusal("empty_file", "There are no rows under the headings.")
    digest = hashlib.sha256(content).hexdigest()
    return ListFile(entries, digest, layout, by_hand or {}, list(_warnings(layout, entries, today)))


def _no_names(layout: Layout) -> Invalid:
    seen = [f'"{each.heading[:30]}"' for each in layout.sheets[0].columns if each.heading]
    return refusal(
        "missing_column",
        'No row near the top has a heading such as "Name" or "Last name".'
        + bool(seen) * f" The headings seem to be {', '.join(seen[:12])}. Map the columns by hand.",
    )


def _rows(sheet: ListSheet, order: DateOrder | None, today: date) -> Iterator[Row]:
    sheet.require_one_column_each()
    texts: dict[ListField, dict[int, str]] = {field: {} for field in _TEXTS}
    for field, found in texts.items():
        between = "; " if field is ListField.ALIASES else " "
        for column in sheet.columns_for(field):
            with dates.naming(column):
                for number, cell in column.cells.items():
                    text = text_of(number, cell)
                    found[number] = found[number] + between + text if number in found else text
    days, years = dates.read(sheet, order, today)
    values = {**texts, **days, ListField.BIRTH_YEAR: years}
    for number in sheet.rows:
        yield Row(number, {field: each.get(number) for field, each in values.items()})


def _entry(row: Row, kind: Exclusion.Kind, today: date) -> Exclusion:
    born, starts_on, ends_on = row["date_of_birth"], row["starts_on"], row["ends_on"]
    year = row["birth_year"] or 0
    is_year_alone = not births.known(born) and year >= births.FIRST_REAL_DATE.year
    entry = Exclusion(
        name=_name(row),
        aliases=_aliases(row),
        date_of_birth=births.known(born),
        birth_year=year if is_year_alone else None,
        card_number=_card_number(row["card_number"]),
        kind=_kind(row) or kind,
        starts_on=starts_on,
        ends_on=births.known(ends_on),
    )
    if len(entry.card_number or "") > MAX_NAME_LENGTH:
        raise row.refusal("invalid_card_number", "the card number is too long to be one.")
    if (born and born > today) or (is_year_alone and year > today.year):
        raise row.refusal("born_in_future", "the date of birth is in the future.")
    if starts_on and entry.ends_on and entry.ends_on < starts_on:
        raise row.refusal("ends_before_start", "the exclusion ends before it starts.")
    entry.derive_exact_keys()
    # Stored rows are known by this, so whatever it gains is left out of a row that lacks it.
    terms = [entry.name_key, born, entry.card_key, entry.kind, starts_on, ends_on]
    terms += filter(None, (entry.birth_year, entry.aliases and spelling.name_key(entry.aliases)))
    entry.fingerprint = hashlib.sha256("|".join(map(str, terms)).encode()).hexdigest()
    return entry


def _name(row: Row) -> str:
    """Beside a first or a last name, a column called Name holds the other, or else both."""
    first, middle, last, whole = (row[part] for part in NAME_PARTS)
    parts = [first, middle, last]
    if whole and not (first and last):
        if (first or last) and set(spelling.words(first or last)) < set(spelling.words(whole)):
            parts = [whole]
        else:
            parts = [whole, middle, last] if last else [first, middle, whole]
    name = " ".join(filter(None, (*parts, row["suffix"])))
    if not (last or whole):
        raise row.refusal("empty_cell", "the name or last name is empty.")
    if not re.search(r"[^\W\d_]", name) or len(name) > MAX_NAME_LENGTH:
        raise row.refusal("invalid_name", f"a name has letters, {MAX_NAME_LENGTH} at most.")
    return name


def _aliases(row: Row) -> str | None:
    aliases = split_aliases(row["aliases"]) if row["aliases"] else []
    return "; ".join(each[:MAX_NAME_LENGTH] for each in aliases[:MOST_NAMES]) or None


def _card_number(cell: str | None) -> str | None:
    """Some tools write 4417 as 4417.0, and a missing card as a dash or "n/a"."""
    number = cell and re.sub(r"^(\d+)[.,]00?$", r"\1", cell)
    return number if number and re.search(r"\d", spelling.card_key(number)) else None


def _kind(row: Row) -> Exclusion.Kind | None:
    """None also for a term, such as "5 Year". No end is worked out from one."""
    if not (stated := " ".join(spelling.words(row["kind"] or ""))):
        return None
    for kind, pattern in _KINDS.items():
        if re.search(pattern, stated):
            return kind
    if _TERM.fullmatch(stated):
        return None
    raise row.refusal(
        "unknown_kind",
        f'"{row["kind"][:40]}" is not a kind of exclusion. Write self-excluded or barred, or have '
        "the column ignored.",
    )


def _warnings(layout: Layout, entries: list[Exclusion], today: date) -> Iterator[str]:
    for sheet in layout.sheets:
        if sheet.ignored_because:
            size = f", with {_rows_counted(len(sheet.rows))}," if sheet.rows else ""
            yield f'The sheet "{sheet.name}"{size} was not read: {sheet.ignored_because}.'
    words = [len((each.name_key or "").split()) for each in entries]
    oddities = {
        "Only one word of a name, so check that no column of names is ignored": words.count(1),
        "Only a placeholder for a name, which matches nobody without a card": sum(
            is_placeholder(each.name_key or "") for each in entries
        ),
        "No date or year of birth, so anyone of that name is stopped": sum(
            not (each.date_of_birth or each.birth_year) for each in entries
        ),
        "A term that has already run out": sum((each.ends_on or today) < today for each in entries),
    }
    yield from (f"{what}: {_rows_counted(many)}." for what, many in oddities.items() if many)


def _rows_counted(many: int) -> str:
    return f"{many:,} row{'s' * (many != 1)}"
