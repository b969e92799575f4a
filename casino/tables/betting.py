"""Opening a round and taking bets."""

from collections.abc import Collection, Mapping

from accounting import prepared
from casino.audit import rng
from casino.audit.events.play import RoundOpened, WagersPlaced
from casino.tables import hidden_cards
from casino.tables.jackpots.awarding import no_jackpot
from casino.tables.legality import Action, require, require_on_round
from casino.tables.models import Hand, Round, Table
from casino.tables.refused_alerts import AlertingRefusal
from casino.tables.screening import screen_bets
from casino.tables.setup import limits_for
from casino.tables.stakes import about_seat, return_stake, take_stake
from casino.tables.state import LockedTable, require_each_seat_once
from games.bets import ANTE, PLAY
from games.game import Stakes
from games.limits import opening_stakes
from games.money import format_amount
from games.refusals import Conflict, Refusal


def open_round(locked: LockedTable) -> Round:
    """Pin the table's terms and commit to a seed, before anyone can bet."""
    require(locked, Action.OPEN_ROUND)
    table, rules = locked.table, locked.rules
    round_ = Round(
        table=table,
        number=table.round.number + 1 if table.round else 1,
        shift=locked.shift,
        gaming_day=locked.gaming_day,
        rule_set_id=rules.content_hash,
        limits=table.limits,
        dealer=locked.by.username,
        jackpot=table.jackpot,
        opened_at=locked.now,
    )
    if table.kind == Table.Kind.RNG:
        hidden_cards.commit_to_seed(round_, rng.draw_seed())
    prepared.insert([round_])
    table.round, locked.hands = round_, {}
    locked.save("round")
    locked.record(
        RoundOpened(
            commitment=round_.commitment,
            shuffle_version=round_.shuffle_version,
            rule_set_hash=round_.rule_set_id,
            limits=round_.limits,
            **({"jackpot": round_.jackpot} if round_.jackpot else {}),
        ),
        round_,
    )
    return round_


def place_bets(locked: LockedTable, number: int, wagers: Mapping[int, Stakes]) -> Round:
    """Replace these seats' bets. A wager of all zeros withdraws the seat's bets."""
    round_ = require_on_round(locked, number, Action.WAGER)
    locked.record(WagersPlaced(wagers=replace_bets(locked, round_, wagers)), round_)
    return round_


def replace_bets(
    locked: LockedTable, round_: Round, wagers: Mapping[int, Stakes]
) -> list[dict[str, int]]:
    """Put these wagers in place of the seats' earlier ones, and return them as they are logged."""
    placed, withdrawn = [], []
    for index, (seat, wager) in enumerate(wagers.items()):
        with about_seat(seat, f"wagers.{index}"):
            locked.sitting(seat)
            if earlier := locked.hands.pop(seat, None):
                return_stake(locked, round_, seat, sum(earlier.staked.values()))
            if any(wager.values()):
                placed.append(_stake(locked, round_, seat, wager))
            else:
                withdrawn.append(seat)
    screen_bets(locked, placed)
    if withdrawn:
        round_.hands.filter(seat__in=withdrawn).delete()
    locked.save_hands(placed)
    return [
        {"seat": seat, **{bet.key: wager.get(bet.key, 0) for bet in round_.rules.opening_bets}}
        for seat, wager in wagers.items()
    ]


def repeat_bets(locked: LockedTable, number: int, seats: Collection[int] | None = None) -> Round:
    """Bet again what each player bet last: for `seats`, or for all who have not bet yet."""
    round_ = require_on_round(locked, number, Action.WAGER)
    last = _last_bets(locked, round_, seats)
    bets = {seat: bet for seat, bet in last.items() if bet}
    missing = [seat for seat in sorted(seats or ()) if last[seat] is None]
    if missing or not bets:
        raise _nothing_to_repeat(missing[0] if missing else None)
    return place_bets(locked, number, bets)


def repeat_possible_bets(
    locked: LockedTable, number: int, seats: Collection[int] | None = None
) -> dict[int, Refusal]:
    """Like `repeat_bets`, but passes over each seat that would be refused, and returns why.

    If that leaves no seat, it refuses.
    """
    round_ = require_on_round(locked, number, Action.WAGER)
    bets, skipped = {}, dict[int, Refusal]()
    for seat, bet in _last_bets(locked, round_, seats).items():
        if bet is None:
            skipped[seat] = _nothing_to_repeat(seat)
            continue
        try:
            screen_bets(locked, [Hand(seat=seat)])
            with about_seat(seat, "seats"):
                _affordable_stakes(locked, round_, seat, bet)
            bets[seat] = bet
        except Refusal as refusal:
            skipped[seat] = refusal
    if not bets:
        detail = " ".join(each.detail for each in (skipped.values() or [_nothing_to_repeat()]))
        alerting = [each for each in skipped.values() if isinstance(each, AlertingRefusal)]
        alerts = [alert for each in alerting for alert in each.alerts]
        raise AlertingRefusal("nothing_to_repeat", detail, "seats", alerts)
    place_bets(locked, number, bets)
    return skipped


def _last_bets(
    locked: LockedTable, round_: Round, seats: Collection[int] | None
) -> dict[int, Stakes | None]:
    require_each_seat_once(seats or (), "seats")
    wanted = (
        [locked.sitting(seat) for seat in seats]
        if seats
        else [sitting for sitting in locked.sittings if sitting.seat_number not in locked.hands]
    )
    earlier = Hand.objects.filter(sitting__in=wanted).exclude(round=round_)
    bets = {
        hand.seat: {bet: stake for bet, stake in hand.staked.items() if bet != PLAY}
        for hand in earlier.order_by("sitting_id", "-id").distinct("sitting_id")
    }
    return {seat: bets.get(seat) for seat in sorted(sitting.seat_number for sitting in wanted)}


def _nothing_to_repeat(seat: int | None = None) -> Conflict:
    who = f"Seat {seat} has no" if seat else "No seat without a bet has an"
    return Conflict("nothing_to_repeat", f"{who} earlier bet to repeat.", "seats")


def _affordable_stakes(locked: LockedTable, round_: Round, seat: int, wager: Stakes) -> Stakes:
    stakes = opening_stakes(round_.rules, wager, limits_for(locked.sitting(seat), round_.limits))
    if (bet := round_.rules.progressive) and bet.key in stakes and not round_.jackpot:
        raise no_jackpot(f"side_bets.{bet.key}")
    replaced = sum(locked.hands[seat].staked.values()) if seat in locked.hands else 0
    held, total = locked.spare_chips(seat, but_for=seat) + replaced, sum(stakes.values())
    needed = total + stakes[ANTE]
    if held < needed:
        raise Conflict(
            "insufficient_stack" if held < total else "too_little_for_play",
            f"These bets and the Play bet need {format_amount(needed)}, "
            f"but the stack is {format_amount(held)}. Top up or bet less.",
            ANTE,
        )
    return stakes


def _stake(locked: LockedTable, round_: Round, seat: int, wager: Stakes) -> Hand:
    hand = Hand(round=round_, seat=seat, sitting=locked.sitting(seat))
    hand.staked = stakes = _affordable_stakes(locked, round_, seat, wager)
    take_stake(locked, round_, seat, sum(stakes.values()))
    locked.hands[seat] = hand
    return hand
