"""What each reader sees of an event. Rights hide fields, never events, so numbers have no gaps."""

from datetime import date, datetime
from enum import Enum, auto
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, WithJsonSchema

from casino.api.shapes import Answer
from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.staff.models import Member
from casino.staff.rights import Right

# A dealer sees no data of any other kind, so a new kind is private until it is named here.
_DONE_AT_THE_TABLE = frozenset(
    {
        *("table_created", "options_changed", "limits_changed", "rule_set_changed"),
        *("dealer_assigned", "status_changed", "shift_opened", "shift_closed"),
        *("player_seated", "stack_topped_up", "tip_given", "player_left"),
        *("round_opened", "wagers_placed", "round_dealt", "decisions_made", "cards_entered"),
        *("play_cut", "round_settled", "round_voided", "award_acknowledged"),
        *("mispay_recorded", "correction_recorded", "buy_in_corrected"),
        *("slip_requested", "slip_signed", "slip_voided", "paper_slip_entered"),
    }
)
_FOR_OVERSEERS = frozenset({"would_be", "override_reason", "difference"})

_AsHashed = Annotated[
    datetime,
    PlainSerializer(timestamp, when_used="json"),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]


class Audience(Enum):
    OVERSEER = auto()
    DEALER = auto()

    @staticmethod
    def of(member: Member) -> "Audience":
        return Audience.OVERSEER if member.may(Right.VIEW_FLOOR) else Audience.DEALER

    def sees(self, kind: str, field: str) -> bool:
        return self is Audience.OVERSEER or (
            kind in _DONE_AT_THE_TABLE and field not in _FOR_OVERSEERS
        )


class EventAnswer(Answer):
    """`digest` is the SHA-256 of the fields before it, as JSON with sorted keys and no spaces."""

    chain: str = Field(description="A table's code, or `casino`.")
    number: int
    kind: str
    at: _AsHashed
    gaming_day: date
    actor: str
    terminal: str | None
    round: int | None
    data: dict[str, Any]
    previous: str | None = Field(description="Null for a dealer.")
    digest: str | None = Field(description="Null for a dealer.")
    hidden: list[str] = Field(description="The fields of `data` that this reader may not see.")


def event_answer(event: Event, audience: Audience) -> EventAnswer:
    data = {name: value for name, value in event.data.items() if audience.sees(event.kind, name)}
    # With the digests, a hidden amount could be found by trying each amount in turn.
    linked = audience is Audience.OVERSEER
    return EventAnswer(
        chain=event.chain_id,
        number=event.number,
        kind=event.kind,
        at=event.at,
        gaming_day=event.gaming_day,
        actor=event.actor,
        terminal=event.terminal,
        round=event.round_number,
        data=data,
        previous=event.previous if linked else None,
        digest=event.digest if linked else None,
        hidden=sorted(event.data.keys() - data.keys()),
    )
