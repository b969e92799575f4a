"""What may be done at a table now. The same rules refuse an action and list the allowed ones."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from casino.staff.models import Member
from casino.staff.rights import HasRights, Right
from casino.tables.models import Round, Table
from casino.tables.state import TableState, has_no_rounds
from games.refusals import Conflict

Rule = Callable[[TableState], Conflict | None]


class Action(StrEnum):
    OPEN = auto()
    SUSPEND = auto()
    RESUME = auto()
    ROLL_SHIFT = auto()
    CLOSE = auto()
    REQUEST_SLIP = auto()
    SIT = auto()
    OPEN_ROUND = auto()
    WAGER = auto()
    DEAL = auto()
    DECIDE = auto()
    ENTER_CARDS = auto()
    CANCEL = auto()
    VOID = auto()
    ACKNOWLEDGE_AWARD = auto()


def _table_is(*statuses: Table.Status) -> Rule:
    def rule(state: TableState) -> Conflict | None:
        table = state.table
        if table.status in statuses:
            return None
        return Conflict(f"table_{table.status}", f"Table {table.code} is {table.status}.")

    return rule


def _round_is(*statuses: Round.Status) -> Rule:
    def rule(state: TableState) -> Conflict | None:
        current = state.table.round
        return None if current and current.status in statuses else _wrong_phase(current)

    return rule


_NEXT_STEP = {
    Round.Status.BETTING: "is taking bets. Deal it, or cancel it if there are none",
    Round.Status.DECIDING: "is dealt. Record Play or fold for each seat",
    Round.Status.SHOWDOWN: "is at the showdown. Enter the cards",
    Round.Status.RESOLVING: "is being settled. Wait a moment",
    Round.Status.SETTLED: "is settled. Open the next round",
    Round.Status.VOID: "is void. Open the next round",
}


def _wrong_phase(round_: Round | None, code: str = "wrong_phase") -> Conflict:
    if round_ is None:
        return Conflict(code, "No round has been opened.")
    return Conflict(code, f"Round {round_.number} {_NEXT_STEP[Round.Status(round_.status)]}.")


def _between_rounds(state: TableState) -> Conflict | None:
    return _wrong_phase(state.live_round, "round_in_progress") if state.live_round else None


def _nobody_seated(state: TableState) -> Conflict | None:
    if not state.sittings:
        return None
    return Conflict(
        "players_seated", "Players are seated. Free their seats, or roll the shift instead."
    )


def _has_bets(state: TableState) -> Conflict | None:
    return None if state.hands else Conflict("no_bets", "Nobody has bet. Take a bet first.")


def _has_no_bets(state: TableState) -> Conflict | None:
    if not state.hands:
        return None
    return Conflict(
        "bets_placed", "This round has bets. Withdraw them, or call the floor to void it."
    )


def _no_award_held(state: TableState) -> Conflict | None:
    if (held := state.table.held_round) is None:
        return None
    return Conflict("award_held", f"A supervisor must acknowledge the award of round {held} first.")


def _award_held(state: TableState) -> Conflict | None:
    return None if state.table.held_round else Conflict("no_award_held", "No award is waiting.")


def _deals_rounds(state: TableState) -> Conflict | None:
    return has_no_rounds(state.table) if state.table.is_rated else None


def _in_service(state: TableState) -> Conflict | None:
    if not state.table.retired:
        return None
    return Conflict("table_retired", f"Table {state.table.code} is retired. Bring it back first.")


class _Terms(NamedTuple):
    right: Right
    rules: tuple[Rule, ...]


_OPEN = _table_is(Table.Status.OPEN)
_IN_A_SHIFT = _table_is(Table.Status.OPEN, Table.Status.SUSPENDED)
_BETTING = _round_is(Round.Status.BETTING)
_NOT_ENDED = _round_is(
    Round.Status.BETTING, Round.Status.DECIDING, Round.Status.SHOWDOWN, Round.Status.RESOLVING
)

_TERMS = {
    Action.OPEN: _Terms(Right.CO_SIGN_AT_TABLE, (_table_is(Table.Status.CLOSED), _in_service)),
    Action.SUSPEND: _Terms(Right.SUPERVISE, (_OPEN,)),
    Action.RESUME: _Terms(Right.SUPERVISE, (_table_is(Table.Status.SUSPENDED),)),
    Action.ROLL_SHIFT: _Terms(Right.CO_SIGN_AT_TABLE, (_IN_A_SHIFT, _between_rounds)),
    Action.CLOSE: _Terms(
        Right.CO_SIGN_AT_TABLE, (_IN_A_SHIFT, _between_rounds, _nobody_seated, _no_award_held)
    ),
    Action.REQUEST_SLIP: _Terms(Right.SUPERVISE, (_IN_A_SHIFT,)),
    Action.SIT: _Terms(Right.DEAL, (_OPEN,)),
    Action.OPEN_ROUND: _Terms(Right.DEAL, (_deals_rounds, _OPEN, _between_rounds)),
    Action.WAGER: _Terms(Right.DEAL, (_BETTING,)),
    Action.DEAL: _Terms(Right.DEAL, (_BETTING, _has_bets, _no_award_held)),
    Action.DECIDE: _Terms(Right.DEAL, (_round_is(Round.Status.DECIDING),)),
    Action.ENTER_CARDS: _Terms(Right.DEAL, (_round_is(Round.Status.SHOWDOWN),)),
    Action.CANCEL: _Terms(Right.DEAL, (_BETTING, _has_no_bets)),
    Action.VOID: _Terms(Right.CO_SIGN_AT_TABLE, (_NOT_ENDED,)),
    Action.ACKNOWLEDGE_AWARD: _Terms(Right.CO_SIGN_AT_TABLE, (_award_held,)),
}


def _obstacle(state: TableState, action: Action) -> Conflict | None:
    return next(filter(None, (rule(state) for rule in _TERMS[action].rules)), None)


def may_seat(member: HasRights, table: Table) -> bool:
    """Whether this person may seat players: a dealer does, except at a rated table."""
    return member.may(Right.SEAT_PLAYERS if table.is_rated else Right.DEAL)


def obstacles(state: TableState, member: HasRights) -> dict[Action, Conflict | None]:
    """Each action that this person has the right to, with what is in its way, if anything."""
    return {
        action: _obstacle(state, action)
        for action, terms in _TERMS.items()
        if (may_seat(member, state.table) if action is Action.SIT else member.may(terms.right))
    }


def allowed_actions(state: TableState, member: Member) -> list[Action]:
    return [action for action, obstacle in obstacles(state, member).items() if obstacle is None]


def require(state: TableState, action: Action) -> None:
    if obstacle := _obstacle(state, action):
        raise obstacle


def require_on_round(state: TableState, number: int, action: Action) -> Round:
    """The numbered round, if it is the current one and allows this action.

    Naming the round keeps a late or repeated call from landing on the next one.
    """
    round_ = state.round(number)
    if round_ is not state.table.round:
        raise _wrong_phase(round_)
    require(state, action)
    return round_


def require_before_the_result(state: TableState, number: int) -> Round:
    """The numbered round, if it has real cards, has been dealt and still awaits some cards."""
    round_ = state.round(number)
    if round_.is_shuffled:
        detail = "The server dealt this round, so its bets and decisions are final."
        raise Conflict("not_a_live_table", detail)
    if round_.status not in (Round.Status.DECIDING, Round.Status.SHOWDOWN):
        raise _wrong_phase(round_)
    return round_
