"""The deal, and each seat's decision to play or fold."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from accounting import prepared
from casino.audit import rng
from casino.audit.actors import DECISION_TIMER
from casino.audit.events.play import DecisionsMade, LoggedDecision, RoundDealt
from casino.tables import hidden_cards, settling, showdown
from casino.tables.legality import Action, require_on_round
from casino.tables.models import Round
from casino.tables.stakes import about_seat, take_stake
from casino.tables.state import LockedTable, TableState, at_table, require_each_seat_once
from games.cards import Cards
from games.money import format_amount
from games.refusals import Conflict


class Decision(NamedTuple):
    seat: int
    play: int | None
    """0 folds, and None plays the Ante."""


def deal(locked: LockedTable, number: int, client_seed: str = "") -> Round:
    """Deal the round. A live table ignores `client_seed`, since its cards are real."""
    round_ = require_on_round(locked, number, Action.DEAL)
    if round_.is_shuffled:
        rng.require_self_test()
        hidden_cards.seed_of(round_)  # Better refused now than once the bets are closed.
        round_.client_seed = client_seed
    round_.status, round_.dealt_at, round_.dealer = (
        Round.Status.DECIDING,
        locked.now,
        locked.by.username,
    )
    if seconds := locked.table.decision_seconds:
        round_.decide_by = locked.now + timedelta(seconds=seconds)
    prepared.update(round_, "status", "dealt_at", "dealer", "client_seed", "decide_by")
    locked.record(RoundDealt(client_seed=round_.client_seed, seats=sorted(locked.hands)), round_)
    return round_


def decide(locked: LockedTable, number: int, decisions: Sequence[Decision]) -> Round:
    require_each_seat_once([decision.seat for decision in decisions], "decisions")
    round_ = require_on_round(locked, number, Action.DECIDE)
    cards = _known_cards(locked, round_)
    for index, decision in enumerate(decisions):
        with about_seat(decision.seat, f"decisions.{index}"):
            _record(locked, round_, decision, cards.get(decision.seat))

    decided = [locked.hands[decision.seat] for decision in decisions]
    locked.save_hands(decided)
    logged: list[LoggedDecision] = [
        {"seat": hand.seat, "action": "play" if hand.play else "fold", "amount": hand.play or 0}
        for hand in decided
    ]
    locked.record(DecisionsMade(decisions=logged, by_timer=locked.by == DECISION_TIMER), round_)

    if all(hand.play is not None for hand in locked.hands.values()):
        if round_.is_shuffled:
            settling.close_bets(locked, round_)
        else:
            round_.status = Round.Status.SHOWDOWN
            prepared.update(round_, "status")
            # The cards may already be in, if this decision was taken back during the showdown.
            showdown.resolve_if_cards_are_in(locked, round_)
    return round_


def decide_for_absent_players(code: str, number: int, now: datetime) -> None:
    """Decide for the seats that have not, if the round's timer has run out."""
    with at_table(code, by=DECISION_TIMER, now=now) as locked:
        round_ = locked.round(number)
        if round_.status != Round.Status.DECIDING or not round_.decide_by or now < round_.decide_by:
            return
        cards = _known_cards(locked, round_)
        absent = [hand for hand in locked.hands.values() if hand.play is None]
        decide(
            locked,
            number,
            [
                Decision(hand.seat, round_.rules.cautious_play(hand.ante, cards[hand.seat]))
                for hand in absent
            ],
        )


def play_choices(state: TableState, round_: Round) -> dict[int, range]:
    """The Play bets that each undecided seat may make and can afford."""
    cards, choices = _known_cards(state, round_), {}
    for seat, hand in state.hands.items():
        if hand.play is None:
            legal = round_.rules.play_amounts(hand.ante, cards.get(seat), round_.smallest_chip)
            affordable = min(legal.stop, state.spare_chips(seat, but_for=seat) + 1)
            choices[seat] = range(legal.start, affordable, legal.step)
    return choices


def _known_cards(state: TableState, round_: Round) -> Mapping[int, Cards]:
    """The cards by seat if the server dealt them. Real cards are unknown until the showdown."""
    return hidden_cards.deal_of(round_, state.hands).hands if round_.is_shuffled else {}


def _record(locked: LockedTable, round_: Round, decision: Decision, held: Cards | None) -> None:
    hand = locked.hand(decision.seat)
    if hand.play is not None:
        did = "played" if hand.play else "folded"
        raise Conflict("already_decided", f"Seat {hand.seat} has already {did}.", "seat")
    amount = hand.ante if decision.play is None else decision.play
    if amount:
        round_.rules.require_legal_play(hand.ante, amount, held, round_.smallest_chip)
        if amount > (left := locked.spare_chips(hand.seat, but_for=hand.seat)):
            raise Conflict(
                "insufficient_stack",
                f"The stack is only {format_amount(left)}. Top up or play less.",
                "amount",
            )
        take_stake(locked, round_, hand.seat, amount)
    hand.play, hand.by_timer = amount, locked.by == DECISION_TIMER
