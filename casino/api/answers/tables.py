"""A table, with all that a restarted terminal needs."""

from contextlib import suppress
from datetime import date, datetime

from pydantic import Field

from accounting.ledger import TRAY
from casino.api.answers.rounds import RoundAnswer, current_round
from casino.api.answers.seats import SeatAnswer, seat_answers
from casino.api.bets import TableLimits, shown_limits
from casino.api.calls import Call
from casino.api.shapes import Answer, Money
from casino.audit.sealing import SealBroken
from casino.rule_sets.catalogue import rules_by_hash
from casino.tables.dealing import play_choices
from casino.tables.legality import Action, obstacles
from casino.tables.models import Round, Table
from casino.tables.state import TableState


class OpenShift(Answer):
    number: int
    gaming_day: date
    opened_at: datetime


class TableSummary(Answer):
    code: str
    kind: Table.Kind
    status: Table.Status
    game: str
    rule_set: str = Field(description="Empty at a rated table, like its hash.")
    rule_set_hash: str
    limits: TableLimits = Field(
        description="A rated table uses the Ante's fields, which are 0 if it posts no limits."
    )
    decision_seconds: int | None
    hold_awards_above: Money | None
    low_tray: Money | None
    dealer: str | None
    shift: OpenShift | None
    held_round: int | None = Field(description="The round whose award awaits a supervisor.")
    last_event: int
    pit: str | None
    jackpot: str | None
    pocket_chips: bool
    retired: bool


class PlayChoice(Answer):
    """The Play bets open to an undecided seat: from `least` to `most`, by `step`."""

    seat: int
    least: Money
    most: Money
    step: Money


class Unavailable(Answer):
    """The refusal that an action would meet now."""

    action: Action
    code: str
    detail: str


class TableAnswer(TableSummary):
    tray: Money = Field(description="The book value.")
    needs_fill: bool
    seats: list[SeatAnswer]
    round: RoundAnswer | None = Field(description="The current or last one.")
    actions: list[Action] = Field(description="What the caller may do now.")
    play_choices: list[PlayChoice] = Field(description="For the table's dealer only.")
    unavailable: list[Unavailable] = Field(description="The caller's other actions, and why not.")
    seconds_to_decide: float | None = Field(
        description="Left on the timer, by the server's clock. Null when no timer runs."
    )


def table_summary(table: Table) -> TableSummary:
    rules = rules_by_hash(table.rule_set_id) if table.rule_set_id else None
    return TableSummary(
        code=table.code,
        kind=Table.Kind(table.kind),
        status=Table.Status(table.status),
        game=rules.game.key if rules else str(table.rated_game),
        rule_set=rules.name if rules else "",
        rule_set_hash=table.rule_set_id or "",
        limits=shown_limits(table.limits),
        decision_seconds=table.decision_seconds,
        hold_awards_above=table.hold_awards_above,
        low_tray=table.low_tray,
        dealer=table.dealer_id,
        shift=OpenShift.model_validate(table.shift) if table.shift else None,
        held_round=table.held_round,
        last_event=table.chain.length,
        pit=table.pit,
        jackpot=table.jackpot,
        pocket_chips=table.pocket_chips,
        retired=table.retired,
    )


def table_answer(call: Call, state: TableState) -> TableAnswer:
    table, tray = state.table, state.book.balances[TRAY]
    in_the_way = obstacles(state, call)
    actions = [action for action, obstacle in in_the_way.items() if obstacle is None]
    choices: dict[int, range] = {}
    if table.round and Action.DECIDE in actions:
        with suppress(SealBroken):
            choices = play_choices(state, table.round)
    return TableAnswer(
        **dict(table_summary(table)),
        tray=tray,
        needs_fill=table.is_low(tray),
        seats=list(seat_answers(call, state).values()),
        round=current_round(call, state, table.round) if table.round else None,
        actions=actions,
        play_choices=[
            PlayChoice(seat=seat, least=amounts[0], most=amounts[-1], step=amounts.step)
            for seat, amounts in choices.items()
            if amounts
        ],
        unavailable=[
            Unavailable(action=action, code=obstacle.code, detail=obstacle.detail)
            for action, obstacle in in_the_way.items()
            if obstacle
        ],
        seconds_to_decide=_seconds_to_decide(table.round, call.now),
    )


def _seconds_to_decide(round_: Round | None, now: datetime) -> float | None:
    if round_ and round_.decide_by and round_.status == Round.Status.DECIDING:
        return max(0, (round_.decide_by - now).total_seconds())
    return None
