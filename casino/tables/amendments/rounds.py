"""Amending a round of real cards. The engine settles the truth, and the difference is posted."""

from collections.abc import Mapping, Sequence
from typing import Any

from accounting.adjustments import HOUSE_SIDE
from accounting.ledger import OUTSIDE, TRAY
from accounting.models import Adjustment, Restatement, Transfer
from accounting.receivables import require_not_written_off
from accounting.restating import Restating
from casino.audit.events.amendments import AdjustmentAmended, AmendedBet, RoundAmended
from casino.audit.events.play import CorrectionRecorded, MispayRecorded, PlayCut
from casino.audit.models import Event
from casino.core import house
from casino.tables.amendments.amending import Amending
from casino.tables.amendments.history import (
    Stay,
    Values,
    as_amended,
    last_stay,
    log_of,
    stay_in_round,
)
from casino.tables.amendments.true_rounds import Bet, TrueRound, as_it_stands, as_settled
from casino.tables.correcting import require_possible_net
from casino.tables.hidden_cards import DEALER
from casino.tables.jackpots import awarding
from casino.tables.models import Round
from casino.tables.setup import limits_for
from casino.tables.showdown import holder_name
from casino.tables.stakes import about_seat
from casino.tables.state import find_round
from games.bets import ANTE, PLAY
from games.cards import require_one_deck
from games.game import Deal, Stakes
from games.limits import opening_stakes
from games.refusals import Conflict, Invalid
from games.registry import find_bet, label_of

Method = Adjustment.Method


def round_of(entry: Event) -> Round:
    return find_round(entry.chain_id, entry.round_number or 0)


def round_stands(entry: Event) -> Values:
    round_ = round_of(entry)
    if round_.is_shuffled:
        detail = "The server dealt this round, so its cards, bets and decisions cannot be amended."
        raise Conflict("not_a_live_table", detail, "event")
    return as_it_stands(round_).as_logged()


def net_stands(entry: Event) -> Values:
    return as_amended(entry, {"net": entry.data["net"]})


def amend_round(it: Amending) -> Event:
    was = as_it_stands(round_ := round_of(it.entry))
    stays = {
        seat: _stay_in(it.entry, seat)
        for seat in sorted({*was.stakes, *it.asked.get("wagers", ())})
    }
    deal, stakes = _true_deal(was, it.asked), _true_stakes(it, was, stays)
    for seat in it.asked.get("hands", {}).keys() - stakes.keys():
        raise Conflict("no_bet", f"Seat {seat} has no bet in this round.", "hands")
    deal = Deal(deal.dealer, {seat: held for seat, held in deal.hands.items() if seat in stakes})
    holders = {DEALER: deal.dealer, **deal.hands}
    require_one_deck({holder_name(seat): cards for seat, cards in holders.items()}, "hands")
    now = was._replace(
        deal=deal,
        stakes={seat: _played(round_, seat, staked, deal) for seat, staked in stakes.items()},
        sittings={seat: stays[seat].sitting.pk for seat in stakes},
    )

    books = it.books(round_.shift, round_number=round_.number)
    bets, kept = _differences(was, now)
    _post(it, books, round_, Method.CHIPS, bets, stays)
    awards = awarding.restated(was, now)
    for seat, more in awards.more_held.items():
        awarding.hold(books, seat, stays[seat].purse(books.shift), more)
    books.restate(Restatement.Figure.HAND_PAYS, sum(awards.more_held.values()))
    held: dict[str, Any] = {"held": {str(seat): more for seat, more in awards.more_held.items()}}
    won = house.money(sum(bet["win"] for bet in bets))
    event = it.finish(
        RoundAmended,
        books,
        now.as_logged(),
        f"Round {round_.number} was amended, which changes the house's result by {won}"
        + "".join(f". Seat {seat}'s {label_of(bet)} stays as it was stated" for seat, bet in kept),
        stays=list(stays.values()),
        round_=round_,
        method=Method.CHIPS.value,
        bets=bets,
        rule_set_hash=round_.rule_set_id,
        smallest_chip=round_.smallest_chip,
        **(held if awards.more_held else {}),
    )
    awarding.amend(it.locked, event, was, now, awards)
    return event


def amend_adjustment(it: Amending) -> Event:
    """Amend a mispay or a correction, at any kind of table."""
    round_, told, net = round_of(it.entry), it.entry.data, it.asked["net"]
    seat, bet = told["seat"], find_bet(round_.rules, told["bet_type"])
    later = log_of(it.entry, CorrectionRecorded).filter(
        round_number=round_.number,
        data__seat=seat,
        data__bet_type=bet.key,
        number__gt=it.entry.number,
    )
    if correction := later.first():
        detail = f"That bet has been corrected since. Amend event {correction.number} instead."
        raise Conflict("not_amendable", detail, "event")
    is_mispay = it.entry.kind == MispayRecorded.kind
    original = Adjustment.objects.get(
        tray=it.locked.table.tray,
        round_number=round_.number,
        seat=seat,
        bet_type=bet.key,
        kind=Adjustment.Kind.MISPAY if is_mispay else Adjustment.Kind.CORRECTION,
    )
    stake = max(
        each.stakes.get(seat, {}).get(bet.key, 0)
        for each in (as_settled(round_), as_it_stands(round_))
    )
    require_possible_net(round_, net, stake, round_.rules.bets if is_mispay else [bet])
    if original.method == Method.WRITE_OFF and net > original.net + original.win:
        raise Conflict("house_owes", "The house cannot write off what it owes.", "net")
    if original.method == Method.RECEIVABLE:
        require_not_written_off(original, net - it.was["net"])

    books = it.books(original.shift, round_number=round_.number)
    bets = [AmendedBet(seat=seat, bet_type=bet.key, net=net, win=it.was["net"] - net)]
    stays = {seat: stay_in_round(round_, seat)} if original.method == Method.CHIPS else {}
    _post(it, books, round_, Method(original.method), bets, stays)
    return it.finish(
        AdjustmentAmended,
        books,
        {"net": net},
        f"The {original.kind} of seat {seat}'s {bet.label} to {house.money(it.was['net'])} "
        f"was amended to {house.money(net)}",
        stays=list(stays.values()),
        round_=round_,
        method=str(original.method),
        bets=bets,
    )


def _stay_in(settled: Event, seat: int) -> Stay:
    stay = last_stay(settled, seat)
    if stay is None or (stay.departure and stay.departure.number < settled.number):
        detail = f"Nobody was in seat {seat} in round {settled.round_number}."
        raise Conflict("seat_empty", detail, "wagers")
    return stay


def _true_deal(was: TrueRound, asked: Values) -> Deal:
    parse = was.round.rules.parse_hand
    dealer = (
        parse(asked["dealer"], holder_name(DEALER), "dealer")
        if "dealer" in asked
        else was.deal.dealer
    )
    hands = {
        seat: parse(cards, holder_name(seat), "hands")
        for seat, cards in asked.get("hands", {}).items()
    }
    return Deal(dealer, {**was.deal.hands, **hands})


def _true_stakes(it: Amending, was: TrueRound, stays: Mapping[int, Stay]) -> dict[int, Stakes]:
    """The amended stakes by seat, with each Play bet as placed, before any cut for a weak hand."""
    round_, stakes = was.round, dict[int, Stakes]()
    wagers, decisions = it.asked.get("wagers", {}), it.asked.get("decisions", {})
    for seat, stay in stays.items():
        staked = before = was.stakes.get(seat, {})
        if seat in wagers:
            if not any(wagers[seat].values()):
                continue
            with about_seat(seat, "wagers"):
                staked = opening_stakes(
                    round_.rules, wagers[seat], limits_for(stay.sitting, round_.limits)
                )
        if seat in decisions:
            play = staked[ANTE] if decisions[seat] is None else decisions[seat]
        elif not before:
            raise Invalid(
                "missing_field", f"Say whether seat {seat} played or folded.", "decisions"
            )
        else:
            made = before.get(PLAY, 0) + _cut_from(it.entry, seat, before)
            play = staked[ANTE] if made == before[ANTE] else made
        stakes[seat] = {**staked, PLAY: play}
    for seat in decisions.keys() - stakes.keys():
        raise Conflict("no_bet", f"Seat {seat} has no bet in this round.", "decisions")
    return stakes


def _cut_from(settled: Event, seat: int, stakes: Stakes) -> int:
    """The amount cut from a Play bet because of the cards first keyed, or 0 if amended since."""
    cut = (
        log_of(settled, PlayCut).filter(round_number=settled.round_number, data__seat=seat).first()
    )
    is_as_cut = cut and as_settled(round_of(settled)).stakes[seat] == stakes
    return cut.data["returned"] if cut and is_as_cut else 0


def _played(round_: Round, seat: int, stakes: Stakes, deal: Deal) -> Stakes:
    rules, ante, play = round_.rules, stakes[ANTE], stakes[PLAY]
    if play:
        if seat not in deal.hands:
            raise Invalid("no_cards", f"Seat {seat} played, so enter its cards.", "hands")
        with about_seat(seat, "decisions"):
            rules.require_legal_play(ante, play, None, round_.smallest_chip)
        play = rules.play_that_stands(ante, play, deal.hands[seat])
    return rules.stakes({**stakes, PLAY: play})


def _differences(was: TrueRound, now: TrueRound) -> tuple[list[AmendedBet], list[Bet]]:
    """Split the bets into those to pay afresh, and those that a mispay or correction has fixed."""
    before, after = was.nets, now.nets
    adjustments = Adjustment.objects.filter(
        tray__code=was.round.table_id, round_number=was.round.number
    )
    standing = before | {
        (each.seat, each.bet_type): each.net for each in adjustments.order_by("id")
    }
    following, kept = list[AmendedBet](), list[Bet]()
    for (seat, bet), net in sorted((dict.fromkeys(after, 0) | standing).items()):
        due = after.get((seat, bet), 0)
        if net == due:
            continue
        if net == before.get((seat, bet), 0):
            following.append(AmendedBet(seat=seat, bet_type=bet, net=due, win=net - due))
        elif (seat, bet) in after:
            kept.append((seat, bet))
        else:
            detail = (
                f"Seat {seat}'s {label_of(bet)} has a mispay or a correction. Amend that first."
            )
            raise Conflict("bet_adjusted", detail, "should_be")
    return following, kept


def _post(
    it: Amending,
    books: Restating,
    round_: Round,
    method: Method,
    bets: Sequence[AmendedBet],
    stays: Mapping[int, Stay],
) -> None:
    for bet in bets:
        seat, house_side = bet["seat"], HOUSE_SIDE[method]
        player = stays[seat].purse(books.shift) if house_side == TRAY else OUTSIDE
        books.move(
            Transfer.Kind.AMENDMENT,
            bet["win"],
            player,
            house_side,
            seat=seat,
            bet_type=bet["bet_type"],
        )
        if bet["win"]:
            Adjustment.objects.create(
                **bet,
                kind=Adjustment.Kind.AMENDMENT,
                method=method,
                tray_id=it.locked.table.tray_id,
                shift=books.posted_in,
                gaming_day=books.gaming_day,
                round_number=round_.number,
                round_gaming_day=round_.gaming_day,
                reason=it.reason,
                made_by=it.locked.by.username,
                approved_by=it.approved_by,
                at=it.locked.now,
            )
