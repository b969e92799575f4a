"""The cage collecting, paying or writing off what a correction left owed."""

from accounting import gaming_days
from accounting.models import Adjustment, Transfer
from accounting.receivables import Settling, bet_of, booking, receivables, require_outstanding
from casino.alerts.models import Alert
from casino.audit.events.receivables import ReceivableAmended, ReceivableSettled
from casino.audit.models import Event
from casino.core import house
from casino.core.refusals import Forbidden, NotFound
from casino.tables.amendments.amending import Amending
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.refusals import Invalid


def find_receivable(number: int) -> Adjustment:
    receivable = receivables().select_related("tray").filter(pk=number).first()
    if receivable is None:
        raise NotFound("unknown_receivable", f"There is no receivable {number}.")
    return receivable


def settle(
    locked: LockedTable,
    number: int,
    how: Settling,
    amount: int,
    *,
    reason: str | None,
    signers: Signers | None,
) -> Event:
    """Settle all or part of a receivable. A write-off needs a reason and a supervisor."""
    receivable, approved_by = find_receivable(number), signers.supervisor() if signers else None
    if how == Settling.WRITTEN_OFF and not approved_by:
        raise Forbidden("cosigner_required", "A supervisor must co-sign a write-off.", "cosigner")
    if how == Settling.WRITTEN_OFF and not reason:
        raise Invalid("missing_field", "Say why it is written off.", "reason")
    require_outstanding(receivable, how, amount)
    gaming_days.require_open(locked.gaming_day)
    moved, source, to = booking(how, amount)
    with locked.book.in_shift(None):
        locked.book.move(Transfer.Kind.RECEIVABLE_SETTLED, moved, source, to, **bet_of(receivable))
    settled = ReceivableSettled(
        receivable=number,
        seat=receivable.seat,
        bet_type=receivable.bet_type,
        how=how.value,
        amount=amount,
        reason=reason,
        approved_by=approved_by,
    )
    event = locked.record(settled, locked.round(receivable.round_number))
    if how == Settling.WRITTEN_OFF:
        locked.alert(
            Alert.Kind.RECEIVABLE_WRITTEN_OFF,
            f"{house.money(amount)} of receivable {number} was written off: {reason}",
            signers=(locked.by.username, approved_by),
            round_number=receivable.round_number,
            amount=amount,
        )
    return event


def amend_settling(it: Amending) -> Event:
    receivable, how = find_receivable(it.entry.data["receivable"]), Settling(it.entry.data["how"])
    was, amount = it.was["amount"], it.asked["amount"]
    require_outstanding(receivable, how, amount - was)
    books = it.books(None, **bet_of(receivable))
    books.move(Transfer.Kind.RECEIVABLE_SETTLED, *booking(how, amount - was))
    return it.finish(
        ReceivableAmended,
        books,
        {"amount": amount},
        f"Receivable {receivable.pk}'s {house.money(was)} was amended to {house.money(amount)}",
        round_=it.locked.round(receivable.round_number),
        seat=receivable.seat,
        bet_type=receivable.bet_type,
        how=how.value,
    )
