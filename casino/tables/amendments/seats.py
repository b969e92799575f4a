"""Amending buy-ins, who sat in a seat, and tips."""

from django.db.models import Q

from accounting.ledger import TIPS
from accounting.models import HandPay, Marker, Transfer
from casino.audit.events.amendments import BuyInAmended, TipAmended
from casino.audit.events.seats import PlayerSeated, StackToppedUp
from casino.audit.models import Event
from casino.core import house
from casino.players import enrolling, identity
from casino.tables.amendments.amending import Amending
from casino.tables.amendments.history import (
    Stay,
    Values,
    bought_in,
    log_of,
    shift_of,
    stay_of,
)
from casino.tables.buy_ins import (
    Cash,
    describe_buy_in,
    move_buy_in,
    require_whole_buy_in,
    restate_cash,
)
from casino.tables.models import Sitting
from casino.tables.paper_lines import cash_on_paper
from casino.tables.screening import alert_if_excluded
from games.bets import require_whole_chips
from games.refusals import Conflict


def buy_in_stands(entry: Event) -> Values:
    cash, chips = bought_in(entry)
    player = stay_of(entry, entry.data["seat"]).sitting.player_id
    return {"buy_in": cash, "chips": chips, "player": player}


def amend_buy_in(it: Amending) -> Event:
    seat, was, now = it.entry.data["seat"], it.was, {**it.was, **it.asked}
    require_whole_buy_in(it.locked, now["buy_in"], now["chips"])
    if isinstance(now["player"], str):
        now["player"] = _described(it, now["player"])
    stay, books = stay_of(it.entry, seat), it.books(shift_of(it.entry))
    if stay.sitting.first_hand:
        detail = f"That is a second hand. Amend event {stay.of_first_hand().arrival.number}."
        raise Conflict("not_amendable", detail, "event")
    more_cash, more_chips = now["buy_in"] - was["buy_in"], now["chips"] - was["chips"]
    move_buy_in(books, seat, stay.purse(books.shift), more_cash, more_chips)

    changes = []
    if more_cash or more_chips:
        before, after = (describe_buy_in(each["buy_in"], each["chips"]) for each in (was, now))
        changes.append(f"buy-in of {before} was amended to {after}")
    if identity.current(now["player"], "player") == identity.current(was["player"]):
        now["player"] = was["player"]
    else:
        changes.append(f"stay was moved from player {was['player']} to player {now['player']}")
    _restate_stay(it, stay, now)
    summary = f"Seat {seat}'s {', and its '.join(changes)}"
    return it.finish(BuyInAmended, books, now, summary, stays=[stay], seat=seat)


def amend_tip(it: Amending) -> Event:
    seat, was, amount = it.entry.data["seat"], it.was["amount"], it.asked["amount"]
    require_whole_chips(amount, it.locked.table.limits["smallest_chip"], "amount")
    stay, books = stay_of(it.entry, seat), it.books(shift_of(it.entry))
    books.move(Transfer.Kind.TIP, amount - was, stay.purse(books.shift), TIPS, seat=seat)
    summary = f"Seat {seat}'s tip of {house.money(was)} was amended to {house.money(amount)}"
    return it.finish(TipAmended, books, {"amount": amount}, summary, stays=[stay], seat=seat)


def _described(it: Amending, description: str) -> int:
    """The id of an anonymous player of this description, who is created only once."""
    there = identity.current(it.was["player"])
    if not there.name and there.description == description:
        return there.pk
    return enrolling.add_anonymous(description, it.locked.now).pk


def _restate_stay(it: Amending, stay: Stay, now: Values) -> None:
    """Move a stay, with its cash and its hands, to the player that it should have had."""
    sitting, seat = stay.sitting, stay.sitting.seat_number
    buy_ins = log_of(it.entry, PlayerSeated, StackToppedUp).filter(
        data__seat=seat, number__gte=stay.arrival.number
    )
    if stay.departure:
        buy_ins = buy_ins.filter(number__lt=stay.departure.number)
    identity.lock_all((sitting.player_id, now["player"]))
    for each in buy_ins:
        was = Cash(sitting.player_id, bought_in(each)[0], each.at)
        amount = now["buy_in"] if each == it.entry else was.amount
        restate_cash(it.locked, seat, was, Cash(now["player"], amount, each.at), it.reason)
    if sitting.player_id != now["player"]:
        _require_nothing_signed_for(sitting)
        for paid in cash_on_paper(sitting, stay.arrival):
            restate_cash(it.locked, seat, paid, paid._replace(player=now["player"]), it.reason)
        sitting.player_id = now["player"]
        sitting.save(update_fields=["player"])
        sitting.second_hands.update(player_id=now["player"])
        alert_if_excluded(it.locked, sitting)


def _require_nothing_signed_for(sitting: Sitting) -> None:
    """Refuse to change a stay's player if a marker or a paid award is in their name."""
    owed = Marker.objects.filter(
        Q(loan__lent_at__lte=sitting.left_at) if sitting.left_at else Q(),
        loan__lent_at__gte=sitting.sat_at,
        loan__tray__code=sitting.table_id,
        loan__seat=sitting.seat_number,
        loan__player_id=sitting.player_id,
        ending=None,
    )
    if marker := owed.first():
        detail = f"Marker {marker.number} is in the present player's name. Void it first."
        raise Conflict("signed_for", detail, "should_be.player")
    hands = [sitting.pk, *sitting.second_hands.values_list("pk", flat=True)]
    if slip := HandPay.objects.filter(sitting_id__in=hands).exclude(paid_at=None).first():
        detail = f"Hand pay {slip.number} was paid to the present player. Take it back first."
        raise Conflict("signed_for", detail, "should_be.player")
