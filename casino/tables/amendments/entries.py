"""Which entries can be amended, in which fields and by whom."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounting.models import Shift
from casino.audit.events import downtime, markers, paperwork, play
from casino.audit.events import seats as at_seats
from casino.audit.events.receivables import ReceivableSettled
from casino.audit.models import Event
from casino.core.refusals import Forbidden, NotFound
from casino.staff.models import Member
from casino.staff.rights import Right
from casino.tables import lending, paper_records, receivables
from casino.tables.amendments import counts, loans, moves, ratings, rounds, seats
from casino.tables.amendments.amending import Amending
from casino.tables.amendments.history import Values, as_amended, log_of, numbered_shift, shift_of
from casino.tables.models import Table
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.refusals import Conflict, Invalid

NOBODY_YET = ""
"""Stands for the co-signer when an amendment is only being previewed."""


def _with_the_dealer(signers: Signers, table: Table, entry: Event) -> str:
    """Check the co-signer, accepting also whoever dealt when the entry was made.

    The table may have closed or changed dealers since.
    """
    shift = shift_of(entry)
    dealers = {entry.actor, *(count.dealer for count in (shift.opener, shift.closer) if count)}
    if entry.round_number:
        dealers.add(rounds.round_of(entry).dealer)
    return signers.approver(table, dealers)


def _with_the_cage(signers: Signers, table: Table, entry: Event) -> str:
    if signers.cosigner.may(Right.SETTLE_RECEIVABLES):
        return signers.slip_approver(table)
    return _with_the_dealer(signers, table, entry)


def _with_whoever_took_it(signers: Signers, table: Table, entry: Event) -> str:
    if entry.data["at_cage"]:
        return signers.supervisor_and_cashier()[1].pk
    return _with_the_dealer(signers, table, entry)


def _with_a_witness(signers: Signers, table: Table, entry: Event) -> str:
    return signers.witness()


class Amendable(NamedTuple):
    fields: Mapping[str, type | tuple[type, ...]]
    stands: Callable[[Event], Values]
    amend: Callable[[Amending], Event]
    approver: Callable[[Signers, Table, Event], str] = _with_the_dealer
    asked_by: Right = Right.SUPERVISE


def _amount_stands(entry: Event) -> Values:
    return as_amended(entry, {"amount": entry.data["amount"]})


_AMOUNT, _CHIPS = {"amount": int}, {"chips": list}
_BUY_IN = Amendable(
    {"buy_in": int, "chips": int, "player": (int, str)}, seats.buy_in_stands, seats.amend_buy_in
)
_SLIP = Amendable(_CHIPS, counts.chips_stand, counts.amend_slip, _with_the_cage)
_PAYMENT = Amendable({"net": int}, rounds.net_stands, rounds.amend_adjustment)

AMENDABLE: Mapping[str, Amendable] = {
    at_seats.PlayerSeated.kind: _BUY_IN,
    at_seats.StackToppedUp.kind: _BUY_IN,
    at_seats.TipGiven.kind: Amendable(_AMOUNT, _amount_stands, seats.amend_tip),
    at_seats.RatingNoted.kind: Amendable(
        {"average_bet": int, "until": datetime}, ratings.rating_stands, ratings.amend_rating
    ),
    markers.MarkerIssued.kind: Amendable(_AMOUNT, _amount_stands, loans.amend_loan),
    markers.MarkerPaid.kind: Amendable(
        {"cash": int, "chips": int},
        loans.payment_stands,
        loans.amend_payment,
        _with_whoever_took_it,
    ),
    paperwork.ShiftOpened.kind: Amendable(_CHIPS, counts.chips_stand, counts.amend_opener),
    paperwork.ShiftClosed.kind: Amendable(_CHIPS, counts.chips_stand, counts.amend_closer),
    paperwork.DropCounted.kind: Amendable(
        _AMOUNT, counts.drop_stands, counts.amend_drop, _with_a_witness, Right.COUNT_DROP
    ),
    paperwork.SlipRequested.kind: _SLIP,
    paperwork.PaperSlipEntered.kind: _SLIP,
    play.RoundSettled.kind: Amendable(
        {"dealer": (str, list), "hands": dict, "wagers": dict, "decisions": dict},
        rounds.round_stands,
        rounds.amend_round,
    ),
    play.MispayRecorded.kind: _PAYMENT,
    play.CorrectionRecorded.kind: _PAYMENT,
    ReceivableSettled.kind: Amendable(
        _AMOUNT, _amount_stands, receivables.amend_settling, _with_the_cage
    ),
    downtime.PaperRecordEntered.kind: Amendable(
        {"lines": list, "counted_at": datetime, "chips": list},
        paper_records.record_stands,
        paper_records.amend_record,
    ),
}


def amendable_at(table: Table) -> QuerySet[Event]:
    found = Event.objects.filter(chain_id=table.code, kind__in=AMENDABLE)
    unagreed = Q(kind=paperwork.DropCounted.kind, data__contains={"drop": None})
    if table.kind == Table.Kind.RNG:
        found = found.exclude(kind=play.RoundSettled.kind)
    return found.exclude(unagreed)


def find_entry(table: str, number: int) -> Event:
    """The table's event with this number, or a refusal if it is not one that can be amended."""
    entry = Event.objects.filter(chain_id=table, number=number).first()
    if entry is None:
        raise NotFound("unknown_event", f"Table {table} has no event {number}.", "event")
    if entry.kind not in AMENDABLE:
        original = entry.data.get("event") or entry.data.get("corrects")
        way = f"Name the original, event {original}." if original else "It cannot be amended."
        raise Conflict("not_amendable", f"Event {number} is a `{entry.kind}`. {way}", "event")
    return first_telling(entry)


def first_telling(entry: Event) -> Event:
    """The event to amend in place of this one, which is usually the same event.

    Rolling a shift logs one count twice, as a closer and an opener. It is amended as the closer.
    """
    if entry.kind == paperwork.ShiftOpened.kind:
        opener_id = numbered_shift(entry, entry.data["shift"]).opener_id
        if Shift.objects.filter(tray__code=entry.chain_id, closer_id=opener_id).exists():
            return (
                log_of(entry, paperwork.ShiftClosed)
                .filter(number__lt=entry.number)
                .latest("number")
            )
    return entry


def amend(
    locked: LockedTable, number: int, should_be: Values, *, reason: str, signers: Signers
) -> Event:
    """Amend the event with this number.

    `should_be` holds the true values and not differences, so asking twice cannot act twice.
    """
    entry = _entry_for(signers.caller, locked, number)
    approved_by = AMENDABLE[entry.kind].approver(signers, locked.table, entry)
    return amend_as_approved(locked, entry, should_be, reason, approved_by)


def void_marker(locked: LockedTable, number: int, *, reason: str, signers: Signers) -> Event:
    """Void a marker by amending its loan to nothing. `locked` is the table that lent the chips."""
    lent_in = lending.lock_open(number).loan.markers.earliest("number").event
    return amend(locked, lent_in, {"amount": 0}, reason=reason, signers=signers)


def try_amending(locked: LockedTable, number: int, should_be: Values, *, asker: Member) -> Event:
    """Make an unsigned amendment, for a preview. The caller must roll it back."""
    return amend_as_approved(locked, _entry_for(asker, locked, number), should_be, "", NOBODY_YET)


def amend_as_approved(
    locked: LockedTable, entry: Event, should_be: Values, reason: str, approved_by: str
) -> Event:
    how = AMENDABLE[entry.kind]
    was = how.stands(entry)
    _require_its_fields(entry, should_be)
    amended = how.amend(Amending(locked, entry, was, should_be, reason, approved_by))
    for arrival, changes in moves.left_behind(locked, entry, amended):
        amend_as_approved(locked, arrival, changes, reason, approved_by)
    return amended


def _entry_for(asker: Member, locked: LockedTable, number: int) -> Event:
    entry = find_entry(locked.table.code, number)
    if not asker.may(right := AMENDABLE[entry.kind].asked_by):
        who = "a counter" if right == Right.COUNT_DROP else "a supervisor"
        raise Forbidden("forbidden", f"Only {who} may ask to amend a `{entry.kind}`.")
    return entry


def _require_its_fields(entry: Event, should_be: Values) -> None:
    fields = AMENDABLE[entry.kind].fields
    its = f"Event {entry.number} is a `{entry.kind}`, which takes {', '.join(fields)}."
    if not should_be:
        raise Invalid("missing_field", f"Say what it should have been. {its}", "should_be")
    for name, value in should_be.items():
        if name not in fields:
            raise Invalid("unknown_field", its, f"should_be.{name}")
        if not isinstance(value, fields[name]):
            shape = "an amount in cents" if fields[name] is int else "a list by denomination"
            raise Invalid(
                "invalid_value", f"For this entry, `{name}` is {shape}.", f"should_be.{name}"
            )
