"""A person's cash for a gaming day, and how far they have been identified."""

from dataclasses import astuple
from datetime import date, datetime

from pydantic import Field

from casino.api.calls import Call
from casino.api.shapes import Answer, Flow
from casino.players import cash, papers
from casino.players.cash_log import Line, lines_for
from casino.players.papers import Completeness, Part
from casino.staff.rights import Right


class CashLogLine(Answer):
    gaming_day: date
    player: int
    name: str | None = Field(description="The name or description. Needs `view_players`.")
    cash_in: Flow
    cash_out: Flow
    flagged: bool = Field(description="Cash in, or cash out, is above the reporting threshold.")
    identification_needed: bool = Field(
        description="Flagged, and no check is recorded that the house's controls accept."
    )
    identified_by: str | None
    identified_at: datetime | None
    document: str | None = Field(
        description="The identity document, without its number. Needs `view_players`."
    )
    identity_check: int | None
    identity: Completeness | None = Field(description="Null until a check is recorded.")
    identity_lacks: list[Part]


def line_now(call: Call, person_id: int, gaming_day: date) -> CashLogLine:
    [line] = lines_for([astuple(cash.total_of(person_id, gaming_day))])
    return line_answer(call, line)


def line_answer(call: Call, line: Line) -> CashLogLine:
    check, sees_names = line.identity_check, call.may(Right.VIEW_PLAYERS)
    return CashLogLine(
        gaming_day=line.gaming_day,
        player=line.player_id,
        name=line.name if sees_names else None,
        cash_in=line.cash_in,
        cash_out=line.cash_out,
        flagged=line.flagged,
        identification_needed=line.identification_needed,
        identified_by=check.checked_by if check else None,
        identified_at=check.checked_at if check else None,
        document=papers.document_for_the_floor(check) if check and sees_names else None,
        identity_check=check.pk if check else None,
        identity=line.identity,
        identity_lacks=papers.lacks_of(check) if check else [],
    )
