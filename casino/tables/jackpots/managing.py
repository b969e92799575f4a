"""Opening, changing, moving and closing a jackpot, and the key for its signs."""

from datetime import datetime
from typing import Any

from django.db import transaction

from accounting.ledger import create_tray
from accounting.models import HandPay, Jackpot
from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.events.jackpots import (
    CHAIN_PREFIX,
    JackpotMoved,
    JackpotTermsSet,
    SignKeyIssued,
)
from casino.audit.events.roll import LogBegun
from casino.audit.log import record_for_casino
from casino.audit.models import Chain
from casino.core import house
from casino.players.alerting import alert_pit
from casino.staff.tokens import digest_secret, new_secret
from casino.tables.jackpots import linking
from casino.tables.jackpots.meters import LockedJackpot, find_jackpot
from casino.tables.models import Round, Table
from casino.tables.signers import Signers
from games import meter as meters
from games.jackpot_odds import BASIS_POINTS
from games.meter import UNITS, Change, Terms
from games.money import format_amount
from games.refusals import Conflict, Invalid


@transaction.atomic
def open_jackpot(name: str, terms: Terms, *, by: Actor, now: datetime) -> None:
    _require_sound(terms)
    _, is_new = Chain.objects.get_or_create(name=CHAIN_PREFIX + name)
    if not is_new:
        raise Conflict("jackpot_exists", f"There is already a jackpot {name}.", "name")
    Jackpot.objects.create(name=name, tray=create_tray(CHAIN_PREFIX + name), **terms._asdict())
    locked = LockedJackpot(name, by, now)
    seeded = meters.seeded_to(locked.meter, terms.reset)
    locked.record(JackpotTermsSet, seeded, reason=None, approved_by=None, reseeds=True)
    record_for_casino(LogBegun(log=CHAIN_PREFIX + name), by=by, now=now)


@transaction.atomic
def change_terms(
    name: str,
    changes: dict[str, Any],
    *,
    reason: str,
    overridden: bool,
    signers: Signers,
    by: Actor,
    now: datetime,
) -> None:
    """Change a jackpot's terms from now on. No change lowers a meter that players have fed."""
    approved_by, locked = signers.overseer(), LockedJackpot(name, by, now)
    old, new = locked.row.terms, locked.row.terms._replace(**changes)
    if new == old:
        raise Conflict("nothing_to_change", f"Jackpot {name} has those terms already.")
    _require_sound(new)
    reseeds = new.reset != old.reset
    change = meters.seeded_to(locked.meter, new.reset) if reseeds else Change(locked.meter)
    if change.meter.overflow(new) > locked.meter.overflow(old):
        detail = f"The meter already shows {format_amount(locked.meter.shown(old))}."
        raise Conflict("limit_below_meter", detail, "limit")
    for rules in linking.rules_linked_to(locked.row.name):
        linking.require_fair(rules, new, overridden=overridden)
    for field, value in changes.items():
        setattr(locked.row, field, value)
    locked.record(JackpotTermsSet, change, reason=reason, approved_by=approved_by, reseeds=reseeds)
    _alert(f"The terms of jackpot {locked.row.name} were changed: {reason}", approved_by, by, now)


@transaction.atomic
def move_money(
    name: str,
    into: str | None,
    amount: int | None,
    *,
    reason: str,
    signers: Signers,
    by: Actor,
    now: datetime,
) -> None:
    """Move players' money to another meter: with no `amount`, all of it, and close this one."""
    approved_by, name = signers.overseer(), find_jackpot(name).name
    into = into and find_jackpot(into, "into").name
    if into == name:
        raise Invalid("same_jackpot", "Name another jackpot to move the money into.", "into")
    # In order of name, so that two moves cannot deadlock.
    locked = {each: LockedJackpot(each, by, now) for each in sorted(filter(None, (name, into)))}
    source, signed = locked[name], {"reason": reason, "approved_by": approved_by}
    if amount is None:
        _require_idle(name)
        units, change = source.meter.players_units, meters.closed(source.meter)
        source.row.closed, source.row.moved_into = True, into
    else:
        _require_movable(source, amount)
        units, change = amount * UNITS, Change(source.meter.fed(-amount * UNITS, 0))
    if units and not into:
        detail = (
            f"{format_amount(units // UNITS)} of it is players' money. Say which jackpot gets it."
        )
        raise Conflict("players_money_left", detail, "into")
    day = max(each.today for each in locked.values())
    source.record(
        JackpotMoved, change, day, other=into, units=-units, closes=amount is None, **signed
    )
    if into:
        gain = Change(locked[into].meter.fed(units, 0))
        locked[into].record(
            JackpotMoved, gain, day, other=name, units=units, closes=False, **signed
        )
    done = f"Jackpot {name} " + ("was closed" if amount is None else "was lowered")
    moved = f", and {house.money(units // UNITS)} went to jackpot {into}" if into else ""
    _alert(f"{done}{moved}: {reason}", approved_by, by, now)


@transaction.atomic
def issue_sign_key(name: str, *, by: Actor, now: datetime) -> str:
    """Issue the one key that all of a jackpot's signs use. The previous key stops working."""
    key, name = new_secret(), find_jackpot(name).name
    Jackpot.objects.filter(name=name).update(sign_key_digest=digest_secret(key))
    record_for_casino(SignKeyIssued(jackpot=name), by=by, now=now)
    return key


def _require_sound(terms: Terms) -> None:
    if terms.contribution_basis_points + terms.reserve_basis_points > BASIS_POINTS:
        detail = "The two rates come to more than the whole stake."
        raise Invalid("rates_too_high", detail, "reserve_basis_points")
    if terms.limit is not None and terms.limit < terms.reset:
        raise Invalid("limit_below_reset", "The limit cannot be below the reset.", "limit")


def _require_idle(name: str) -> None:
    """Refuse while any table or round uses the jackpot, as money could arrive after it closes."""
    linked = Table.objects.filter(jackpot=name).values_list("code", flat=True)
    playing = Round.objects.filter(ended_at=None, jackpot=name).values_list("table_id", flat=True)
    if table := min([*linked, *playing], default=None):
        detail = f"Table {table} plays for it. Unlink its tables, and finish their rounds, first."
        raise Conflict("jackpot_in_use", detail)
    if slip := HandPay.objects.filter(jackpot=name, paid_at=None, voided_at=None).first():
        raise Conflict("jackpot_in_use", f"Hand pay {slip.number} is a hit on it. Pay that first.")


def _require_movable(source: LockedJackpot, amount: int) -> None:
    most = max(0, source.meter.units // UNITS - max(source.meter.seed, source.row.reset))
    if amount > most:
        detail = f"Only the {format_amount(most)} that the meter holds above its reset can move."
        raise Conflict("more_than_the_meter", detail, "amount")


def _alert(detail: str, approved_by: str, by: Actor, now: datetime) -> None:
    alert_pit(
        Alert.Kind.JACKPOT_CHANGED, detail, signers=[by.username, approved_by], by=by, now=now
    )
