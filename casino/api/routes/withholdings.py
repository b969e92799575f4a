"""What the cage has kept back from people who may not play."""

from datetime import date, datetime
from http import HTTPStatus
from typing import Any

from pydantic import Field

from casino.api.answers.players import WithPlayer
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.periods import require_in_order
from casino.api.shapes import (
    Answer,
    Body,
    Flow,
    GamingDay,
    Money,
    Note,
    Number,
    PositiveAmount,
    example,
)
from casino.players import identity, withholding
from casino.players.models import Withholding
from casino.staff.rights import Right
from games.refusals import Invalid

routes = Routes("Cash reporting")


class NewWithholding(WithPlayer):
    """The player is given by number or card."""

    model_config = example(card_number="4417002931", amount=125000)

    amount: PositiveAmount
    note: Note | None = None


class WithholdingVoid(Body):
    model_config = example(reason="The pit has cleared the match.")

    reason: Note


class WithholdingFilter(Paged):
    player: Number | None = None
    first: GamingDay | None = Field(None, alias="from")
    last: GamingDay | None = Field(None, alias="to")


class WithholdingAnswer(Answer):
    """The note and the reason need `view_players`."""

    id: int
    player: int = Field(validation_alias="player_id")
    gaming_day: date
    at: datetime
    amount: Money
    held: Flow = Field(description="The amount, or nothing once it is voided.")
    note: str | None
    recorded_by: str
    voided_by: str | None
    voided_at: datetime | None
    void_reason: str | None


@routes.get("withholdings", Right.VIEW_CASH_LOG)
def list_withholdings(call: Call, query: WithholdingFilter) -> Page[WithholdingAnswer]:
    """List what has been withheld, newest first."""
    require_in_order(query.first, query.last)
    found = Withholding.objects.filter(
        **given(gaming_day__gte=query.first, gaming_day__lte=query.last)
    )
    if query.player:
        person = identity.current(query.player, "player")
        found = found.filter(player__in=identity.records_of([person.pk]))
    rows, following = page_of(call, query, found, "-id")
    return Page(results=[_answer(call, row) for row in rows], next=following)


@routes.post("withholdings", Right.WITHHOLD, status=HTTPStatus.CREATED, key=Key.REQUIRED)
def withhold(call: Call, body: NewWithholding) -> WithholdingAnswer:
    """Record chips kept from an excluded or under-age player. It is not cash out."""
    player = body.known_player()
    if player is None:
        raise Invalid("missing_field", "Give the player's number or their card.", "player")
    kept = withholding.withhold(player.pk, body.amount, note=body.note, by=call.actor, now=call.now)
    return _answer(call, kept)


@routes.post("withholdings/{kept}/void", Right.SUPERVISE)
def void_withholding(call: Call, kept: int, body: WithholdingVoid) -> WithholdingAnswer:
    """Void a withholding that was wrong, or is given back. It raises an exception."""
    return _answer(call, withholding.void(kept, reason=body.reason, by=call.actor, now=call.now))


def _answer(call: Call, kept: Withholding) -> WithholdingAnswer:
    sees_names = call.may(Right.VIEW_PLAYERS)
    hidden: dict[str, Any] = {} if sees_names else dict.fromkeys(("note", "void_reason"))
    return WithholdingAnswer(**vars(kept) | hidden, held=0 if kept.voided_at else kept.amount)
