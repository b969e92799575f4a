"""Paying a round, exactly once however often it is asked for."""

from collections.abc import Mapping
from datetime import datetime

from accounting import prepared, totals
from accounting.ledger import ESCROW, TRAY
from accounting.models import Transfer
from casino.alerts.models import Alert
from casino.audit.actors import RESOLVER
from casino.audit.events.play import RoundSettled
from casino.audit.replay import nets_of, show
from casino.core import house
from casino.tables import hidden_cards
from casino.tables.amendments.true_rounds import TrueRound
from casino.tables.jackpots import awarding
from casino.tables.models import Round, Settlement, Wager
from casino.tables.stakes import return_stake
from casino.tables.state import LockedTable, at_table
from games.resolution import Outcomes

_wagers = prepared.Rows(
    Wager.objects.filter(hand_id__in=prepared.id_list("hands")).values_list(
        "pk", "hand_id", "bet_type"
    )
)


def close_bets(locked: LockedTable, round_: Round) -> None:
    """Write the final wagers and leave the round for `settle`."""
    wagers = [
        {"hand_id": hand.pk, "bet_type": bet, "stake": stake}
        for hand in locked.hands.values()
        for bet, stake in hand.staked.items()
    ]
    prepared.insert_rows(Wager, wagers)
    round_.status, round_.ready_at = Round.Status.RESOLVING, locked.now
    prepared.update(round_, "status", "ready_at")


def settle(code: str, number: int, now: datetime) -> Round | None:
    """Pay a round. Return it if this call paid it, and None if there was nothing to do."""
    with at_table(code, by=RESOLVER, now=now) as locked:
        round_ = locked.round(number)
        if round_.status != Round.Status.RESOLVING:
            return None
        deal = hidden_cards.deal_of(round_, locked.hands)
        stakes = {seat: hand.staked for seat, hand in locked.hands.items()}
        outcomes = round_.rules.resolve(deal, stakes, round_.smallest_chip)

        _record(locked, outcomes)
        for seat, hand in outcomes.items():
            _pay(locked, round_, seat, hand)
        totals.add_rounds(
            locked.shift,
            [outcomes.values()],
            dealer=round_.dealer,
            rule_set_hash=round_.rule_set_id,
            game=round_.rules.game.key,
        )

        entries = hidden_cards.entries_of(round_)
        round_.cards = show(deal)
        if round_.is_shuffled:
            round_.seed = hidden_cards.seed_of(round_).hex()
        settled = locked.record(
            RoundSettled(
                seed=round_.seed, cards=round_.cards, nets=nets_of(outcomes), entries=entries
            ),
            round_,
        )
        sittings = {seat: hand.sitting_id for seat, hand in locked.hands.items()}
        slips = awarding.award(locked, settled, TrueRound(round_, deal, stakes, sittings), outcomes)
        round_.hand_pays = {
            str(slip.seat): {"number": slip.number, "from_meter": slip.from_meter} for slip in slips
        } or None
        end_round(locked, round_, Round.Status.SETTLED)
        _hold_large_awards(locked, round_, outcomes)
        return round_


def end_round(locked: LockedTable, round_: Round, status: Round.Status) -> None:
    locked.book.require_empty_escrow()
    round_.status, round_.ended_at, round_.sealed = status, locked.now, None
    prepared.update(round_, "status", "ended_at", "sealed", "seed", "cards", "void", "hand_pays")


def _record(locked: LockedTable, outcomes: Mapping[int, Outcomes]) -> None:
    seats = {hand.pk: seat for seat, hand in locked.hands.items()}
    settlements = []
    for pk, hand_id, bet in _wagers(hands=list(seats)):
        _, result, net, reason = outcomes[seats[hand_id]][bet]
        settlements.append({"wager_id": pk, "result": result, "net": net, "reason": reason})
    prepared.insert_rows(Settlement, settlements)


def _pay(locked: LockedTable, round_: Round, seat: int, outcomes: Outcomes) -> None:
    """Losing stakes go to the tray, winnings come from it, and all other stakes go back."""
    for bet, outcome in outcomes.items():
        source, destination = (ESCROW, TRAY) if outcome.net < 0 else (TRAY, locked.purse(seat))
        locked.book.move(
            Transfer.Kind.SETTLEMENT,
            abs(outcome.net),
            source,
            destination,
            round_number=round_.number,
            seat=seat,
            bet_type=bet,
        )
    return_stake(locked, round_, seat, sum(outcome.returned for outcome in outcomes.values()))


def _hold_large_awards(
    locked: LockedTable, round_: Round, outcomes: Mapping[int, Outcomes]
) -> None:
    """After a large award, which is still paid, hold the next deal until a supervisor agrees."""
    limit = locked.table.hold_awards_above
    for seat, hand in outcomes.items():
        award = sum(outcome.net for outcome in hand.values() if outcome.net > 0)
        if limit is not None and award > limit:
            locked.table.held_round = round_.number
            locked.save("held_round")
            detail = f"Seat {seat} won {house.money(award)}. Acknowledge it before the next deal."
            locked.alert(
                Alert.Kind.LARGE_AWARD, detail, round_number=round_.number, seat=seat, amount=award
            )
