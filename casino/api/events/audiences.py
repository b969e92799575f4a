"""What each reader sees of an event. Rights hide fields, never events, so numbers have no gaps."""

from datetime import date, datetime
from enum import Enum, auto
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, WithJsonSchema

from casino.api.shapes import Answer
from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.audit.showing import shown
from casino.staff.rights import HasRights, Right

_AsHashed = Annotated[
    datetime,
    PlainSerializer(timestamp, when_used="json"),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]


class Audience(Enum):
    OVERSEER = auto()
    DEALER = auto()

    @staticmethod
    def of(member: HasRights) -> "Audience":
        """A key that may not see the floor sees what a dealer does."""
        return Audience.OVERSEER if member.may(Right.VIEW_FLOOR) else Audience.DEALER


class EventAnswer(Answer):
    """`digest` is the SHA-256 of the fields before it, as JSON with sorted keys and no spaces."""

    chain: str = Field(
        description="The log: a table's code, `$` and a jackpot's name, or `casino`."
    )
    number: int
    kind: str
    at: _AsHashed
    gaming_day: date
    actor: str
    terminal: str | None
    round: int | None
    data: dict[str, Any] = Field(description="`TypedEvent` gives its shape for each kind.")
    previous: str | None = Field(description="Null for a dealer.")
    digest: str | None = Field(description="Null for a dealer.")
    hidden: list[str] = Field(description="The fields of `data` that this reader may not see.")


def event_answer(event: Event, audience: Audience) -> EventAnswer:
    return EventAnswer(**shown(event, whole=audience is Audience.OVERSEER))
