"""Round recall: all that is known of one round, and whether it holds up."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from casino.api.answers.amendments import AmendmentAnswer, amendment_answer
from casino.api.answers.players import display_name
from casino.api.answers.rounds import RoundAnswer, stored_rounds
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.routes.books import TransferAnswer, transfer_answer
from casino.api.routes.corrections import AdjustmentAnswer
from casino.api.shapes import Answer, Money
from casino.audit.events import KINDS
from casino.audit.events.amendments import Amended
from casino.core.snapshots import snapshot
from casino.reports.recall import Recall
from casino.staff.rights import Right
from casino.tables.state import find_round

routes = Routes("Rounds")


class RecalledEvent(Answer):
    number: int
    kind: str
    at: datetime
    actor: str
    terminal: str | None
    data: dict[str, Any]
    previous: str
    digest: str


class RecalledStack(Answer):
    seat: int
    before: Money = Field(description="Before the seat's first bet.")
    after: Money | None = Field(description="Once it was paid. Null until the round ends.")


class RecalledPlayer(Answer):
    seat: int
    player: int = Field(description="The id that they go by now, after any merges.")
    display_name: str | None = Field(description="The name or description. Needs `view_players`.")


class RecallCheck(Answer):
    name: str
    passed: bool
    detail: str


class RecallVerification(Answer):
    result: Literal["verified", "failed", "pending"] = Field(
        description="`pending`: sound so far, but the round has not ended."
    )
    checks: list[RecallCheck]


class RecallAnswer(Answer):
    round: RoundAnswer
    shift: int
    events: list[RecalledEvent]
    stacks: list[RecalledStack]
    transfers: list[TransferAnswer]
    adjustments: list[AdjustmentAnswer] = Field(description="What changed a bet's net since.")
    verification: RecallVerification
    players: list[RecalledPlayer] = Field(description="Who played each hand.")
    amendments: list[AmendmentAnswer] = Field(
        description="Later amendments. They do not change `round`, which stays as it was keyed."
    )


@routes.get("tables/{table}/rounds/{number}/recall", Right.VIEW_FLOOR)
def recall_round(call: Call, table: str, number: int) -> RecallAnswer:
    """Read a round's whole story, replayed and checked against the books."""
    with snapshot():
        round_ = find_round(table, number)
        recall = Recall(round_)
        checks = recall.checks()
        if_sound = "verified" if round_.ended_at else "pending"
        return RecallAnswer(
            round=stored_rounds(call, [round_])[0],
            shift=round_.shift.number,
            events=[RecalledEvent.model_validate(event) for event in recall.events],
            stacks=[RecalledStack.model_validate(stack) for stack in recall.stacks()],
            transfers=[transfer_answer(transfer) for transfer in recall.transfers],
            adjustments=[
                AdjustmentAnswer(**vars(each), table=table) for each in recall.adjustments
            ],
            players=[
                RecalledPlayer(seat=seat, player=each.pk, display_name=display_name(call, each))
                for seat, each in recall.players().items()
            ],
            amendments=[
                amendment_answer(each)
                for each in recall.events
                if each.kind in KINDS and issubclass(KINDS[each.kind], Amended)
            ],
            verification=RecallVerification.model_validate(
                {
                    "result": if_sound if all(check.passed for check in checks) else "failed",
                    "checks": checks,
                }
            ),
        )
