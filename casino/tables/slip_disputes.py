"""When the chips that arrive are not the ones that their slip lists."""

from collections.abc import Sequence

from accounting import slips
from accounting.chips import ChipCount
from accounting.models import Slip
from casino.alerts.models import Alert
from casino.audit.events.paperwork import PaperSlipEntered, SlipRequested
from casino.audit.models import Event
from casino.tables import fills
from casino.tables.amendments import entries
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.refusals import Conflict


def entry_of(slip: Slip) -> Event:
    return Event.objects.get(
        chain_id=slip.tray.code,
        gaming_day__gte=slip.gaming_day,
        kind__in=(SlipRequested.kind, PaperSlipEntered.kind),
        data__slip=slip.number,
    )


def dispute(locked: LockedTable, number: int, note: str) -> Slip:
    """Tell the pit, and sign nothing. The slip waits to be received as it came, or voided."""
    slip = fills.find_slip(number)
    if slip.voided_at:
        raise Conflict("slip_already_void", f"Slip {number} is void.")
    detail = f"{locked.by.username} disputes slip {number}: {note}"
    locked.alert(Alert.Kind.SLIP_DISPUTED, detail, on=slip.reported_day, amount=slip.amount)
    return slip


def receive(
    locked: LockedTable, number: int, chips: Sequence[ChipCount], *, reason: str, signers: Signers
) -> Slip:
    """Sign for the chips that really came, and amend the slip to match.

    The dealer and a supervisor sign for a fill, and the cashier and a supervisor for a credit.
    """
    slip = fills.find_slip(number)
    status, awaited = slips.progress_of(slip)
    if status != slips.SlipStatus.CARRIED:
        way = " Amend its chips instead." if status == slips.SlipStatus.RECEIVED else ""
        raise Conflict("not_your_turn_to_sign", f"Slip {number} is {status}.{way}")
    if list(chips) == slip.chips:
        raise Conflict(
            "nothing_to_amend", "Those are the slip's own chips. Sign it instead.", "chips"
        )
    if slip.kind == Slip.Kind.FILL:
        dealer, supervisor = signers.dealer_and_supervisor()
        capacities = {fills.Capacity.DEALER: dealer, fills.Capacity.SUPERVISOR: supervisor}
        receivers = [each for capacity, each in capacities.items() if capacity in awaited]
    else:
        signers.supervisor()
        receivers = [signers.caller]
    for receiver in receivers:
        fills.sign(locked, number, receiver)
    entries.amend_as_approved(
        locked, entry_of(slip), {"chips": list(chips)}, reason, signers.cosigner.pk
    )
    return fills.find_slip(number)
