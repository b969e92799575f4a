"""The two people that counts, voids and corrections need, and who may be one."""

from collections.abc import Collection
from typing import NamedTuple

from casino.core.refusals import Forbidden
from casino.staff.models import Member
from casino.staff.rights import AUDITORS, SUPERVISORS, Right, Role
from casino.tables.models import Table


class Signers(NamedTuple):
    """The caller and a co-signer who has given their password.

    Each method checks the pair's roles for one kind of act.
    """

    caller: Member
    cosigner: Member

    def approver(self, table: Table, earlier_dealers: Collection[str] = ()) -> str:
        """The co-signer's name, if both are supervisors, or one is and the other deals here."""
        others = [each for each in self._two() if each.role not in SUPERVISORS]
        dealers = {table.dealer_id, *earlier_dealers}
        if others[1:] or any(each.role != Role.DEALER or each.pk not in dealers for each in others):
            raise _wrong("A supervisor or this table's dealer must co-sign.")
        return self.cosigner.pk

    def slip_approver(self, table: Table) -> str:
        """Like `approver`, but a cashier may also co-sign."""
        return self._two()[1].pk if self.cosigner.role == Role.CASHIER else self.approver(table)

    def supervisor(self) -> str:
        """The co-signer's name, if they are a supervisor."""
        if self._two()[1].role not in SUPERVISORS:
            raise _wrong("A supervisor must co-sign.")
        return self.cosigner.pk

    def overseer(self) -> str:
        """The co-signer's name, if they may approve a change to a jackpot."""
        if self._two()[1].role not in SUPERVISORS | AUDITORS:
            raise _wrong("A supervisor or an auditor must co-sign.")
        return self.cosigner.pk

    def witness(self) -> str:
        """The co-signer's name, if they may witness a recount."""
        if not self._two()[1].may(Right.AUDIT):
            raise _wrong("An auditor or a manager must witness a change to a count.")
        return self.cosigner.pk

    def dealer_and_supervisor(self) -> tuple[Member, Member]:
        """The dealer and the supervisor, whichever of them is the caller."""
        dealer, supervisor = sorted(self._two(), key=lambda each: each.role != Role.DEALER)
        if dealer.role != Role.DEALER or supervisor.role not in SUPERVISORS:
            raise _wrong("A dealer and a supervisor must sign this.")
        return dealer, supervisor

    def supervisor_and_cashier(self) -> tuple[Member, Member]:
        """The supervisor and the cashier, whichever of them is the caller."""
        cashier, supervisor = sorted(self._two(), key=lambda each: each.role != Role.CASHIER)
        if cashier.role != Role.CASHIER or supervisor.role not in SUPERVISORS:
            raise _wrong("A supervisor and a cashier must sign this.")
        return supervisor, cashier

    def _two(self) -> tuple[Member, Member]:
        require_someone_else(self.caller, self.cosigner.username)
        return self.caller, self.cosigner


def require_someone_else(caller: Member, cosigner: str) -> None:
    if cosigner == caller.username:
        raise Forbidden("own_request", "Someone else must co-sign your request.", "cosigner")


def _wrong(detail: str) -> Forbidden:
    return Forbidden("wrong_cosigner", detail, "cosigner")
