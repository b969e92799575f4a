"""Amending what was lent on a marker, and what was repaid. A void is a loan amended to nothing."""

from accounting import markers
from accounting.ledger import OUTSIDE
from accounting.models import Marker, Restatement
from casino.audit.events.markers import MarkerAmended, MarkerPaymentAmended
from casino.audit.models import Event
from casino.core import house
from casino.core.refusals import Forbidden
from casino.players import identity
from casino.staff.models import Member
from casino.staff.rights import Right
from casino.tables import lending
from casino.tables.amendments.amending import Amending
from casino.tables.amendments.history import Values, as_amended, shift_of, stay_of
from casino.tables.buy_ins import Cash, restate_cash
from games.bets import require_whole_chips
from games.limits import SMALLEST_CHIP
from games.money import format_amount
from games.refusals import Conflict

Figure = Restatement.Figure


def payment_stands(entry: Event) -> Values:
    return as_amended(entry, {name: entry.data[name] for name in ("cash", "chips")})


def amend_loan(it: Amending) -> Event:
    number, seat, amount = it.entry.data["marker"], it.entry.data["seat"], it.asked["amount"]
    require_whole_chips(amount, it.locked.table.limits[SMALLEST_CHIP], "amount")
    latest, more = _lock_latest(number), amount - it.was["amount"]
    rest = _rest(latest, more, "Put its payments right first.")
    _require_manager_past_the_line(it, latest, more)
    stay, books = stay_of(it.entry, seat), it.books(shift_of(it.entry))
    held_in = markers.holder_of(latest.loan)
    lending.move_loan(books, more, held_in, seat, stay.purse(books.shift))
    books.restate(Figure.MARKERS_ISSUED, more)
    ending = Marker.Ending.AMENDED if amount else Marker.Ending.VOID
    fate = f"amended to {house.money(amount)}" if amount else "voided"
    event = it.finish(
        MarkerAmended,
        books,
        {"amount": amount},
        f"Marker {number} for {house.money(it.was['amount'])} was {fate}",
        stays=[stay],
        seat=seat,
        held_in=str(held_in),
        papers=lending.rewrite(
            it.locked, latest, rest, ending, it.approved_by, on=books.gaming_day
        ),
    )
    if more > 0:
        lending.alert_if_over_the_line(it.locked, latest.loan, it.approved_by, it.reason)
    return event


def amend_payment(it: Amending) -> Event:
    told, was, now = it.entry.data, it.was, {**it.was, **it.asked}
    number, seat, at_cage = told["papers"]["marker"], told["seat"], told["at_cage"]
    cash, chips = now["cash"] - was["cash"], now["chips"] - was["chips"]
    if not at_cage:
        require_whole_chips(now["chips"], it.locked.table.limits[SMALLEST_CHIP], "chips")
    latest = _lock_latest(number)
    rest = _rest(latest, -cash - chips, "Check the amounts.")
    books = it.books(None if at_cage else shift_of(it.entry))
    stays, held_in = [stay_of(it.entry, seat)] if seat else [], markers.holder_of(latest.loan)
    purse = stays[0].purse(books.shift) if stays else OUTSIDE
    lending.move_payment(books, cash, chips, held_in, at_cage=at_cage, seat=seat, purse=purse)
    books.restate(Figure.MARKER_CASH, cash)
    books.restate(Figure.MARKER_CHIPS, chips)
    paid = Cash(latest.loan.player_id, was["cash"], it.entry.at, at_cage)
    restate_cash(it.locked, seat, paid, paid._replace(amount=now["cash"]), it.reason)
    before, after = (
        f"{house.money(each['cash'])} cash and {house.money(each['chips'])} in chips"
        for each in (was, now)
    )
    return it.finish(
        MarkerPaymentAmended,
        books,
        now,
        f"A payment on marker {number} of {before} was amended to {after}",
        stays=stays,
        seat=seat,
        at_cage=at_cage,
        held_in=str(held_in),
        papers=lending.rewrite(
            it.locked, latest, rest, Marker.Ending.AMENDED, it.approved_by, on=books.gaming_day
        ),
    )


def _lock_latest(number: int) -> Marker:
    loan = lending.find_marker(number).loan
    identity.lock(loan.player_id)
    return markers.latest_of(loan)


def _require_manager_past_the_line(it: Amending, latest: Marker, more: int) -> None:
    # A preview has no second person yet.
    if it.approved_by and more > lending.credit_of(latest.loan.player_id).available:
        signers = Member.objects.filter(pk__in=(it.locked.by.username, it.approved_by))
        if not any(each.may(Right.GRANT_CREDIT) for each in signers):
            detail = "That takes the player past their credit line, so a manager must sign."
            raise Forbidden("wrong_cosigner", detail, "cosigner")


def _rest(latest: Marker, more: int, advice: str) -> int:
    rest = markers.owed_on(latest) + more
    if rest < 0:
        detail = f"The player would have repaid {format_amount(-rest)} more than was lent. {advice}"
        raise Conflict("more_than_owed", detail, "should_be")
    return rest
