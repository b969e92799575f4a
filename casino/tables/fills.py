"""Fills and credits at a table: who signs in which capacity, and what is logged."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from accounting import slips
from accounting.chips import ChipCount
from accounting.models import Signature, Slip
from casino.alerts.models import Alert
from casino.audit.events.paperwork import PaperSlipEntered, SlipRequested, SlipSigned, SlipVoided
from casino.core import house
from casino.core.refusals import Forbidden, NotFound
from casino.staff.models import Member
from casino.staff.rights import Role
from casino.tables.legality import Action, require
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.bets import require_whole_chips
from games.refusals import Invalid

Capacity = Signature.Capacity

_CAPACITIES: dict[str, Capacity] = {
    Role.CASHIER: Capacity.CASHIER,
    Role.RUNNER: Capacity.RUNNER,
    Role.DEALER: Capacity.DEALER,
    Role.PIT_BOSS: Capacity.SUPERVISOR,
    Role.MANAGER: Capacity.SUPERVISOR,
}


def find_slip(number: int) -> Slip:
    slip = Slip.objects.select_related("tray").filter(number=number).first()
    if slip is None:
        raise NotFound("unknown_slip", f"There is no slip {number}.")
    return slip


def request(locked: LockedTable, kind: Slip.Kind, chips: Sequence[ChipCount]) -> Slip:
    require(locked, Action.REQUEST_SLIP)
    if kind == Slip.Kind.FILL:
        for line in chips:
            require_whole_chips(line["denomination"], locked.table.limits["smallest_chip"], "chips")
    slip = slips.request_slip(locked.book, kind, chips, by=locked.by.username)
    locked.record(
        SlipRequested(slip=slip.number, slip_kind=kind.value, amount=slip.amount, chips=slip.chips)
    )
    return slip


def sign(locked: LockedTable, number: int, signer: Member) -> Slip:
    slip, capacity = find_slip(number), _CAPACITIES.get(signer.role)
    if capacity is None or (capacity == Capacity.DEALER and signer.pk != locked.table.dealer_id):
        raise Forbidden("wrong_signer", f"{signer.username} does not sign slips for this table.")
    slips.sign_slip(locked.book, slip, capacity=capacity, signer=signer.username)
    status, _ = slips.progress_of(slip)
    locked.record(
        SlipSigned(
            slip=number, capacity=capacity.value, signer=signer.username, status=status.value
        )
    )
    return slip


def enter_paper(
    locked: LockedTable,
    kind: Slip.Kind,
    chips: Sequence[ChipCount],
    *,
    reference: str,
    signed_at: datetime,
    signers: Mapping[Capacity, Member],
    entered_by: Signers,
) -> Slip:
    approved_by = entered_by.approver(locked.table)
    for capacity, signer in signers.items():
        if _CAPACITIES.get(signer.role) != capacity:
            raise Invalid(
                "wrong_signer", f"{signer.username} is not a {capacity}.", f"signers.{capacity}"
            )
    names = {capacity: signer.username for capacity, signer in signers.items()}
    slip = slips.enter_paper_slip(
        locked.book,
        kind,
        chips,
        reference=reference,
        signed_at=signed_at,
        signers=names,
        by=locked.by.username,
        approved_by=approved_by,
    )
    locked.record(
        PaperSlipEntered(
            slip=slip.number,
            slip_kind=kind.value,
            amount=slip.amount,
            chips=slip.chips,
            reference=reference,
            signed_at=signed_at.isoformat(),
            approved_by=approved_by,
            signers={capacity.value: name for capacity, name in names.items()},
        )
    )
    detail = f"Paper {kind} {reference} of {house.money(slip.amount)} became slip {slip.number}."
    _alert(locked, Alert.Kind.PAPER_SLIP, detail, slip, approved_by)
    return slip


def void(locked: LockedTable, number: int, *, reason: str, signers: Signers) -> Slip:
    approved_by = signers.slip_approver(locked.table)
    slip = find_slip(number)
    slips.void_slip(
        locked.book, slip, by=locked.by.username, approved_by=approved_by, reason=reason
    )
    locked.record(SlipVoided(slip=number, reason=reason, approved_by=approved_by))
    _alert(locked, Alert.Kind.SLIP_VOIDED, f"Slip {number} was voided: {reason}", slip, approved_by)
    return slip


def _alert(
    locked: LockedTable, kind: Alert.Kind, detail: str, slip: Slip, approved_by: str
) -> None:
    signers = (locked.by.username, approved_by)
    locked.alert(kind, detail, on=slip.reported_day, signers=signers, amount=slip.amount)
