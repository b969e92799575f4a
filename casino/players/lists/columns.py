"""Which sheets and columns of a list are read, and as what."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto
from functools import partial
from typing import NamedTuple

from casino.core.spreadsheets.cells import Cell, Line, refusal
from casino.core.spreadsheets.headers import Wanted, heading_key
from casino.core.spreadsheets.sheets import FileColumn, Sheet, open_file
from games.refusals import Invalid


class ListField(StrEnum):
    NAME = auto()
    FIRST_NAME = auto()
    MIDDLE_NAME = auto()
    LAST_NAME = auto()
    SUFFIX = auto()
    ALIASES = auto()
    DATE_OF_BIRTH = auto()
    BIRTH_YEAR = auto()
    CARD_NUMBER = auto()
    KIND = auto()
    STARTS_ON = auto()
    ENDS_ON = auto()
    IGNORE = auto()


class _Claim(IntEnum):
    """Of several columns for one field, the strongest is read."""

    LIKELY = auto()
    USUAL = auto()
    BY_HAND = auto()


_USUAL_HEADINGS = {
    ListField.NAME: "name, full name, player, player name, patron, patron name, person,"
    " excluded person",
    ListField.LAST_NAME: "last name, surname, family name, nachname, nom, apellidos, cognome,"
    " achternaam",
    ListField.FIRST_NAME: "first name, given name, given names, first names, forename, forenames,"
    " vorname, prenom",
    ListField.MIDDLE_NAME: "middle name, middle names, middle initial",
    ListField.DATE_OF_BIRTH: "date of birth, dob, birth date, born, birthday, geburtsdatum,"
    " date de naissance, fecha de nacimiento, data di nascita, geboortedatum",
    ListField.CARD_NUMBER: "card number, card, card no, player card, players card, loyalty card,"
    " loyalty number",
    ListField.KIND: "kind, type, exclusion type, type of exclusion, category",
    ListField.STARTS_ON: "starts on, start, starts, start date, from, since, effective,"
    " effective date, effective from, excluded from, excluded on, exclusion date, date excluded,"
    " exclusion start, exclusion start date, date added, beginn",
    ListField.ENDS_ON: "ends on, end, ends, end date, to, until, expires, expiry, expiry date,"
    " expiration, expiration date, excluded until, exclusion end, exclusion end date, ende",
}
_USUAL = {
    heading_key(heading): field
    for field, headings in _USUAL_HEADINGS.items()
    for heading in headings.split(", ")
}
_WHOSE = (
    "(excluded|sanctioned|terminated)?"
    "((full|legal|patron|player|person|customer|guest|client|member|provider|individual)s?)?"
)
# No end date is guessed at: a wrong one would free someone.
_LIKELY = {
    ListField.NAME: rf"{_WHOSE}(full)?names?(of\w+)?|excluded(individual|provider|party|patron)s?"
    r"|provider|customer|(name)?last(name)?first\w*|nombres?(completo)?|nome|naam|voornaam",
    ListField.FIRST_NAME: rf"{_WHOSE}(first(name|nm)?|fname|given|namefirst)",
    ListField.MIDDLE_NAME: rf"{_WHOSE}(mid(dle)?(name|nm)?(or)?(init(ial)?)?|mi|mname|namemiddle)",
    ListField.LAST_NAME: rf"{_WHOSE}(last(name|nm)?|lname|namelast|surnames?)|lastname\w*name"
    r"|(primer|segundo)?apellido(paterno|materno)?|nomdefamille|familienname|sobrenome",
    ListField.SUFFIX: r"(name)?suffix|generation",
    ListField.ALIASES: r"(known)?alias\w*|akas?(names?)?\d*|(also)?knownas|nicknames?"
    r"|(other|former|previous|maiden|alternat\w+)names?(used)?",
    ListField.DATE_OF_BIRTH: rf"{_WHOSE}(dob|birth(date|dt)?|dateofbirth)|dateborn"
    r"|(fecha)?nacimiento",
    ListField.BIRTH_YEAR: r"birthyear|year(of)?birth|yearborn|yob|geburtsjahr|anodenacimiento",
}
NAME_PARTS = (ListField.FIRST_NAME, ListField.MIDDLE_NAME, ListField.LAST_NAME, ListField.NAME)
_NAMING = (ListField.NAME, ListField.LAST_NAME)
_NOT_EXCLUDED = re.compile(r"reinstat|remov|lifted|rescind|revoked|expired|inactive", re.I)


@dataclass(frozen=True)
class ListSheet:
    name: str
    """Empty for a CSV file."""
    rows: list[int]
    """Their numbers."""
    columns: list[FileColumn]
    ignored_because: str | None = None

    def columns_for(self, field: ListField) -> list[FileColumn]:
        return [column for column in self.columns if column.read_as == field]

    def require_one_column_each(self) -> None:
        for field in set(ListField) - {*NAME_PARTS, ListField.ALIASES}:
            if len(rivals := self.columns_for(field)) > 1:
                raise _ambiguous(rivals, field)
        for field in NAME_PARTS:
            rivals = self.columns_for(field)
            if len(rivals) > 1 and all(heading_key(each.heading) in _USUAL for each in rivals):
                raise _ambiguous(rivals, field)


class Layout(NamedTuple):
    sheets: list[ListSheet]
    encoding: str | None


def lay_out(
    content: bytes,
    *,
    by_hand: Mapping[str, ListField],
    sheets: Collection[str] | None = None,
    encoding: str | None = None,
) -> Layout:
    """`by_hand` maps headings. Of the `sheets` to read, the default is all that have names."""
    mapped = {heading_key(heading): field for heading, field in by_hand.items()}
    wanted = [
        Wanted("names", recognises=partial(_is_for, _NAMING, mapped)),
        *(
            Wanted(each, required=False, recognises=partial(_is_for, [each], mapped))
            for each in ListField
        ),
    ]
    file = open_file(content, wanted, encoding)
    if unknown := set(sheets or ()) - {sheet.name for sheet in file.sheets}:
        detail = f'The file has no visible sheet "{min(unknown)[:40]}" with anything on it.'
        raise Invalid("unknown_sheet", detail, "sheets")
    laid_out, headed = [], None
    for sheet in file.sheets:
        is_chosen = sheet.name in (sheets or ())
        if not sheet.header.missing(wanted):
            headed = sheet
        elif headed and is_chosen and not sheet.header.places:
            # A list that was cut out of a PDF has its headings on the first sheet alone.
            sheet = replace(sheet, header=replace(headed.header, number=0))
        why_not = None
        if sheets and not is_chosen:
            why_not = "it was not chosen"
        elif sheet.header.missing(wanted):
            why_not = "no heading on it says where the names are"
        elif len(file.sheets) > 1 and not is_chosen and _NOT_EXCLUDED.search(sheet.name):
            why_not = "its name says that these people are not excluded"
        laid_out.append(_list_sheet(sheet, mapped, why_not))
    hidden = [ListSheet(name, [], [], "it is hidden") for name in file.hidden_sheets]
    return Layout([*laid_out, *hidden], file.encoding)


def _list_sheet(sheet: Sheet, mapped: Mapping[str, ListField], why_not: str | None) -> ListSheet:
    body: list[Line] = (replace(sheet, separator=None) if why_not else sheet).body()
    totals = sheet.totals(body)
    read_as = _read_as(sheet.header.cells, mapped)
    columns = sheet.columns(body, totals, read_as)
    # Without a row of headings, the row that was taken for one is a person too.
    headless = [sheet.header.number] if why_not and sheet.lines and not sheet.header.places else []
    rows = [*headless, *(number for number, _ in body if number not in totals)]
    return ListSheet(sheet.name, rows, columns, why_not)


def _read_as(headings: list[Cell], mapped: Mapping[str, ListField]) -> dict[int, str]:
    claims = {
        place: claim for place, cell in enumerate(headings) if (claim := _claim(cell, mapped))
    }
    read_as: dict[int, str] = {}
    for place, (field, strength) in claims.items():
        strongest = max(other for each, other in claims.values() if each is field)
        may_share = strength > _Claim.LIKELY or field is ListField.LAST_NAME
        is_read = strength == strongest and (may_share or field not in read_as.values())
        if field is ListField.ALIASES or (is_read and field is not ListField.IGNORE):
            read_as[place] = field
    return read_as


def _claim(heading: Cell, mapped: Mapping[str, ListField]) -> tuple[ListField, _Claim] | None:
    if not isinstance(heading, str) or not heading:
        return None
    keys = heading_key(heading), heading_key(re.sub(r"[(\[].*?[)\]]", "", heading))
    if keys[0] in mapped:
        return mapped[keys[0]], _Claim.BY_HAND
    if field := _USUAL.get(keys[0]) or _USUAL.get(keys[1]):
        return field, _Claim.USUAL
    likely = (field for field, pattern in _LIKELY.items() if re.fullmatch(pattern, keys[1]))
    return next(((field, _Claim.LIKELY) for field in likely), None)


def _is_for(fields: Collection[ListField], mapped: Mapping[str, ListField], heading: Cell) -> bool:
    claim = _claim(heading, mapped)
    return claim is not None and claim[0] in fields


def _ambiguous(rivals: list[FileColumn], field: ListField) -> Invalid:
    return refusal(
        "ambiguous_column",
        f'Both "{rivals[0].heading}" and "{rivals[1].heading}" could be the '
        f"{field.replace('_', ' ')} column. Remove or rename one, or map the columns by hand.",
    )
