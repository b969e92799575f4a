"""Self-excluded and barred players."""

from datetime import datetime
from http import HTTPStatus
from typing import Any

from pydantic import Field

from casino.api.answers.players import CalendarDate, ListedPerson
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Body, Name, Note, Number, example
from casino.core.refusals import Forbidden
from casino.players import exclusion_search, exclusions, identity, terms
from casino.players.models import Exclusion
from casino.staff.rights import Right
from casino.tables.screening import watching_seats

routes = Routes("Exclusions")

_PERSONAL = ("name", "aliases", "date_of_birth", "birth_year", "card_number", "note", "lift_reason")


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


class ExclusionAnswer(ListedPerson):
    """An exclusion. Personal details come from a list's row.

    Those details and the notes need `view_players`.
    """

    id: int
    players: list[int] = Field(
        description="Whom it applies to. Empty until a listed person enrols."
    )
    in_force: bool
    term_over: bool = Field(
        description="`ends_on` has passed. It stays in force if exclusions end only on request."
    )
    regulator: str | None = Field(description="The list that it is from, if that has a name.")
    dropped: bool = Field(description="A later list lacks it, or its import was undone.")
    note: str | None
    added_by: str
    added_at: datetime
    lifted_by: str | None
    lifted_at: datetime | None
    lift_reason: str | None


@routes.get("exclusions", Right.VIEW_EXCLUSIONS)
def list_exclusions(call: Call, query: ExclusionFilter) -> Page[ExclusionAnswer]:
    """List exclusions, ended and lifted ones too, newest first."""
    if query.search and not call.may(Right.VIEW_PLAYERS):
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


def _answers(call: Call, *asked: Exclusion) -> list[ExclusionAnswer]:
    found = terms.with_listing(Exclusion.objects.all()).in_bulk([row.pk for row in asked])
    rows = [found[row.pk] for row in asked]
    meant = exclusions.players_meant_by(rows)
    hidden: dict[str, Any] = {} if call.may(Right.VIEW_PLAYERS) else dict.fromkeys(_PERSONAL)
    return [
        ExclusionAnswer(
            **vars(row) | hidden,
            players=meant.get(row.pk, []),
            in_force=terms.is_in_force(row, call.now),
            term_over=terms.has_run_its_term(row, call.now),
            dropped=not row.listed,
        )
        for row in rows
    ]
