"""A round, showing each reader only the cards that they may see."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Any, Literal

from pydantic import Field

from casino.api.bets import BetType, TableLimits, shown_limits
from casino.api.calls import Call
from casino.api.shapes import Answer, Flow, Money
from casino.audit.replay import read_shown
from casino.audit.sealing import SealBroken
from casino.staff.rights import Right
from casino.tables import hidden_cards, results
from casino.tables.models import Hand, Round
from casino.tables.state import TableState
from games.cards import Cards, card_names
from games.game import Deal, Rules
from games.resolution import Outcomes, Result


class Shuffle(Answer):
    """What proves the server's shuffle. Every field is null with real cards."""

    version: str | None = Field(validation_alias="shuffle_version")
    commitment: str | None
    client_seed: str | None = Field(description="Null until the deal.")
    seed: str | None = Field(description="Null until the round ends.")


class BetAnswer(Answer):
    stake: Flow
    result: Result | None = None
    net: Money | None = Field(
        default=None, description="The player's gain, including any `from_meter`."
    )
    from_meter: Money | None = Field(
        default=None,
        exclude_if=lambda won: won is None,
        description="Only for a hit: the jackpot's award, which the cage pays.",
    )
    reason: str | None = None


class ShownHand(Answer):
    cards: list[str] | None = None
    best_four: list[str] | None = Field(None, description="The cards that count, however many.")
    category: str | None = None


class DealerHand(ShownHand):
    qualifies: bool


class HandAnswer(ShownHand):
    seat: int
    action: Literal["play", "fold"] | None
    by_timer: bool
    bets: dict[BetType, BetAnswer]
    net: Money | None
    hand_pay: int | None = Field(description="The slip on which the cage pays this hand's award.")


class WouldBe(Answer):
    cards: dict[str, list[str] | dict[str, list[str]]]
    nets: dict[str, dict[str, Money]]
    win: Flow


class Void(Answer):
    reason: str
    note: str | None
    voided_by: str
    approved_by: str | None
    would_be: WouldBe | None = Field(description="The result had play gone on.")


class CardsEntered(Answer):
    dealer: bool
    seats: list[int]


class RoundAnswer(Answer):
    table: str
    number: int
    status: Round.Status
    game: str
    rule_set: str
    rule_set_hash: str
    limits: TableLimits
    jackpot: str | None
    gaming_day: date
    dealt_by: str | None
    opened_at: datetime
    decide_by: datetime | None
    ended_at: datetime | None
    shuffle: Shuffle
    dealer: DealerHand | None
    hands: list[HandAnswer]
    entered: CardsEntered | None = Field(description="Whose real cards are in, at the showdown.")
    void: Void | None
    house_win: Flow | None = Field(
        description="As settled, without mispays, corrections and meters. Null until then."
    )


def current_round(call: Call, state: TableState, round_: Round) -> RoundAnswer:
    """A round's answer, reusing the hands that the action has already read where it can."""
    if round_ is not state.table.round or round_.status == Round.Status.SETTLED:
        return stored_rounds(call, [round_])[0]
    return _round(call, round_, state.hands, {})


def stored_rounds(call: Call, rounds: Sequence[Round]) -> list[RoundAnswer]:
    hands = results.hands_of([each.pk for each in rounds])
    outcomes = results.outcomes_of(
        [each.pk for each in rounds if each.status == Round.Status.SETTLED]
    )
    return [_round(call, each, hands[each.pk], outcomes[each.pk]) for each in rounds]


def _round(
    call: Call, round_: Round, hands: Mapping[int, Hand], outcomes: Mapping[int, Outcomes]
) -> RoundAnswer:
    rules = round_.rules
    deal = read_shown(round_.cards, rules) if round_.cards else _hidden_deal(round_, hands)
    # Access has already been limited to this table's dealer.
    shown = deal.hands if round_.cards or call.may(Right.DEAL) else {}
    return RoundAnswer(
        table=round_.table_id,
        number=round_.number,
        status=Round.Status(round_.status),
        game=rules.game.key,
        rule_set=rules.name,
        rule_set_hash=round_.rule_set_id,
        limits=shown_limits(round_.limits),
        jackpot=round_.jackpot,
        gaming_day=round_.gaming_day,
        dealt_by=round_.dealer if round_.dealt_at else None,
        opened_at=round_.opened_at,
        decide_by=round_.decide_by,
        ended_at=round_.ended_at,
        shuffle=Shuffle.model_validate(round_),
        dealer=DealerHand(**_shown(rules, deal.dealer)) if round_.cards else None,
        hands=[
            _hand(round_, hands[seat], shown.get(seat), outcomes.get(seat))
            for seat in sorted(hands)
        ],
        entered=CardsEntered(dealer=bool(deal.dealer), seats=sorted(deal.hands))
        if round_.status == Round.Status.SHOWDOWN
        else None,
        void=round_.void,
        house_win=-sum(bet.net for hand in outcomes.values() for bet in hand.values())
        if outcomes
        else None,
    )


def _hidden_deal(round_: Round, hands: Mapping[int, Hand]) -> Deal:
    if round_.dealt_at and not round_.ended_at:
        # A round whose seal is broken must still be visible, so that it can be voided.
        with suppress(SealBroken):
            return hidden_cards.deal_of(round_, hands)
    return Deal((), {})


@lru_cache(maxsize=4096)
def _shown(rules: Rules, cards: Cards | None) -> Mapping[str, Any]:
    """A hand's fields. Cached, because every answer from the deal onwards shows each hand."""
    if cards is None:
        return {}
    described = rules.describe(cards)
    return {
        "cards": card_names(cards),
        "best_four": card_names(described.playing),
        "category": described.category,
        "qualifies": described.qualifies,
    }


def _hand(round_: Round, hand: Hand, cards: Cards | None, outcomes: Outcomes | None) -> HandAnswer:
    rules, slip = round_.rules, (round_.hand_pays or {}).get(str(hand.seat), {})
    bets = {
        bet: BetAnswer(**outcomes[bet]._asdict())
        if outcomes and bet in outcomes
        else BetAnswer(stake=stake)
        for bet, stake in rules.stakes(hand.staked).items()
    }
    if rules.progressive and (won := slip.get("from_meter")):
        hit = bets[rules.progressive.key]
        hit.net, hit.from_meter = hit.net + won, won
    return HandAnswer(
        seat=hand.seat,
        action=None if hand.play is None else "play" if hand.play else "fold",
        by_timer=hand.by_timer,
        bets=bets,
        net=sum(bet.net or 0 for bet in bets.values()) if outcomes else None,
        hand_pay=slip.get("number"),
        **_shown(rules, cards),
    )
