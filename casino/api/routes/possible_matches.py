"""Players who may be an excluded person."""

from datetime import datetime

from pydantic import Field

from casino.api.answers.players import ListedPerson, Particulars
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer, Body, Note, Number, example
from casino.players import identity, possible_matches
from casino.players.models import PossibleMatch
from casino.staff.rights import Right
from casino.tables.screening import watching_seats

routes = Routes("Exclusions")


class MatchFinding(Body):
    model_config = example(reason="Compared with the photograph on the regulator's notice.")

    reason: Note


class MatchFilter(Paged):
    player: Number | None = None
    undecided: bool = Field(False, description="Only those that wait for the pit.")


class MatchAnswer(Answer):
    id: int
    exclusion: int
    listed: ListedPerson = Field(description="The list's row, or the excluded player's own record.")
    player: Particulars
    why: list[str]
    raised_at: datetime
    verdict: PossibleMatch.Verdict | None
    decided_by: str | None
    decided_at: datetime | None
    reason: str | None
    reopened_by: str | None


@routes.get("possible-matches", Right.VIEW_PLAYERS)
def list_possible_matches(call: Call, query: MatchFilter) -> Page[MatchAnswer]:
    """List possible matches, each with both records and why, newest first."""
    found = possible_matches.undecided() if query.undecided else PossibleMatch.objects.all()
    if query.player:
        person = identity.current(query.player, "player")
        found = found.filter(player__in=identity.records_of([person.pk]))
    rows, following = page_of(call, query, found.select_related("exclusion"), "-id")
    return Page(results=_answers(*rows), next=following)


@routes.post("possible-matches/{match}/confirm", Right.SUPERVISE)
def confirm_match(call: Call, match: int, body: MatchFinding) -> MatchAnswer:
    """Record that the player is that person. The exclusion holds for them at once."""
    with watching_seats(by=call.actor, now=call.now):
        return _decide(call, match, body, confirmed=True)


@routes.post("possible-matches/{match}/clear", Right.SUPERVISE)
def clear_match(call: Call, match: int, body: MatchFinding) -> MatchAnswer:
    """Record that the player is someone else. It is not asked again."""
    return _decide(call, match, body, confirmed=False)


@routes.post("possible-matches/{match}/reopen", Right.SUPERVISE)
def reopen_match(call: Call, match: int, body: MatchFinding) -> MatchAnswer:
    """Take back a verdict, and answer with the match as it is asked anew.

    Only a manager reopens one that was confirmed.
    """
    anew = possible_matches.reopen(
        match, reason=body.reason, member=call.member, by=call.actor, now=call.now
    )
    return _answers(anew)[0]


def _decide(call: Call, match: int, body: MatchFinding, *, confirmed: bool) -> MatchAnswer:
    decided = possible_matches.decide(
        match, confirmed=confirmed, reason=body.reason, by=call.actor, now=call.now
    )
    return _answers(decided)[0]


def _answers(*matches: PossibleMatch) -> list[MatchAnswer]:
    people = identity.current_of(
        {each for match in matches for each in (match.player_id, match.exclusion.player_id) if each}
    )
    answers = []
    for match in matches:
        row = match.exclusion
        own_record = vars(people[row.player_id]) if row.player_id else {}
        answers.append(
            MatchAnswer(
                **vars(match),
                exclusion=row.pk,
                listed=ListedPerson(**vars(row) | own_record),
                player=Particulars.model_validate(people[match.player_id]),
            )
        )
    return answers
