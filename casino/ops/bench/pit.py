"""Staff and full tables for the benchmark, made through the real code."""

from datetime import datetime

from django.db import transaction

from accounting.chips import ChipCount
from accounting.ledger import TRAY
from casino.audit.actors import COMMAND_LINE, Actor
from casino.audit.events.staff import StaffHired
from casino.audit.log import record_for_casino
from casino.rule_sets.catalogue import find_rule_set
from casino.staff import terminals, tokens
from casino.staff.models import Member
from casino.staff.rights import Role
from casino.tables import counting, seating, setup, shifts
from casino.tables.models import Table
from casino.tables.signers import Signers
from casino.tables.state import at_table
from games.rule_files import DEFAULT_RULES

SEATS = range(1, 7)
ANTE = 1000
WAGER = {"ante": ANTE, "super_bonus": ANTE, "queens_up": 500}
BETS = [{"seat": seat, **WAGER} for seat in SEATS]
DECISIONS = [{"seat": seat, "action": "play", "amount": ANTE} for seat in SEATS]

_CHIP = 50
_LIMITS = {"ante_min": 500, "ante_max": 10_000, "smallest_chip": _CHIP}
_BANK = 2_000_000_000
_STACK = 500_000_000


@transaction.atomic
def member(role: Role, username: str | None = None, *, now: datetime) -> Member:
    """Find or hire a member of staff. They have no password, as they are given tokens directly."""
    details = {"name": role.label, "role": role, "password_hash": "!"}
    found, is_new = Member.objects.get_or_create(username=username or role.value, defaults=details)
    if is_new:
        hired = StaffHired(username=found.pk, role=role.value)
        record_for_casino(hired, by=COMMAND_LINE, now=now)
    return found


def dealer_of(code: str, now: datetime) -> Member:
    return member(Role.DEALER, f"dealer-{code.lower()}", now=now)


def token_for(role: Role, now: datetime) -> str:
    return tokens.sign_in(member(role, now=now), None, now=now).secret


def dealer_token(code: str, now: datetime) -> str:
    key, _ = terminals.enrol_terminal(f"{code}-screen", code, by=COMMAND_LINE, now=now)
    return tokens.sign_in(dealer_of(code, now), key, now=now).secret


@transaction.atomic
def open_full_table(code: str, now: datetime) -> None:
    """Create it if need be, open it, and fill its seats with stacks that will not run out."""
    if not Table.objects.filter(code=code).exists():
        setup.create_table(
            code,
            kind=Table.Kind.RNG,
            seats=len(SEATS),
            limits=_LIMITS,
            rule_set=find_rule_set(DEFAULT_RULES),
            by=COMMAND_LINE,
            now=now,
        )
    signers = _signers(code, now)
    with at_table(code, by=Actor(signers.caller.pk), now=now) as locked:
        shifts.open_table(locked, _chips(locked.book.balances[TRAY] or _BANK), signers)
        for seat in SEATS:
            seating.sit(locked, seat, buy_in=0, chips=_STACK)


@transaction.atomic
def close_and_count(code: str, now: datetime) -> None:
    signers = _signers(code, now)
    counters = [member(Role.COUNTER, f"counter-{number}", now=now) for number in (1, 2)]
    with at_table(code, by=Actor(signers.caller.pk), now=now) as locked:
        shift = locked.shift.number
        for seat in SEATS:
            seating.leave(locked, seat)
        shifts.close_table(locked, _chips(locked.book.balances[TRAY]), signers)
    for counter in counters:
        with at_table(code, by=Actor(counter.pk), now=now) as locked:
            counting.count(locked, shift, 0)


def _signers(code: str, now: datetime) -> Signers:
    return Signers(dealer_of(code, now), member(Role.PIT_BOSS, now=now))


def _chips(amount: int) -> list[ChipCount]:
    return [{"denomination": _CHIP, "count": amount // _CHIP}]
