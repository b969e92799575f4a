"""Players in requests and answers, and how much of them each role is shown."""

from datetime import date, datetime
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from casino.api.calls import Call
from casino.api.shapes import Answer, Body, Name, Number
from casino.core.refusals import NotFound
from casino.players import age, identity, standing
from casino.players.models import Exclusion, Player
from casino.staff.rights import Right

CardNumber = Annotated[
    str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$")
]
CalendarDate = Annotated[date, Field(ge=date(1900, 1, 1))]


class WithPlayer(Body):
    """Give at most one of `player`, `card_number` and `description`.

    With none, the player is new and anonymous.
    """

    player: Number | None = None
    card_number: CardNumber | None = None
    description: Name | None = Field(None, description="Of a new anonymous player.")

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(map(bool, (self.player, self.card_number, self.description))) > 1:
            raise ValueError("Give only one of the player's number, their card and a description")
        return self

    def known_player(self) -> Player | None:
        if self.card_number is None:
            return identity.current(self.player, "player") if self.player else None
        if holder := identity.holder_of(self.card_number):
            return holder
        raise NotFound("unknown_card", "No player has this card. Ask the pit.", "card_number")


class PlayerAnswer(Answer):
    id: int
    name: str | None = Field(description="Null for an anonymous player.")
    date_of_birth: date | None
    card_number: str | None
    description: str | None
    created_at: datetime
    excluded: bool = Field(description="Whether an exclusion is in force now.")
    under_age: bool = Field(description="Younger than the house's minimum age.")


class ListedPerson(Answer):
    name: str | None
    date_of_birth: date | None
    card_number: str | None
    kind: Exclusion.Kind
    starts_on: date | None
    ends_on: date | None
    aliases: str | None = Field(description="Divided by semicolons.")
    birth_year: int | None = Field(description="Set where the list gives only the year of birth.")


class Particulars(Answer):
    """The details that identify an enrolled player."""

    id: int
    name: str | None
    date_of_birth: date | None
    card_number: str | None


def player_answers(call: Call, players: list[Player]) -> list[PlayerAnswer]:
    standings = standing.of([player.pk for player in players])
    return [
        PlayerAnswer(
            **vars(player),
            excluded=standings[player.pk].is_excluded(call.now),
            under_age=age.is_under_age(player.date_of_birth, call.now),
        )
        for player in players
    ]


def display_name(call: Call, player: Player) -> str | None:
    """The name that this caller may see: a short one for a dealer, and none for an auditor."""
    if call.may(Right.VIEW_PLAYERS):
        return player.name or player.description
    if not call.may(Right.DEAL):
        return None
    if not player.name:
        return player.description
    family, _, given = player.name.partition(",")
    first, *others = f"{given} {family}".split()
    return f"{first} {others[-1][0]}." if others else first
