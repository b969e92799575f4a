"""Players arriving, buying chips, taking a second hand, tipping and leaving."""

from accounting.ledger import OUTSIDE, TIPS, stack
from accounting.models import Transfer
from casino.alerts.models import Alert
from casino.audit.events.seats import PlayerLeft, PlayerSeated, StackToppedUp, TipGiven
from casino.players import enrolling, identity
from casino.players.models import Player
from casino.tables.arrangements import set_second_hands
from casino.tables.buy_ins import Cash, add_to_stack, report_cash
from casino.tables.legality import Action, require
from casino.tables.models import Seat, Sitting
from casino.tables.screening import screen, screen_arrival
from casino.tables.state import LockedTable, has_no_rounds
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
    empty_handed: bool = False,
) -> None:
    """Start a stack with cash (`buy_in`), with chips brought from elsewhere, or with both.

    With no `player`, the seat gets a new anonymous one of that `description`. Someone who is
    `empty_handed`, or at a table without stacks, needs neither cash nor chips.
    """
    seat, is_known = _free_seat(locked, seat_number), player is not None
    if player:
        screen(locked, {seat_number: player.pk}, wanting="a seat", field="player")
    else:
        player = enrolling.add_anonymous(description, locked.now)
    _take(locked, seat, player.pk)
    if buy_in or chips or (locked.table.keeps_stacks and not empty_handed):
        add_to_stack(locked, seat_number, buy_in, chips)
    locked.record(PlayerSeated(seat=seat_number, player=player.pk, buy_in=buy_in, chips=chips))
    report_cash(locked, seat_number, Cash(player.pk, buy_in, locked.now))
    if is_known:
        _alert_if_seated_elsewhere(locked, seat_number, player.pk)
    screen_arrival(locked, seat_number, player.pk)


def take_second_hand(locked: LockedTable, seat_number: int, *, beside: int) -> None:
    """The player in seat `beside` also plays this seat, with the same chips."""
    if locked.table.is_rated:
        raise has_no_rounds(locked.table)
    seat, first = _free_seat(locked, seat_number), locked.sitting(locked.first_hand_of(beside))
    if first.seat_number in (locked.table.second_hands or {}).values():
        raise Conflict("two_hands_already", "This player has two hands already.", "seat")
    screen(locked, {first.seat_number: first.player_id}, wanting="a second hand", field="seat")
    _take(locked, seat, first.player_id, first_hand=first, spared_minimums=first.spared_minimums)
    locked.record(PlayerSeated(seat=seat_number, player=first.player_id, buy_in=0, chips=0))
    set_second_hands(locked)


def require_player_as_seen(locked: LockedTable, seat: int, player: int | None) -> None:
    """Refuse a call from a screen that was drawn before the seat changed hands."""
    if player and identity.current(player, "player") != identity.current(
        locked.sitting(seat).player_id
    ):
        detail = f"Someone else is in seat {seat} since you looked. Look again."
        raise Conflict("another_player", detail, "player")


def top_up(locked: LockedTable, seat: int, *, buy_in: int, chips: int = 0) -> None:
    seat = locked.first_hand_of(seat)
    player = locked.sitting(seat).player_id
    screen(locked, {seat: player}, wanting="more chips", field="seat")
    add_to_stack(locked, seat, buy_in, chips)
    locked.record(StackToppedUp(seat=seat, buy_in=buy_in, chips=chips))
    report_cash(locked, seat, Cash(player, buy_in, locked.now))


def tip(locked: LockedTable, seat: int, amount: int) -> None:
    locked.sitting(seat := locked.first_hand_of(seat))
    require_whole_chips(amount, locked.table.limits["smallest_chip"], "amount")
    if amount > (free := locked.spare_chips(seat)):
        raise Conflict(
            "insufficient_stack", f"Seat {seat} can tip {format_amount(free)} at most.", "amount"
        )
    locked.book.move(Transfer.Kind.TIP, amount, locked.purse(seat), TIPS, seat=seat)
    locked.record(TipGiven(seat=seat, amount=amount))


def leave(locked: LockedTable, seat_number: int) -> int:
    """Return the stack that the player takes away. Their second hands go with them."""
    sitting, seat = locked.sitting(seat_number), locked.seat(seat_number)
    if locked.live_round and seat_number in locked.hands:
        raise Conflict(
            "bets_in_play",
            f"Seat {seat_number} has bets out. Withdraw them or finish the round.",
            "seat",
        )
    for other in locked.sittings:
        if other.first_hand_id == sitting.pk:
            leave(locked, other.seat_number)
    has_stack = locked.purse(seat_number) == stack(seat_number)
    chips = locked.chips_of(seat_number) if has_stack else 0
    locked.book.move(
        Transfer.Kind.CHIPS_TAKEN, chips, stack(seat_number), OUTSIDE, seat=seat_number
    )
    sitting.left_at, seat.sitting = locked.now, None
    sitting.save(update_fields=["left_at"])
    seat.save(update_fields=["sitting"])
    locked.record(PlayerLeft(seat=seat_number, player=sitting.player_id, chips=chips))
    if sitting.first_hand_id:
        set_second_hands(locked)
    return chips


def _free_seat(locked: LockedTable, number: int) -> Seat:
    seat = locked.seat(number)
    require(locked, Action.SIT)
    if seat.sitting:
        raise Conflict("seat_taken", f"Seat {number} is taken. Choose another.", "seat")
    return seat


def _take(locked: LockedTable, seat: Seat, player: int, **fields: object) -> None:
    seat.sitting = Sitting.objects.create(
        table=locked.table, seat_number=seat.number, player_id=player, sat_at=locked.now, **fields
    )
    seat.save(update_fields=["sitting"])


def _alert_if_seated_elsewhere(locked: LockedTable, seat: int, player: int) -> None:
    """Alert the pit if the player is also seated at another table.

    The player's lock makes two tables take turns, so that the later sees the earlier.
    """
    records = identity.records_of([identity.lock(player).pk])
    elsewhere = Sitting.objects.filter(player__in=records, left_at=None).exclude(table=locked.table)
    if other := elsewhere.order_by("pk").first():
        detail = (
            f"The player in seat {seat} is also in seat {other.seat_number} of {other.table_id}. "
            "Close the stay that has ended, or see who is using the card."
        )
        locked.alert(Alert.Kind.SEATED_TWICE, detail, seat=seat, player_id=player)
