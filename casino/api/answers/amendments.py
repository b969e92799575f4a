"""Amendments and paper records, each with the money that it moves."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from pydantic import Field

from casino.api.bets import BetType
from casino.api.shapes import Answer, Money
from casino.audit.events import read_event
from casino.audit.events.postings import Posting, TableMemory
from casino.audit.models import Event


class Move(Answer):
    kind: str
    source: str
    destination: str
    amount: Money
    bet_type: BetType | None


class LateEntry(Answer):
    table: str
    number: int = Field(description="The number of this entry's event in the table's log.")
    kind: str
    gaming_day: date = Field(description="The day that it is posted to.")
    shift: int | None = Field(description="The shift that the entry concerns.")
    made_by: str
    approved_by: str | None = Field(description="Null in a preview.")
    at: datetime = Field(description="When it was entered.")
    moves: list[Move] = Field(
        description="The transfers. A jackpot's show only in a preview and when the entry is made."
    )


class AmendmentAnswer(LateEntry):
    event: int = Field(description="The event number of the entry that was amended.")
    day: date = Field(description="The gaming day of the entry that was amended.")
    was: dict[str, Any]
    now: dict[str, Any]
    reason: str


def late_entry(logged: Event) -> dict[str, Any]:
    told = logged.data
    return {
        **told,
        "table": logged.chain_id,
        "number": logged.number,
        "kind": logged.kind,
        "gaming_day": told["from_day"] if told["day_is_open"] else logged.gaming_day,
        "made_by": logged.actor,
        "approved_by": told["approved_by"] or None,
        "at": logged.at,
        "moves": _moves(logged),
    }


def amendment_answer(logged: Event, following: Sequence[Event] = ()) -> AmendmentAnswer:
    """`following` are the events that the amendment has just caused, such as a hand pay's void."""
    moves = [move for each in (logged, *following) for move in _moves(each)]
    return AmendmentAnswer.model_validate(late_entry(logged) | {"moves": moves})


def _moves(logged: Event) -> list[Posting]:
    entry = logged.entry()
    return [each.as_posted() for each in TableMemory().follow(entry, read_event(entry))]
