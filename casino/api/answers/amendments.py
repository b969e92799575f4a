"""Amendments and paper records, each with the money that it moves."""

from datetime import date, datetime
from typing import Any

from pydantic import Field

from casino.api.bets import BetType
from casino.api.shapes import Answer, Money
from casino.audit.events import read_event
from casino.audit.events.postings import TableMemory
from casino.audit.models import Event


class Move(Answer):
    kind: str
    source: str
    destination: str
    amount: Money
    bet_type: BetType | None


class LateEntry(Answer):
    table: str
    number: int = Field(description="Of its own event.")
    kind: str
    gaming_day: date = Field(description="The day that it is posted to.")
    shift: int | None = Field(description="The one that it concerns.")
    made_by: str
    approved_by: str | None = Field(description="Null in a preview.")
    at: datetime = Field(description="When it was entered.")
    moves: list[Move]


class AmendmentAnswer(LateEntry):
    event: int = Field(description="The original's number.")
    day: date = Field(description="The original's gaming day.")
    was: dict[str, Any]
    now: dict[str, Any]
    reason: str


def late_entry(logged: Event) -> dict[str, Any]:
    told, entry = logged.data, logged.entry()
    return {
        **told,
        "table": logged.chain_id,
        "number": logged.number,
        "kind": logged.kind,
        "gaming_day": told["from_day"] if told["day_is_open"] else logged.gaming_day,
        "made_by": logged.actor,
        "approved_by": told["approved_by"] or None,
        "at": logged.at,
        "moves": [each.as_posted() for each in TableMemory().follow(entry, read_event(entry))],
    }


def amendment_answer(logged: Event) -> AmendmentAnswer:
    return AmendmentAnswer.model_validate(late_entry(logged))
