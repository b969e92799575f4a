"""A marker, with the loan that it stands for."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, Literal

from django.db.models import F, QuerySet
from pydantic import Field

from accounting import markers
from accounting.models import Marker
from casino.api.answers.players import display_name
from casino.api.calls import Call
from casino.api.shapes import Answer, Money
from casino.players import identity

Custody = Literal["pit", "cage"]


class MarkerAnswer(Answer):
    number: int
    status: Literal["open"] | Marker.Ending
    amount: Money = Field(description="What it was written for.")
    player: int
    display_name: str | None = Field(description="The name. Needs `view_players`.")
    table: str = Field(description="Where the chips were lent.")
    seat: int
    lent_on: date = Field(description="The gaming day of the loan.")
    lent_at: datetime
    held_by: Custody
    replaces: int | None = Field(description="The earlier marker whose balance this one carries.")
    replaced_by: int | None
    written_at: datetime
    written_by: str
    approved_by: str | None
    ended_at: datetime | None
    ended_by: str | None


def readable() -> QuerySet[Any]:
    found: QuerySet[Any] = markers.with_custody().annotate(successor=F("replaced_by"))
    return found.select_related("loan__tray")


def marker_answers(call: Call, rows: Sequence[Any]) -> list[MarkerAnswer]:
    """Build the answers for markers that were fetched through `readable`."""
    players = identity.current_of({each.loan.player_id for each in rows})
    return [
        MarkerAnswer(
            **vars(each),
            status=each.ending or "open",
            player=players[each.loan.player_id].pk,
            display_name=display_name(call, players[each.loan.player_id]),
            table=each.loan.tray.code,
            seat=each.loan.seat,
            lent_on=each.loan.gaming_day,
            lent_at=each.loan.lent_at,
            held_by="cage" if each.at_cage else "pit",
            replaces=each.replaces_id,
            replaced_by=each.successor,
        )
        for each in rows
    ]


def marker_answer(call: Call, number: int) -> MarkerAnswer:
    return marker_answers(call, [readable().get(number=number)])[0]
