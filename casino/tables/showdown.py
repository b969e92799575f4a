"""Entering real cards, after every seat has decided."""

from collections.abc import Mapping

from accounting import prepared
from casino.alerts.models import Alert
from casino.audit.events.play import CardEntry, CardsEntered, PlayCut
from casino.audit.hashing import timestamp
from casino.core import house
from casino.tables import hidden_cards, settling
from casino.tables.hidden_cards import DEALER
from casino.tables.legality import Action, require_on_round
from casino.tables.models import Hand, Round
from casino.tables.stakes import return_stake
from casino.tables.state import LockedTable
from games.bets import PLAY
from games.cards import Cards, card_names, require_one_deck
from games.refusals import Conflict, Invalid

MOST_ENTRIES = 500
"""The most card entries in a round. All go into its last event, which must fit in a bundle."""


def holder_name(seat: int) -> str:
    return "the dealer" if seat == DEALER else f"seat {seat}"


def enter_cards(locked: LockedTable, number: int, entered: Mapping[int, Cards]) -> Round:
    """Enter hands by seat. The round resolves once the dealer's and each playing seat's are in."""
    round_ = require_on_round(locked, number, Action.ENTER_CARDS)
    if not entered:
        raise Invalid("no_cards", "Enter the dealer's cards or a seat's.", "hands")
    for seat in entered.keys() - {DEALER}:
        locked.hand(seat)
    earlier = hidden_cards.deal_of(round_, locked.hands)
    _require_room(round_, entered)
    known = {DEALER: earlier.dealer, **earlier.hands, **entered}
    require_one_deck({holder_name(seat): cards for seat, cards in known.items()}, "hands")

    hidden_cards.add_entries(
        round_,
        (
            CardEntry(
                seat=seat,
                cards=card_names(cards),
                actor=locked.by.username,
                terminal=locked.by.terminal,
                at=timestamp(locked.now),
            )
            for seat, cards in entered.items()
        ),
    )
    prepared.update(round_, "sealed")
    # The cards themselves are logged when the round ends.
    locked.record(
        CardsEntered(dealer=DEALER in entered, seats=sorted(entered.keys() - {DEALER})), round_
    )

    resolve_if_cards_are_in(locked, round_)
    return round_


def resolve_if_cards_are_in(locked: LockedTable, round_: Round) -> None:
    known = hidden_cards.deal_of(round_, locked.hands)
    playing = [hand for hand in locked.hands.values() if hand.play]
    if known.dealer and all(hand.seat in known.hands for hand in playing):
        for hand in playing:
            _cut_play_if_too_large(locked, round_, hand, known.hands[hand.seat])
        settling.close_bets(locked, round_)


def _require_room(round_: Round, entered: Mapping[int, Cards]) -> None:
    """Refuse to re-enter a hand past `MOST_ENTRIES`. A missing hand can always be entered."""
    seats = [entry["seat"] for entry in hidden_cards.entries_of(round_)]
    if len(seats) >= MOST_ENTRIES and entered.keys() & set(seats):
        raise Conflict(
            "too_many_entries",
            f"Cards have been entered {MOST_ENTRIES} times in this round. Enter the hands that "
            "are missing, or call the floor to void it.",
            "hands",
        )


def _cut_play_if_too_large(locked: LockedTable, round_: Round, hand: Hand, cards: Cards) -> None:
    made = hand.staked[PLAY]
    hand.play = round_.rules.play_that_stands(hand.ante, made, cards)
    if not (excess := made - hand.play):
        return
    return_stake(locked, round_, hand.seat, excess)
    locked.save_hands([hand])
    locked.record(PlayCut(seat=hand.seat, returned=excess), round_)
    locked.alert(
        Alert.Kind.PLAY_CUT,
        f"Seat {hand.seat} raised without {round_.rules.raising.short_name} or better. "
        f"{house.money(excess)} was returned.",
        round_number=round_.number,
        seat=hand.seat,
        amount=excess,
    )
