"""Whether each event's actor, terminal and second person had the right to it at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from casino.audit.actors import KEY_PREFIX
from casino.audit.events import parties
from casino.audit.events.amendments import Belated
from casino.audit.events.declaring import EventData
from casino.audit.events.markers import (
    MarkerHandedOver,
    MarkerIssued,
    MarkerPaid,
    MarkerPaymentAmended,
)
from casino.audit.events.paperwork import PaperSlipEntered, SlipSigned, TrayCounted
from casino.audit.events.parties import CASHIERS, DEALERS, ITS_DEALER, SUPERVISORS, Parties
from casino.audit.events.play import AwardAcknowledged
from casino.audit.events.staff import StaffChanged
from casino.audit.events.terms import DealerAssigned, RuleSetChanged, StatusChanged
from casino.audit.hashing import CASINO_CHAIN, Entry
from casino.verifier.faults import Fault, fault_at, require
from casino.verifier.roster import ANY_TABLE, Roster

_SIGNS_AS = {
    "cashier": CASHIERS,
    "runner": parties.RUNNERS,
    "dealer": DEALERS,
    "supervisor": SUPERVISORS,
}


@dataclass
class Dealers:
    """One table's dealers, as far as the bundle's stretch of its log shows them."""

    is_known: bool = False
    present: str | None = None
    so_far: set[str | None] = field(default_factory=set)
    first_shift: int | None = None
    """The first shift opened in the stretch. Who dealt before it is unknown."""

    def follow(self, event: EventData | None) -> None:
        """Note the dealer from an assignment or, while none is known, from a tray count."""
        if isinstance(event, DealerAssigned if self.is_known else DealerAssigned | TrayCounted):
            self.is_known, self.present = True, event.dealer
        self.so_far.add(self.present)

    def parties_of(self, dealer: str, event: EventData) -> Parties:
        if not self.is_known or dealer == self.present:
            return ITS_DEALER | parties.AN_EARLIER_DEALER
        shift = event.shift if isinstance(event, Belated) else None
        is_earlier = not (shift and self.first_shift) or shift < self.first_shift
        return parties.AN_EARLIER_DEALER if is_earlier or dealer in self.so_far else frozenset()


class _Part(NamedTuple):
    """Someone whom an event names, and what they must be."""

    name: str
    parties: Parties


class Authority:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.untimely: Fault | None = None
        """The first event by someone who had the right at another time. A clock may be to blame."""

    def judge(self, entry: Entry, event: EventData, dealers: Dealers) -> None:
        try:
            self._judge(entry, event, dealers, entry["at"])
        except Fault as fault:
            self._judge(entry, event, dealers, None)
            self.untimely = self.untimely or fault

    def _judge(self, entry: Entry, event: EventData, dealers: Dealers, at: str | None) -> None:
        def what(name: str) -> Parties:
            if name.startswith(KEY_PREFIX):
                return parties.SERVICE_KEYS
            roles = frozenset(self._roster.roles.of(name, at) or parties.SYSTEM & {name})
            return roles | dealers.parties_of(name, event) if roles & DEALERS else roles

        actor, second = entry["actor"], entry["data"].get("approved_by")
        is_ = what(actor)
        for name, allowed in _parts(entry, event):
            if not allowed & (is_ if name == actor else what(name)):
                detail = f"{name:.40} has no right to this part in event {entry['number']}"
                raise fault_at(entry, f"{detail} ({entry['kind']}).")
        if second is not None:
            require(second != actor, entry, "takes two people, and has one")
            require((is_ | what(second)) & _senior(event), entry, "lacks its senior signer")
        if isinstance(event, PaperSlipEntered):
            for capacity, name in event.signers.items():
                # Someone who has since left may have signed it, and is in no roll call.
                fits = not what(name) or what(name) & _SIGNS_AS[capacity]
                require(fits, entry, f"has a {capacity} who is none")
        if (terminal := entry["terminal"]) is not None:
            tables = self._roster.terminals.of(terminal, at)
            require(tables, entry, "comes from a terminal that is not in service")
            is_bound = entry["chain"] != CASINO_CHAIN and is_ & parties.STAFF == DEALERS
            is_own = tables & {entry["chain"], ANY_TABLE}
            require(is_own or not is_bound, entry, "comes from another table's terminal")


def _senior(event: EventData) -> Parties:
    """One of an event's two people must be one of these."""
    is_over_the_line = isinstance(event, MarkerIssued) and event.over_line_reason
    return parties.MANAGERS if is_over_the_line else parties.OVERSEERS


def _parts(entry: Entry, event: EventData) -> Iterator[_Part]:
    actor = entry["actor"]
    if event.made_by:
        yield _Part(actor, event.made_by)
    if (second := entry["data"].get("approved_by")) is not None:
        yield _Part(second, event.second)
    if isinstance(event, _NAMING_OTHERS):
        yield from _other_parts(entry, event)


_NAMING_OTHERS = (
    TrayCounted
    | MarkerHandedOver
    | SlipSigned
    | AwardAcknowledged
    | DealerAssigned
    | MarkerPaid
    | MarkerPaymentAmended
    | RuleSetChanged
    | StatusChanged
    | StaffChanged
)


def _other_parts(entry: Entry, event: EventData) -> Iterator[_Part]:
    actor = entry["actor"]
    match event:
        case TrayCounted(dealer=dealer, supervisor=supervisor):
            require(actor in (dealer, supervisor), entry, "is not made by either signer")
            yield from (_Part(dealer, ITS_DEALER), _Part(supervisor, SUPERVISORS))
        case MarkerHandedOver(cashier=cashier, supervisor=supervisor):
            require(actor in (cashier, supervisor), entry, "is not made by either signer")
            yield from (_Part(cashier, CASHIERS), _Part(supervisor, SUPERVISORS))
        case SlipSigned(capacity=capacity, signer=signer):
            yield _Part(signer, ITS_DEALER if capacity == "dealer" else _SIGNS_AS[capacity])
        case AwardAcknowledged(supervisor=supervisor):
            yield _Part(supervisor, SUPERVISORS)
        case DealerAssigned(dealer=str(dealer)):
            yield _Part(dealer, DEALERS)
        case MarkerPaid(at_cage=at_cage, approved_by=second):
            require(at_cage == (second is None), entry, "takes two people unless it is at the cage")
            yield _Part(actor, CASHIERS if at_cage else SUPERVISORS)
        case MarkerPaymentAmended(at_cage=at_cage, approved_by=second):
            yield _Part(second, CASHIERS if at_cage else parties.WHO_WAS_THERE)
        case RuleSetChanged(override_reason=str()):
            yield _Part(actor, parties.MANAGEMENT)
        case StatusChanged(status="suspended"):
            yield _Part(actor, SUPERVISORS)
        case StaffChanged(username=username, role=role, active=active):
            # Anyone may change their own password, which leaves them as they were.
            own = {role} if actor == username and active and event.password_changed else set()
            yield _Part(actor, parties.MANAGEMENT | own)
