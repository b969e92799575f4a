"""Self-excluded and barred players, and the regulator's list."""

from datetime import date, datetime
from http import HTTPStatus
from typing import Any

from pydantic import Field

from casino.api.answers.players import CalendarDate
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer, Body, Name, Note, Number, Query, example
from casino.core.refusals import Forbidden
from casino.core.spreadsheets.reading import DateOrder
from casino.players import exclusion_search, exclusions, identity, regulators_list
from casino.players.models import Exclusion
from casino.players.regulators_list import ListFile
from casino.staff.rights import Right
from casino.tables.screening import watching_seats

routes = Routes("Exclusions")

ROWS_SHOWN = 100
_PERSONAL = ("name", "date_of_birth", "card_number", "note", "lift_reason")


class NewExclusion(Body):
    model_config = example(player=17, kind="self_excluded", ends_on="2031-06-30")

    player: Number
    kind: Exclusion.Kind
    starts_on: CalendarDate | None = Field(None, description="Default: at once.")
    ends_on: CalendarDate | None = Field(None, description="The last day. Default: until lifted.")
    note: Note | None = None


class Lifting(Body):
    model_config = example(reason="Reinstated by the regulator's letter of 3 May.")

    reason: Note


class NamesakeFinding(Body):
    model_config = example(player=17, reason="The passport photograph is of someone else.")

    player: Number
    reason: Note


class ExclusionFilter(Paged):
    player: Number | None = None
    search: Name | None = Field(
        None, description="Parts of a name in any order, or a card number. Needs `view_players`."
    )


class ListOptions(Query):
    preview: bool = Field(False, description="Answer as an import would, and change nothing.")
    date_order: DateOrder | None = Field(None, description="For dates such as 03/04/2026.")
    kind: Exclusion.Kind = Field(
        Exclusion.Kind.SELF_EXCLUDED, description="For rows that state none."
    )


class ListedPerson(Answer):
    name: str | None
    date_of_birth: date | None
    card_number: str | None
    kind: Exclusion.Kind
    starts_on: date | None
    ends_on: date | None


class ExclusionAnswer(ListedPerson):
    """The particulars are those of a list's row. They and the notes need `view_players`."""

    id: int
    players: list[int] = Field(
        description="Whom it applies to. Empty until a listed person enrols."
    )
    in_force: bool
    note: str | None
    added_by: str
    added_at: datetime
    lifted_by: str | None
    lifted_at: datetime | None
    lift_reason: str | None


class ListOutcome(Answer):
    preview: bool
    rows: int
    added: int = Field(description="The other rows were already on record, or are repeats.")
    already_lifted: int = Field(description="Rows that a manager has lifted. They stay lifted.")
    players: list[int] = Field(description="The enrolled players whom the added rows match.")
    first_rows: list[ListedPerson] = Field(description=f"Up to {ROWS_SHOWN}, as they were read.")


@routes.get("exclusions", Right.VIEW_EXCLUSIONS)
def list_exclusions(call: Call, query: ExclusionFilter) -> Page[ExclusionAnswer]:
    """List exclusions, ended and lifted ones too, newest first."""
    if query.search and not call.member.may(Right.VIEW_PLAYERS):
        # Whether a search finds anything would give the names away.
        raise Forbidden("forbidden", "Only those who may see names can search by one.", "search")
    found = exclusion_search.search(query.search) if query.search else Exclusion.objects.all()
    if query.player:
        found = found.filter(
            pk__in=exclusions.ids_against(identity.current(query.player, "player").pk)
        )
    rows, following = page_of(call, query, found, "-id")
    return Page(results=_answers(call, *rows), next=following)


@routes.post("exclusions", Right.SUPERVISE, status=HTTPStatus.CREATED)
def exclude_player(call: Call, body: NewExclusion) -> ExclusionAnswer:
    """Exclude a player. If they are seated, the pit is alerted."""
    terms = body.model_dump(exclude={"player"})
    with watching_seats(by=call.actor, now=call.now):
        exclusion = exclusions.exclude(body.player, **terms, by=call.actor, now=call.now)
    return _answers(call, exclusion)[0]


def _read_list(call: Call, content: bytes, query: ListOptions) -> ListFile:
    return ListFile.read(content, kind=query.kind, date_order=query.date_order, today=call.today)


@routes.post("exclusions/import", Right.SUPERVISE, reads=_read_list)
def import_exclusions(call: Call, query: ListOptions, upload: ListFile) -> ListOutcome:
    """Import a regulator's list from CSV or XLSX, whole or not at all."""
    with watching_seats(by=call.actor, now=call.now):
        outcome = regulators_list.take_in(
            upload, preview=query.preview, by=call.actor, now=call.now
        )
    return ListOutcome(
        preview=query.preview,
        rows=len(upload.entries),
        added=outcome.added,
        already_lifted=outcome.already_lifted,
        players=outcome.players,
        first_rows=[ListedPerson.model_validate(each) for each in upload.entries[:ROWS_SHOWN]],
    )


@routes.post("exclusions/{exclusion}/lift", Right.LIFT_EXCLUSIONS)
def lift_exclusion(call: Call, exclusion: int, body: Lifting) -> ExclusionAnswer:
    """End an exclusion early. It stays on record."""
    lifted = exclusions.lift(exclusion, reason=body.reason, by=call.actor, now=call.now)
    return _answers(call, lifted)[0]


@routes.post("exclusions/{exclusion}/namesakes", Right.LIFT_EXCLUSIONS)
def clear_namesake(call: Call, exclusion: int, body: NamesakeFinding) -> ExclusionAnswer:
    """Record that a player is not the person whom a list's row means."""
    entry = exclusions.clear_namesake(
        exclusion, player_id=body.player, reason=body.reason, by=call.actor, now=call.now
    )
    return _answers(call, entry)[0]


def _answers(call: Call, *rows: Exclusion) -> list[ExclusionAnswer]:
    meant = exclusions.players_meant_by([row.pk for row in rows])
    hidden: dict[str, Any] = {} if call.member.may(Right.VIEW_PLAYERS) else dict.fromkeys(_PERSONAL)
    return [
        ExclusionAnswer(
            **vars(row) | hidden,
            players=meant.get(row.pk, []),
            in_force=exclusions.is_in_force(row, call.now),
        )
        for row in rows
    ]
