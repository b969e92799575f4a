"""A seat, with its stack and whoever is in it."""

from datetime import datetime

from pydantic import Field

from casino.api.answers.players import display_name
from casino.api.bets import shown_limits
from casino.api.calls import Call
from casino.api.shapes import Answer, Money
from casino.players import identity
from casino.staff.rights import Right
from casino.tables import rating
from casino.tables.setup import limits_for
from casino.tables.state import TableState


class SeatAnswer(Answer):
    seat: int
    stack: Money | None = Field(
        default=None,
        description="Chips not at stake. Null for an empty seat, and 0 where no stacks are kept.",
    )
    player: int | None = None
    sat_at: datetime | None = None
    display_name: str | None = Field(
        default=None,
        description="The name or description. Short for a dealer, and null for an auditor.",
    )
    ante_min: Money | None = Field(
        default=None, description="This player's least Ante. Lower if they were spared a raise."
    )
    queens_up_min: Money | None = Field(
        default=None, description="The minimum for the first side bet, in any game."
    )
    minimums: dict[str, Money] | None = Field(
        default=None, description="This player's minimum for each bet."
    )
    second_hand_of: int | None = Field(
        default=None, description="For a second hand, the seat whose stack it uses."
    )
    average_bet: Money | None = Field(default=None, description="As last noted. Not for a dealer.")
    paused: bool = False


def seat_answers(call: Call, state: TableState) -> dict[int, SeatAnswer]:
    live = state.live_round
    limits = live.limits if live else state.table.limits
    answers = {number: SeatAnswer(seat=number) for number in state.seats}
    players = identity.current_of([sitting.player_id for sitting in state.sittings])
    notes = {}
    if state.table.is_rated and call.may(Right.VIEW_FLOOR):
        notes = rating.standing_notes([sitting.pk for sitting in state.sittings])
    for sitting in state.sittings:
        seat, noted = sitting.seat_number, notes.get(sitting.pk, [])
        own, player = limits_for(sitting, limits), players[sitting.player_id]
        answers[seat] = SeatAnswer(
            seat=seat,
            stack=state.chips_of(seat) if state.table.keeps_stacks else 0,
            player=player.pk,
            sat_at=sitting.sat_at,
            display_name=display_name(call, player),
            ante_min=own["ante_min"],
            queens_up_min=shown_limits(own)["queens_up_min"],
            minimums={name[:-4]: least for name, least in own.items() if name.endswith("_min")},
            second_hand_of=state.first_hand_of(seat) if sitting.first_hand_id else None,
            average_bet=rating.last_bet(noted),
            paused=rating.is_paused(noted),
        )
    return answers
