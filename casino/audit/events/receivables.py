"""The cage settling what a correction left owed."""

from collections.abc import Iterator

from casino.audit.events.amendments import Amended, AmendedAmount
from casino.audit.events.declaring import Cents, OfATable
from casino.audit.events.parties import CASHIERS, SUPERVISORS, WHO_WAS_THERE
from casino.audit.events.postings import NO_SHIFT, Posting, TableMemory


class ReceivableSettled(OfATable):
    """`how` is `collected`, `paid` or `written_off`. The event's round is the bet's."""

    kind = "receivable_settled"
    made_by, second = CASHIERS, SUPERVISORS
    names_a_round = True
    bundle_format = 2
    receivable: int
    seat: int
    bet_type: str
    how: str
    amount: Cents
    reason: str | None
    approved_by: str | None

    def transfers(self, table: TableMemory) -> Iterator[Posting]:
        yield _settling(self.how, self.amount, self.seat, self.bet_type)._replace(shift=NO_SHIFT)


class ReceivableAmended(Amended):
    kind = "receivable_amended"
    made_by, second = SUPERVISORS, WHO_WAS_THERE | CASHIERS
    names_a_round = True
    seat: int
    bet_type: str
    how: str
    was: AmendedAmount
    now: AmendedAmount

    def differences(self) -> Iterator[Posting]:
        yield _settling(self.how, self.change_in("amount"), self.seat, self.bet_type)


def _settling(how: str, amount: int, seat: int, bet: str) -> Posting:
    to = "write_off" if how == "written_off" else "cage"
    out = -amount if how == "paid" else amount
    return Posting("receivable_settled", out, "receivable", to, seat, bet)
