"""Players arriving, buying chips, tipping and leaving."""

from accounting.ledger import OUTSIDE, TIPS, stack
from accounting.models import Transfer
from casino.audit.events.seats import PlayerLeft, PlayerSeated, StackToppedUp, TipGiven
from casino.players import enrolling
from casino.players.models import Player
from casino.tables.buy_ins import Cash, add_to_stack, report_cash
from casino.tables.legality import Action, require
from casino.tables.models import Sitting
from casino.tables.screening import screen, screen_arrival
from casino.tables.state import LockedTable
from games.bets import require_whole_chips
from games.money import format_amount
from games.refusals import Conflict


def sit(
    locked: LockedTable,
    seat_number: int,
    *,
    buy_in: int,
    chips: int = 0,
    player: Player | None = None,
    description: str | None = None,
) -> None:
    """Start a stack with cash (`buy_in`), with chips brought from elsewhere, or with both.

    With no `player`, the seat gets a new anonymous one of that `description`.
    """
    seat = locked.seat(seat_number)
    require(locked, Action.SIT)
    if seat.sitting:
        raise Conflict("seat_taken", f"Seat {seat_number} is taken. Choose another.", "seat")
    if player:
        screen(locked, {seat_number: player.pk}, wanting="a seat", field="player")
    else:
        player = enrolling.add_anonymous(description, locked.now)
    seat.sitting = Sitting.objects.create(
        table=locked.table, seat_number=seat_number, player=player, sat_at=locked.now
    )
    seat.save(update_fields=["sitting"])
    add_to_stack(locked, seat_number, buy_in, chips)
    locked.record(PlayerSeated(seat=seat_number, player=player.pk, buy_in=buy_in, chips=chips))
    report_cash(locked, seat_number, Cash(player.pk, buy_in, locked.now))
    screen_arrival(locked, seat_number, player.pk)


def top_up(locked: LockedTable, seat: int, *, buy_in: int, chips: int = 0) -> None:
    player = locked.sitting(seat).player_id
    screen(locked, {seat: player}, wanting="more chips", field="seat")
    add_to_stack(locked, seat, buy_in, chips)
    locked.record(StackToppedUp(seat=seat, buy_in=buy_in, chips=chips))
    report_cash(locked, seat, Cash(player, buy_in, locked.now))


def tip(locked: LockedTable, seat: int, amount: int) -> None:
    locked.sitting(seat)
    require_whole_chips(amount, locked.table.limits["smallest_chip"], "amount")
    if amount > (free := locked.spare_chips(seat)):
        raise Conflict(
            "insufficient_stack", f"Seat {seat} can tip {format_amount(free)} at most.", "amount"
        )
    locked.book.move(Transfer.Kind.TIP, amount, stack(seat), TIPS, seat=seat)
    locked.record(TipGiven(seat=seat, amount=amount))


def leave(locked: LockedTable, seat_number: int) -> int:
    """Return the chips that the player takes away."""
    sitting, seat = locked.sitting(seat_number), locked.seat(seat_number)
    if locked.live_round and seat_number in locked.hands:
        raise Conflict(
            "bets_in_play",
            f"Seat {seat_number} has bets out. Withdraw them or finish the round.",
            "seat",
        )
    chips = locked.book.balances[stack(seat_number)]
    locked.book.move(
        Transfer.Kind.CHIPS_TAKEN, chips, stack(seat_number), OUTSIDE, seat=seat_number
    )
    sitting.left_at, seat.sitting = locked.now, None
    sitting.save(update_fields=["left_at"])
    seat.save(update_fields=["sitting"])
    locked.record(PlayerLeft(seat=seat_number, player=sitting.player_id, chips=chips))
    return chips
