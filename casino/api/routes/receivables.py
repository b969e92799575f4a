"""What corrections left owed by or to players, at the cage."""

from datetime import date

from pydantic import Field

from accounting.models import Adjustment
from accounting.receivables import Settling, receivables
from casino.api.answers.players import display_name
from casino.api.bets import BetType
from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer, Body, Credentials, Flow, Note, PositiveAmount, example
from casino.players import identity
from casino.staff.rights import Right
from casino.tables.amendments.history import stay_in_round
from casino.tables.receivables import find_receivable, settle
from casino.tables.state import find_round

routes = Routes("Amendments")


class ReceivableSettling(Body):
    model_config = example(how="collected", amount=2500)

    how: Settling
    amount: PositiveAmount
    reason: Note | None = Field(None, description="Needed for a write-off.")
    cosigner: Credentials | None = Field(None, description="A supervisor, for a write-off.")


class ReceivableAnswer(Answer):
    id: int
    table: str
    gaming_day: date
    round_number: int
    seat: int
    bet_type: BetType
    player: int
    display_name: str | None = Field(description="The name or description. Needs `view_players`.")
    reason: str
    amount: Flow = Field(description="As it was first booked.")
    outstanding: Flow = Field(description="What the player owes. Negative: the house owes it.")


class ReceivableFilter(Paged):
    open: bool = Field(False, description="Only those with something outstanding.")


@routes.get("receivables", Right.VIEW_RECEIVABLES)
def list_receivables(call: Call, query: ReceivableFilter) -> Page[ReceivableAnswer]:
    """List what players owe and are owed, newest first."""
    found = receivables(only_open=query.open).select_related("tray")
    rows, following = page_of(call, query, found, "-id")
    return Page(results=[_answer(call, each) for each in rows], next=following)


@routes.post("receivables/{number}/settle", Right.SETTLE_RECEIVABLES, key=Key.REQUIRED)
def settle_receivable(call: Call, number: int, body: ReceivableSettling) -> ReceivableAnswer:
    """Collect, pay or write off a receivable, in whole or in part."""
    signers = call.signers if call.identified else None
    with call.at_table(find_receivable(number).tray.code) as locked:
        settle(locked, number, body.how, body.amount, reason=body.reason, signers=signers)
    return _answer(call, find_receivable(number))


def _answer(call: Call, receivable: Adjustment) -> ReceivableAnswer:
    table = receivable.tray.code
    stay = stay_in_round(find_round(table, receivable.round_number), receivable.seat)
    player = identity.current(stay.sitting.player_id)
    return ReceivableAnswer(
        **vars(receivable),
        table=table,
        player=player.pk,
        display_name=display_name(call, player),
        amount=receivable.win,
    )
