"""Enrolling and finding players."""

import re
from http import HTTPStatus
from typing import Annotated

from pydantic import Field

from casino.api.answers.players import (
    CalendarDate,
    CardNumber,
    Particulars,
    PlayerAnswer,
    player_answers,
)
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer, Body, Cosigned, Name, Note, Number, Query, example
from casino.players import enrolling, identity, lookalikes, possible_matches, standing, unmerging
from casino.players.matching.likeness import Likeness, Person
from casino.players.models import Player
from casino.staff.rights import Right
from casino.tables.screening import watching_seats

routes = Routes("Players")

LOOKALIKES_SHOWN = 10


class PlayerDetails(Body):
    model_config = example(name="Zoë Marchetti", date_of_birth="1984-07-19")

    name: Name | None = None
    date_of_birth: CalendarDate | None = None
    card_number: CardNumber | None = Field(None, description="Default: a new ten-digit number.")
    description: Name | None = None
    namesake: bool = Field(
        False, description="This is not the player who has the same name and date of birth."
    )


class Enrolment(PlayerDetails):
    name: Name


class PlayerMerge(Body):
    model_config = example(into=17)

    into: Number = Field(description="The record to keep.")


class PlayerUnmerge(Cosigned):
    """The co-signer is another supervisor."""

    reason: Note


class PlayerFilter(Paged):
    search: Name | None = Field(
        None, description="Parts of a name or description, in any order, or a player's number."
    )
    card_number: CardNumber | None = None
    limit: Annotated[int, Field(ge=1, le=200)] = 25


class Newcomer(Query):
    name: Name
    date_of_birth: CalendarDate | None = None


class Lookalike(Particulars):
    why: list[str]


class PlayerRecord(PlayerAnswer):
    ids: list[int] = Field(description="Every id that is this person, merged records included.")
    possible_match: bool = Field(description="They may be excluded, and the pit has not decided.")
    possible_duplicates: list[Lookalike] = Field(
        description="Other records that may be this person, which would split their cash total."
    )


class PlayerCard(Answer):
    player: int = Field(description="For a merged id, the record that was kept.")
    card_number: str | None = Field(description="Null for a player who has no card.")
    other_card_numbers: list[str] = Field(description="Of merged records. They still work.")


@routes.get("players", Right.VIEW_PLAYERS)
def find_players(call: Call, query: PlayerFilter) -> Page[PlayerAnswer]:
    """Search by name, description, number or card number, newest first.

    Case and accents are ignored. With no filter, this lists all who have a name or description.
    """
    found = (
        identity.search(query.search)
        if query.search
        else Player.objects.filter(merged_into=None, search_text__isnull=False)
    )
    if number := re.fullmatch(r"#?([0-9]{1,9})", query.search or ""):
        numbered = identity.current_of([int(number[1])]).values()
        found |= Player.objects.filter(pk__in=[each.pk for each in numbered])
    if query.card_number:
        holder = identity.holder_of(query.card_number)
        found = found.filter(pk=holder.pk) if holder else found.none()
    rows, following = page_of(call, query, found, "-id")
    return Page(results=player_answers(call, rows), next=following)


@routes.get("player-lookalikes", Right.VIEW_PLAYERS)
def find_lookalikes(call: Call, query: Newcomer) -> Page[Lookalike]:
    """List the players who may be this person, the likeliest first. Ask before enrolling."""
    alike = lookalikes.enrolled_like(Person.of(query.name, query.date_of_birth))
    return Page(results=_lookalikes(alike))


@routes.post("players", Right.ENROL_PLAYERS, status=HTTPStatus.CREATED)
def enrol_player(call: Call, body: Enrolment) -> PlayerRecord:
    """Enrol a player. Someone on the regulator's list is enrolled as `excluded`."""
    return _record(call, enrolling.enrol(**dict(body), by=call.actor, now=call.now))


@routes.get("players/{player}", Right.VIEW_PLAYERS)
def read_player(call: Call, player: int) -> PlayerRecord:
    """Read a player. A merged id answers with the record that was kept."""
    return _record(call, identity.current(player))


@routes.get("players/{player}/card", Right.VIEW_CARD_NUMBERS)
def read_card_number(call: Call, player: int) -> PlayerCard:
    """Read the card of the player with this id, and nothing else about them."""
    kept = identity.current(player)
    merged = Player.objects.filter(merged_into=kept).order_by("pk")
    return PlayerCard(
        player=kept.pk,
        card_number=kept.card_number,
        other_card_numbers=[each.card_number for each in merged if each.card_number],
    )


@routes.patch("players/{player}", Right.ENROL_PLAYERS)
def amend_player(call: Call, player: int, body: PlayerDetails) -> PlayerRecord:
    """Name an anonymous player, correct a detail, or replace a card."""
    with watching_seats(by=call.actor, now=call.now):
        return _record(call, enrolling.amend(player, **dict(body), by=call.actor, now=call.now))


@routes.post("players/{player}/merge", Right.SUPERVISE)
def merge_player(call: Call, player: int, body: PlayerMerge) -> PlayerRecord:
    """Record that two players are one person."""
    with watching_seats(by=call.actor, now=call.now):
        return _record(call, enrolling.merge(player, into=body.into, by=call.actor, now=call.now))


@routes.post("players/{player}/unmerge", Right.SUPERVISE)
def unmerge_player(call: Call, player: int, body: PlayerUnmerge) -> PlayerRecord:
    """Part a merged record from the one that was kept. Each takes back its own history."""
    call.signers.supervisor()
    with watching_seats(by=call.actor, now=call.now):
        parted = unmerging.unmerge(
            player, reason=body.reason, signers=call.signers, by=call.actor, now=call.now
        )
        return _record(call, parted)


def _record(call: Call, player: Player) -> PlayerRecord:
    (answer,) = player_answers(call, [player])
    theirs = standing.of_one(player.pk)
    return PlayerRecord(
        **dict(answer),
        ids=identity.ids_of(player.pk),
        possible_match=possible_matches.is_in_question(player.pk, theirs, call.now),
        possible_duplicates=_lookalikes(lookalikes.duplicates_of(player)),
    )


def _lookalikes(alike: dict[int, Likeness]) -> list[Lookalike]:
    likeliest = list(alike)[:LOOKALIKES_SHOWN]
    players = identity.current_of(likeliest)
    return [Lookalike(**vars(players[each]), why=list(alike[each].why)) for each in likeliest]
