"""Mispays and corrections. They are recorded beside a settlement, which never changes."""

from accounting.ledger import OUTSIDE, RECEIVABLE, TRAY, WRITE_OFF, Book, Place
from accounting.models import Adjustment, Transfer
from games.money import format_amount
from games.refusals import Conflict

HOUSE_SIDE = {
    Adjustment.Method.CHIPS: TRAY,
    Adjustment.Method.RECEIVABLE: RECEIVABLE,
    Adjustment.Method.WRITE_OFF: WRITE_OFF,
}


def adjust(book: Book, adjustment: Adjustment, *, settled_net: int, player: Place) -> None:
    """Bring the player's net on one bet to `adjustment.net`, and fill in the rest of the record.

    A mispay posts the difference. A correction reverses all that was posted for the bet, then
    posts the right amount. Only chips touch the tray: anything else is owed by or to the outside.
    """
    bet = {
        "round_number": adjustment.round_number,
        "seat": adjustment.seat,
        "bet_type": adjustment.bet_type,
    }
    so_far = Adjustment.objects.filter(tray_id=book.tray_id, **bet).order_by("id")
    earlier = so_far.last()
    if final := so_far.filter(kind__in=(adjustment.kind, Adjustment.Kind.CORRECTION)).last():
        raise Conflict(
            f"{final.kind}_already_recorded",
            f"That bet already has a {final.kind}. If that was mistyped, put it right.",
            "bet_type",
        )
    adjustment.win = (earlier.net if earlier else settled_net) - adjustment.net
    if not adjustment.win:
        raise Conflict(
            "nothing_to_correct", f"That bet already nets {format_amount(adjustment.net)}.", "net"
        )

    if adjustment.method == Adjustment.Method.WRITE_OFF and adjustment.win < 0:
        detail = "The house cannot write off what it owes. Book it as a receivable."
        raise Conflict("house_owes", detail, "net")

    house = HOUSE_SIDE[Adjustment.Method(adjustment.method)]
    if house != TRAY:
        player = OUTSIDE
    if player != OUTSIDE and adjustment.win > book.balances[player]:
        raise Conflict(
            "insufficient_stack",
            f"Seat {adjustment.seat} has {format_amount(book.balances[player])}, not the "
            f"{format_amount(adjustment.win)} to take back. Top up, or book a receivable.",
            "seat",
        )
    if adjustment.kind == Adjustment.Kind.MISPAY:
        book.move(Transfer.Kind.MISPAY, adjustment.win, player, house, **bet)
    else:
        posted = Transfer.objects.filter(tray_id=book.tray_id, **bet).select_related("source")
        for original in posted.order_by("id"):
            paid_out = original.amount if original.source.kind == TRAY.kind else -original.amount
            book.move(Transfer.Kind.CORRECTION, paid_out, player, house, reverses=original, **bet)
        book.move(Transfer.Kind.CORRECTION, adjustment.net, house, player, **bet)

    adjustment.tray_id, adjustment.shift = book.tray_id, book.shift
    adjustment.gaming_day, adjustment.at = book.gaming_day, book.now
    adjustment.save()
