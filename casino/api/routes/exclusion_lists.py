"""Regulators' lists: seeing how a file reads, importing it, and taking an import back."""

from datetime import datetime
from typing import Annotated, TypeVar

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError

from casino.api.answers.players import ListedPerson, Particulars
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer, Body, Encoding, Name, Note, Query, example
from casino.core.refusals import Forbidden
from casino.core.spreadsheets.cells import Unreadable
from casino.core.spreadsheets.reading import DateOrder
from casino.core.spreadsheets.sheets import FileColumn
from casino.players import list_effects, list_undoing, regulators_list
from casino.players.list_effects import Freed
from casino.players.lists import columns, entries
from casino.players.lists.columns import Layout, ListField
from casino.players.lists.entries import ListFile
from casino.players.models import Exclusion, ListImport
from casino.staff.rights import Right
from casino.tables.screening import watching_seats
from games.refusals import Invalid

routes = Routes("Exclusions")

ROWS_SHOWN, PEOPLE_SHOWN, ACCENTS_SHOWN = 100, 1000, 10

Json = Annotated[str, StringConstraints(max_length=4000)]
HeadCount = Annotated[
    int, Field(ge=0, description="The preview's `frees`. Needed if anyone would be freed.")
]
_Heading = Annotated[str, StringConstraints(pattern=r"^[^\x00]+$")]
Parsed = TypeVar("Parsed")


class FileOptions(Query):
    regulator: Name | None = Field(None, description="Whose list it is.")
    columns: Json | None = Field(
        None,
        description='Headings mapped by hand, as JSON: `{"Licensee": "name", "Type": "ignore"}`. '
        "An import keeps them. Default: those kept for this regulator.",
    )
    sheets: Json | None = Field(
        None, description="The sheets to read, as a JSON list. Default: all that have names."
    )
    encoding: Encoding | None = None


class ListOptions(FileOptions):
    preview: bool = Field(False, description="Answer as an import would, and change nothing.")
    date_order: DateOrder | None = Field(None, description="For dates such as 03/04/2026.")
    kind: Exclusion.Kind = Field(
        Exclusion.Kind.SELF_EXCLUDED, description="For rows that state none."
    )
    replace: bool = Field(
        False, description="Drop this regulator's rows that the file lacks. A manager imports it."
    )
    frees: HeadCount | None = None


class ImportUndoing(Body):
    model_config = example(reason="That was last year's file.", frees=2)

    reason: Note
    preview: bool = Field(False, description="Show what undoing would do, and change nothing.")
    frees: HeadCount | None = None


class ListColumn(Answer):
    letter: str
    heading: str
    read_as: ListField | None = Field(description="Null if the column is ignored.")
    example: str | None = Field(description="Its first value.")


class ListSheet(Answer):
    name: str = Field(description="Empty for a CSV file.")
    rows: int
    ignored_because: str | None = Field(description="Null if the sheet is read.")
    columns: list[ListColumn]


class ListLayout(Answer):
    encoding: str | None = Field(description="What the text was read as. Null for a workbook.")
    sheets: list[ListSheet]


class ListMatch(Answer):
    listed: ListedPerson
    player: Particulars
    sure: bool = Field(description="Otherwise the pit is asked to confirm or clear it.")
    why: list[str]


class Freeing(Answer):
    preview: bool
    frees: int = Field(description="How many people this change frees from exclusion.")
    freed: list[ListedPerson] = Field(description=f"Who leaves the list, up to {PEOPLE_SHOWN}.")
    freed_players: list[int] = Field(description="The enrolled players who may play again.")


class ListOutcome(Freeing, ListLayout):
    rows: int
    added: int = Field(description="Rows added. The others were already on record, or are repeats.")
    already_lifted: int = Field(description="Rows that a manager has lifted. They stay lifted.")
    players: list[int] = Field(description="The enrolled players whom the added rows surely match.")
    possible_players: list[int] = Field(description="Players whom those rows only possibly match.")
    matches: list[ListMatch] = Field(description=f"Sure and possible, up to {PEOPLE_SHOWN}.")
    first_rows: list[ListedPerson] = Field(description=f"Up to {ROWS_SHOWN}, as they were read.")
    accented_names: list[str] = Field(
        description="A few names in which a wrong encoding would show."
    )
    warnings: list[str]


class ImportUndone(Freeing):
    restored: int = Field(description="Rows that the import had dropped, and that now return.")


class ImportAnswer(Answer):
    id: int
    regulator: str | None
    rows: int
    added: int
    dropped: int
    file_hash: str
    imported_by: str
    imported_at: datetime
    undone_by: str | None
    undone_at: datetime | None


def _lay_out(call: Call, content: bytes, query: FileOptions) -> Layout:
    return columns.lay_out(
        content, by_hand=_by_hand(query), sheets=_sheets(query), encoding=query.encoding
    )


@routes.post("exclusions/columns", Right.SUPERVISE, reads=_lay_out, key=Key.EXEMPT)
def read_list_columns(call: Call, query: FileOptions, upload: Layout) -> ListLayout:
    """List a file's sheets and columns, so that they can be mapped by hand. Nothing changes."""
    return _layout(upload)


def _read_list(call: Call, content: bytes, query: ListOptions) -> ListFile:
    if query.replace and not query.preview and not call.may(Right.LIFT_EXCLUSIONS):
        detail = "Replacing a list frees people, so a manager must do it."
        raise Forbidden("manager_needed", detail, "replace")
    return entries.read_file(
        content,
        kind=query.kind,
        date_order=query.date_order,
        today=call.today,
        by_hand=_by_hand(query),
        sheets=_sheets(query),
        encoding=query.encoding,
    )


@routes.post("exclusions/import", Right.SUPERVISE, reads=_read_list)
def import_exclusions(call: Call, query: ListOptions, upload: ListFile) -> ListOutcome:
    """Import a regulator's list from CSV or XLSX, whole or not at all."""
    options = query.model_dump(include={"regulator", "replace", "frees", "preview"})
    with watching_seats(by=call.actor, now=call.now):
        outcome = regulators_list.take_in(upload, **options, by=call.actor, now=call.now)
    surely = {each.player.pk for each in outcome.matches if each.likeness.sure}
    accented = [name for each in upload.entries if (name := each.name) and not name.isascii()]
    return ListOutcome(
        **dict(_layout(upload.layout)),
        **dict(_freeing(outcome.freed, preview=query.preview)),
        rows=len(upload.entries),
        added=outcome.added,
        already_lifted=outcome.already_lifted,
        players=sorted(surely),
        possible_players=sorted({each.player.pk for each in outcome.matches} - surely),
        matches=[
            ListMatch(
                listed=ListedPerson.model_validate(entry),
                player=Particulars.model_validate(player),
                sure=likeness.sure,
                why=list(likeness.why),
            )
            for entry, player, likeness in outcome.matches[:PEOPLE_SHOWN]
        ],
        first_rows=[ListedPerson.model_validate(each) for each in upload.entries[:ROWS_SHOWN]],
        accented_names=accented[:ACCENTS_SHOWN],
        warnings=upload.warnings,
    )


@routes.get("exclusion-imports", Right.VIEW_EXCLUSIONS)
def list_imports(call: Call, query: Paged) -> Page[ImportAnswer]:
    """List the imports that changed anything, newest first."""
    return Page.of(ImportAnswer, *page_of(call, query, ListImport.objects.all(), "-id"))


@routes.post("exclusion-imports/{taken}/undo", Right.LIFT_EXCLUSIONS)
def undo_import(call: Call, taken: int, body: ImportUndoing) -> ImportUndone:
    """Take back a list's last import: the rows that it added go, and those it dropped return."""
    with watching_seats(by=call.actor, now=call.now):
        undone = list_undoing.undo(taken, **dict(body), by=call.actor, now=call.now)
    freeing = _freeing(undone.freed, preview=body.preview)
    return ImportUndone(**dict(freeing), restored=undone.restored)


def _by_hand(query: FileOptions) -> dict[str, ListField]:
    if query.columns is None:
        return regulators_list.kept_columns(query.regulator)
    shape = f"a JSON object that maps headings to any of: {', '.join(ListField)}"
    return _parsed(dict[_Heading, ListField], query.columns, "columns", shape)


def _sheets(query: FileOptions) -> list[str] | None:
    if query.sheets is None:
        return None
    return _parsed(list[str], query.sheets, "sheets", "a JSON list of the sheets' names")


def _parsed(kind: type[Parsed], written: str, field: str, shape: str) -> Parsed:
    try:
        return TypeAdapter(kind).validate_json(written)
    except ValidationError:
        raise Invalid("invalid_field", f"“{field}” must be {shape}.", field) from None


def _layout(layout: Layout) -> ListLayout:
    return ListLayout(
        encoding=layout.encoding,
        sheets=[
            ListSheet(
                name=sheet.name,
                rows=len(sheet.rows),
                ignored_because=sheet.ignored_because,
                columns=[
                    ListColumn(**vars(column), example=_example(column)) for column in sheet.columns
                ],
            )
            for sheet in layout.sheets
        ],
    )


def _example(column: FileColumn) -> str | None:
    readable = (cell for cell in column.cells.values() if not isinstance(cell, Unreadable))
    return str(next(readable, ""))[:60] or None


def _freeing(freed: Freed, *, preview: bool) -> Freeing:
    return Freeing(
        preview=preview,
        frees=list_effects.head_count(freed),
        freed=[ListedPerson.model_validate(each) for each in freed.entries[:PEOPLE_SHOWN]],
        freed_players=freed.players,
    )
