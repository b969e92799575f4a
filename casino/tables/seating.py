"""Players arriving, buying chips, tipping and leaving."""

from accounting.ledger import OUTSIDE, TIPS, stack
from accounting.models import Transfer
from casino.audit.events.seats import PlayerLeft, PlayerSeated, StackToppedUp, TipGiven
from casino.players import enrolling
from casino.players.models import Player
from casino.tables.buy_ins import add_to_stack, report_cash
from casino.tables.legality import Action, require
from casino.tables.models import Sitting
from casino.tables.screening import screen, screen_arrival
from casino.tables.state import LockedTable
from games.bets import require_whole_chips
from games.money import format_amount
from games.refusals import Conflict


def sit(
    at: LockedTable,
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
    seat = at.seat(seat_number)
    require(at, Action.SIT)
    if seat.sitting:
        raise Conflict("seat_taken", f"Seat {seat_number} is taken. Choose another.", "seat")
    if player:
        screen(at, {seat_number: player.pk}, wanting="a seat", field="player")
    else:
        player = enrolling.add_anonymous(description, at.now)
    seat.sitting = Sitting.objects.create(
        table=at.table, seat_number=seat_number, player=player, sat_at=at.now
    )
    seat.save(update_fields=["sitting"])
    add_to_stack(at, seat_number, buy_in, chips)
    at.record(PlayerSeated(seat=seat_number, player=player.pk, buy_in=buy_in, chips=chips))
    report_cash(at, seat_number, buy_in, at.now)
    screen_arrival(at, seat_number, player.pk)


def top_up(at: LockedTable, seat: int, *, buy_in: int, chips: int = 0) -> None:
    screen(at, {seat: at.sitting(seat).player_id}, wanting="more chips", field="seat")
    add_to_stack(at, seat, buy_in, chips)
    at.record(StackToppedUp(seat=seat, buy_in=buy_in, chips=chips))
    report_cash(at, seat, buy_in, at.now)


def tip(at: LockedTable, seat: int, amount: int) -> None:
    at.sitting(seat)
    require_whole_chips(amount, at.table.limits["smallest_chip"], "amount")
    if amount > (free := at.spare_chips(seat)):
        raise Conflict(
            "insufficient_stack", f"Seat {seat} can tip {format_amount(free)} at most.", "amount"
        )
    at.book.move(Transfer.Kind.TIP, amount, stack(seat), TIPS, seat=seat)
    at.record(TipGiven(seat=seat, amount=amount))


def leave(at: LockedTable, seat_number: int) -> int:
    """Return the chips that the player takes away."""
    sitting, seat = at.sitting(seat_number), at.seat(seat_number)
    if at.live_round and seat_number in at.hands:
        raise Conflict(
            "bets_in_play",
            f"Seat {seat_number} has bets out. Withdraw them or finish the round.",
            "seat",
        )
    chips = at.book.balances[stack(seat_number)]
    at.book.move(Transfer.Kind.CHIPS_TAKEN, chips, stack(seat_number), OUTSIDE, seat=seat_number)
    sitting.left_at, seat.sitting = at.now, None
    sitting.save(update_fields=["left_at"])
    seat.save(update_fields=["sitting"])
    at.record(PlayerLeft(seat=seat_number, player=sitting.player_id, chips=chips))
    return chips
