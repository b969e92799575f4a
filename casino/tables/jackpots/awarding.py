"""A settled round's effects on jackpots and hand pays: stakes fed, hits, and awards owed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings

from accounting import jackpots
from accounting.ledger import AWARDS_OWED, JACKPOT, JACKPOT_COST, OUTSIDE, TRAY, Book, Place
from accounting.models import Feed, HandPay, Transfer
from accounting.restating import Restating
from casino.audit.events.jackpots import (
    CHAIN_PREFIX,
    JackpotFed,
    JackpotHit,
    JackpotRestored,
    WinningsHeld,
)
from casino.audit.models import Event
from casino.tables.amendments.true_rounds import TrueRound
from casino.tables.jackpots import hand_pays
from casino.tables.jackpots.hand_pays import Won
from casino.tables.jackpots.meters import LockedJackpot, heir_of
from casino.tables.models import Round
from casino.tables.state import LockedTable
from games import meter as meters
from games.game import Rules
from games.meter import UNITS, Hit
from games.progressive import MeterShare
from games.refusals import Conflict
from games.resolution import Outcomes

Kind = Transfer.Kind


class Restated(NamedTuple):
    """What an amendment changes of a round's hand pays, by seat."""

    standing: dict[int, HandPay]
    held: dict[int, int]
    """The winnings that are now paid by hand."""

    @property
    def more_held(self) -> dict[int, int]:
        before = {seat: slip.from_tray for seat, slip in self.standing.items()}
        changes = {
            seat: self.held.get(seat, 0) - before.get(seat, 0) for seat in {*before, *self.held}
        }
        return {seat: more for seat, more in sorted(changes.items()) if more}


def award(
    locked: LockedTable, settled: Event, played: TrueRound, outcomes: Mapping[int, Outcomes]
) -> list[HandPay]:
    """Feed the jackpot, take any hits and write the hand pays, for a round just settled.

    The round's own stakes reach the meter before its hits.
    """
    round_, won = played.round, {}
    if round_.jackpot and (stakes := _progressive_stakes(played)):
        _feed(locked, round_, round_.jackpot, stakes)
        if shares := round_.rules.meter_shares(played.deal, played.stakes):
            jackpot = LockedJackpot(round_.jackpot, locked.by, locked.now)
            won = {share.seat: _hit(jackpot, settled, share) for share in shares}
    held = _held(round_.rules, outcomes, won)
    for seat, amount in held.items():
        hold(locked.book, seat, locked.purse(seat), amount)
        locked.record(WinningsHeld(round_number=round_.number, seat=seat, amount=amount))
    return [
        hand_pays.write(locked, played, seat, outcomes[seat], held.get(seat, 0), won.get(seat))
        for seat in sorted({*held, *won})
    ]


def restated(was: TrueRound, now: TrueRound) -> Restated:
    """Work out how an amendment changes a round's hand pays.

    A hand whose winnings have not changed stays as it was paid, whatever the house's limit is now.
    """
    round_, before, after = was.round, was.outcomes, now.outcomes
    if not round_.jackpot and _progressive_stakes(now):
        raise no_jackpot("wagers")
    standing = hand_pays.standing_in(round_)
    held = _held(round_.rules, after, _shares(now))
    for seat in before.keys() & after.keys():
        if _winnings(before[seat]) == _winnings(after[seat]):
            held[seat] = standing[seat].from_tray if seat in standing else 0
    return Restated(standing, held)


def amend(
    locked: LockedTable, amended: Event, was: TrueRound, now: TrueRound, awards: Restated
) -> None:
    """Bring the meter and the hand pays into line with an amendment that has just been logged.

    A hit that the amendment adds takes its share of today's meter.
    """
    round_, won = was.round, {seat: Won.on(slip) for seat, slip in awards.standing.items()}
    before, after = _shares(was), _shares(now)
    more = _progressive_stakes(now) - _progressive_stakes(was)
    if round_.jackpot and (more or before != after):
        jackpot = LockedJackpot(heir_of(round_.jackpot), locked.by, locked.now)
        for seat, share in reversed(before.items()):
            if after.get(seat) != share and (undone := won.pop(seat, None)):
                _restore(jackpot, amended, share, undone)
        if more:
            name = jackpot.row.name
            Feed.objects.get_or_create(jackpot_id=name, table=locked.table.code)
            terms = _terms_for_taking_back(jackpot, round_, won) if more < 0 else None
            _feed(locked, round_, name, more, terms)
            jackpot = LockedJackpot(name, locked.by, locked.now)
        for seat, share in after.items():
            if before.get(seat) != share:
                won[seat] = _hit(jackpot, amended, share)
    for seat in sorted({*awards.standing, *awards.held, *won}):
        slip, due = awards.standing.get(seat), (awards.held.get(seat, 0), won.get(seat))
        if slip and (slip.from_tray, Won.on(slip)) == due:
            continue
        if slip:
            hand_pays.void(locked, round_, slip)
        if any(due):
            hand_pays.write(locked, now, seat, now.outcomes[seat], *due)


def hold(books: Book | Restating, seat: int, purse: Place, amount: int) -> None:
    """Take back winnings that the settlement paid in chips, and book them as owed by hand."""
    books.move(Kind.AWARD_HELD, amount, AWARDS_OWED, TRAY, seat=seat)
    books.move(Kind.CHIPS_TAKEN, amount, purse, OUTSIDE, seat=seat)


def no_jackpot(field: str) -> Conflict:
    detail = "This round plays for no jackpot, so it takes no progressive bet. Ask the pit."
    return Conflict("no_jackpot", detail, field)


def _progressive_stakes(played: TrueRound) -> int:
    bet = played.round.rules.progressive
    return sum(stakes.get(bet.key, 0) for stakes in played.stakes.values()) if bet else 0


def _shares(played: TrueRound) -> dict[int, MeterShare]:
    return {each.seat: each for each in played.round.rules.meter_shares(played.deal, played.stakes)}


def _winnings(hand: Outcomes) -> int:
    return sum(outcome.net for outcome in hand.values() if outcome.net > 0)


def _held(
    rules: Rules, outcomes: Mapping[int, Outcomes], hits: Mapping[int, object]
) -> dict[int, int]:
    """By seat, the winnings to be paid by hand. A hand's winnings are never split."""
    if (most := settings.CASINO_HAND_PAY_ABOVE) is None:
        return {}
    return {
        seat: winnings
        for seat, hand in outcomes.items()
        if (winnings := _winnings(hand))
        and (winnings > most or seat in hits or hand_pays.reportable(rules, hand, 0))
    }


def _terms_for_taking_back(
    jackpot: LockedJackpot, round_: Round, still_won: Mapping[int, Won | None]
) -> list[int]:
    """The log entry and rates at which to take a stake back off the meter: those it went on at.

    If that jackpot has been hit or closed since, the rates are 0, so the house bears the cost.
    """
    feedings = Event.objects.filter(chain=round_.table_id, round_number=round_.number)
    fed = feedings.filter(kind=JackpotFed.kind).earliest("number").data
    later_hits = HandPay.objects.filter(
        jackpot=fed["jackpot"], hit__gt=fed["entry"], voided_at=None
    )
    by_others = later_hits.exclude(tray__code=round_.table_id, round_number=round_.number)
    if fed["jackpot"] != jackpot.row.name or any(still_won.values()) or by_others.exists():
        return [jackpot.row.entry, 0, 0]
    return [fed["entry"], fed["contribution_basis_points"], fed["reserve_basis_points"]]


def _feed(
    locked: LockedTable, round_: Round, name: str, stakes: int, terms: list[int] | None = None
) -> None:
    fed = jackpots.feed(name, locked.table.code, stakes, terms)
    after = fed.units + fed.reserve_units
    before = after - stakes * (fed.contribution_basis_points + fed.reserve_basis_points)
    cents = after // UNITS - before // UNITS
    locked.book.move(
        Kind.JACKPOT_CONTRIBUTION, cents, JACKPOT, JACKPOT_COST, round_number=round_.number
    )
    locked.record(
        JackpotFed(
            jackpot=name,
            entry=fed.entry,
            stakes=stakes,
            contribution_basis_points=fed.contribution_basis_points,
            reserve_basis_points=fed.reserve_basis_points,
            feed=[fed.feedings, fed.units, fed.reserve_units],
        ),
        round_,
    )


def _hit(jackpot: LockedJackpot, cause: Event, share: MeterShare) -> Won:
    change, hit = meters.hit(jackpot.meter, jackpot.row.terms, share.share)
    told = _of_hand(cause, share)
    event = jackpot.record(JackpotHit, change, cause.gaming_day, **told, hit=hit._asdict())
    return Won(jackpot.row.name, event.number, hit.award)


def _restore(jackpot: LockedJackpot, cause: Event, share: MeterShare, undone: Won) -> None:
    hit = Event.objects.get(pk=(CHAIN_PREFIX + undone.jackpot, undone.hit)).data["hit"]
    told = _of_hand(cause, share) | {"hit": hit, "hit_on": undone.jackpot, "undoes": undone.hit}
    change = meters.restored(jackpot.meter, Hit(**hit))
    jackpot.record(JackpotRestored, change, cause.gaming_day, **told)


def _of_hand(cause: Event, share: MeterShare) -> dict[str, Any]:
    place = {"table": cause.chain_id, "cause": cause.number, "round_number": cause.round_number}
    return place | {"seat": share.seat, "share": str(share.share)}
