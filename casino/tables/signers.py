"""The two people that counts, voids and corrections need."""

from typing import NamedTuple

from casino.refusals import Forbidden
from casino.staff.models import Member
from casino.staff.rights import SUPERVISORS, Role
from casino.tables.models import Table


class DealerAndSupervisor(NamedTuple):
    dealer: Member
    supervisor: Member


def dealer_and_supervisor(one: Member, other: Member) -> DealerAndSupervisor:
    """Either may be the caller."""
    dealer, supervisor = (one, other) if one.role == Role.DEALER else (other, one)
    if dealer.role != Role.DEALER or supervisor.role not in SUPERVISORS:
        raise Forbidden("wrong_cosigner", "A dealer and a supervisor must sign this.", "cosigner")
    return DealerAndSupervisor(dealer, supervisor)


def require_second_person(table: Table, caller: Member, cosigner: Member) -> None:
    """Two supervisors, or a supervisor and the table's dealer."""
    others = [each for each in (caller, cosigner) if each.role not in SUPERVISORS]
    if any(each.role != Role.DEALER or each.pk != table.dealer_id for each in others):
        raise Forbidden(
            "wrong_cosigner", "A supervisor or this table's dealer must co-sign.", "cosigner"
        )
