"""The deal, and each seat's decision to play or fold."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from accounting import prepared
from accounting.ledger import stack
from casino.audit import rng
from casino.audit.actors import DECISION_TIMER
from casino.rule_sets.catalogue import rules_by_hash
from casino.tables import hidden_cards, settling
from casino.tables.legality import Action, require_on_round
from casino.tables.models import Round
from casino.tables.stakes import about_seat, take_stake
from casino.tables.state import LockedTable, TableState, at_table, require_each_seat_once
from games.crazy4.hands import strength
from games.money import format_amount
from games.ranking import Strength
from games.refusals import Conflict
from games.released.bets import cautious_multiple, play_amounts, require_legal_play


class Decision(NamedTuple):
    seat: int
    play: int | None
    """0 folds, and None plays the Ante."""


def deal(at: LockedTable, number: int, client_seed: str = "") -> Round:
    """Real cards have no use for a client seed, so a live table passes over one."""
    round_ = require_on_round(at, number, Action.DEAL)
    if round_.is_shuffled:
        rng.require_self_test()
        hidden_cards.seed_of(round_)  # Better refused now than once the bets are closed.
        round_.client_seed = client_seed
    round_.status, round_.dealt_at, round_.dealer = Round.Status.DECIDING, at.now, at.by.username
    if seconds := at.table.decision_seconds:
        round_.decide_by = at.now + timedelta(seconds=seconds)
    prepared.update(round_, "status", "dealt_at", "dealer", "client_seed", "decide_by")
    at.log("round_dealt", round_, client_seed=round_.client_seed, seats=sorted(at.hands))
    return round_


def decide(at: LockedTable, number: int, decisions: Sequence[Decision]) -> Round:
    require_each_seat_once([decision.seat for decision in decisions], "decisions")
    round_ = require_on_round(at, number, Action.DECIDE)
    strengths = _known_strengths(at, round_)
    for index, decision in enumerate(decisions):
        with about_seat(decision.seat, f"decisions.{index}"):
            _record(at, round_, decision, strengths.get(decision.seat))

    decided = [at.hands[decision.seat] for decision in decisions]
    at.save_hands(decided)
    logged = [
        {"seat": hand.seat, "action": "play" if hand.play else "fold", "amount": hand.play}
        for hand in decided
    ]
    at.log("decisions_made", round_, decisions=logged, by_timer=at.by == DECISION_TIMER)

    if all(hand.play is not None for hand in at.hands.values()):
        if round_.is_shuffled:
            settling.close_bets(at, round_)
        else:
            round_.status = Round.Status.SHOWDOWN
            prepared.update(round_, "status")
    return round_


def decide_for_absent_players(code: str, number: int, now: datetime) -> None:
    """Does nothing unless the round's timer has run out with decisions still owed."""
    with at_table(code, by=DECISION_TIMER, now=now) as at:
        round_ = at.round(number)
        if round_.status != Round.Status.DECIDING or not round_.decide_by or now < round_.decide_by:
            return
        strengths = _known_strengths(at, round_)
        absent = [hand for hand in at.hands.values() if hand.play is None]
        decide(
            at,
            number,
            [
                Decision(hand.seat, hand.ante * cautious_multiple(strengths[hand.seat]))
                for hand in absent
            ],
        )


def play_choices(state: TableState, round_: Round) -> dict[int, range]:
    """The Play bets that each undecided seat may make and can afford."""
    strengths = _known_strengths(state, round_)
    rules, chip = rules_by_hash(round_.rule_set_id), round_.pinned_limits.smallest_chip
    choices = {}
    for seat, hand in state.hands.items():
        if hand.play is None:
            legal = play_amounts(rules, hand.ante, strengths.get(seat), chip)
            affordable = min(legal.stop, state.book.balances[stack(seat)] + 1)
            choices[seat] = range(legal.start, affordable, legal.step)
    return choices


def _known_strengths(state: TableState, round_: Round) -> dict[int, Strength]:
    """Empty with real cards, which nobody shows before the showdown."""
    hands = hidden_cards.deal_of(round_, state.hands).hands
    return {seat: strength(cards) for seat, cards in hands.items()}


def _record(at: LockedTable, round_: Round, decision: Decision, held: Strength | None) -> None:
    hand = at.hand(decision.seat)
    if hand.play is not None:
        did = "played" if hand.play else "folded"
        raise Conflict("already_decided", f"Seat {hand.seat} has already {did}.", "seat")
    amount = hand.ante if decision.play is None else decision.play
    if amount:
        rules, chip = rules_by_hash(round_.rule_set_id), round_.pinned_limits.smallest_chip
        require_legal_play(rules, hand.ante, amount, held, chip)
        if amount > (left := at.book.balances[stack(hand.seat)]):
            raise Conflict(
                "insufficient_stack",
                f"The stack is only {format_amount(left)}. Top up or play less.",
                "amount",
            )
        take_stake(at, round_, hand.seat, amount)
    hand.play, hand.by_timer = amount, at.by == DECISION_TIMER
