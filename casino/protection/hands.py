"""Turning ended rounds into watched hands. A round that is put right later is read again whole."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
import orjson
from django.db import connection
from django.db.models import BooleanField, Q
from django.db.models.expressions import RawSQL

from casino.audit.events.amendments import RoundAmended
from casino.audit.models import Event
from casino.audit.replay import ENDINGS, read_shown
from casino.par_sheets import showdowns_for
from casino.protection import changes
from casino.protection.models import WatchedHand
from casino.reports.pricing import theoretical_win_of
from casino.rule_sets.catalogue import edges
from casino.tables.amendments.true_rounds import TrueRound, amended_rounds
from casino.tables.jackpots import hand_pays
from casino.tables.models import Hand, Round
from casino.verifier.faults import MALFORMED
from games.game import Deal
from games.protection import hole_cards

RoundKey = tuple[str, int]
"""A table's code and a round's number."""

logger = logging.getLogger(__name__)


def read_rounds(keys: Collection[RoundKey]) -> list[WatchedHand]:
    """Store these rounds' hands, and return them in the order in which the rounds ended."""
    if not keys:
        return []
    rounds = list(Round.objects.filter(_among(keys, "table_id, number"), dealt_at__isnull=False))
    events, hands = defaultdict[Any, list[Event]](list), defaultdict[int, list[Hand]](list)
    kinds = [*ENDINGS, *changes.KINDS]
    for event in Event.objects.filter(_among(keys, "chain_id, round_number"), kind__in=kinds):
        events[event.chain_id, event.round_number].append(event)
    for hand in Hand.objects.filter(round__in=[each.pk for each in rounds]):
        hands[hand.round_id].append(hand)

    reader, watched = _Reader(), list[WatchedHand]()
    for round_ in sorted(rounds, key=lambda each: (each.ended_at, each.table_id, each.number)):
        try:
            watched += reader.read(round_, hands[round_.pk], events[round_.table_id, round_.number])
        except MALFORMED:
            # Reconciliation reports a damaged record. It must not stop the watch on all the rest.
            logger.exception("%s cannot be read, and is not watched", round_)
    _store(watched)
    return watched


def _store(hands: Sequence[WatchedHand]) -> None:
    """Insert or update hands, sent as one JSON value.

    With `bulk_create`, building the SQL would be a third of all the work.
    """
    names = [field.column for field in WatchedHand._meta.fields if not field.primary_key]
    rows = [{name: vars(hand)[name] for name in names} for hand in hands]
    table, columns = WatchedHand._meta.db_table, ", ".join(f'"{name}"' for name in names)
    again = ", ".join(f'"{name}" = excluded."{name}"' for name in names)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({columns}) "
            f"SELECT {columns} FROM json_populate_recordset(NULL::{table}, %s) "
            f"ON CONFLICT ON CONSTRAINT watched_once DO UPDATE SET {again}",
            [orjson.dumps(rows).decode()],
        )


def _among(keys: Collection[RoundKey], columns: str) -> RawSQL:
    """A filter for these rounds, as one join: a condition for each of 500 tables plans slowly."""
    sql = f"({columns}) IN (SELECT * FROM unnest(%s::text[], %s::int[]))"
    return RawSQL(sql, [list(each) for each in zip(*keys, strict=True)], BooleanField())


class _Reader:
    def __init__(self) -> None:
        self._edges = edges()
        self._expected = cache(self._expected_net)

    def read(self, round_: Round, hands: Sequence[Hand], events: list[Event]) -> list[WatchedHand]:
        ended, *later = sorted(events, key=lambda event: event.number)
        if round_.status == Round.Status.VOID:
            return list(self._void(round_, hands, ended))
        return list(self._settled(round_, hands, ended, later))

    def _settled(
        self, round_: Round, hands: Sequence[Hand], ended: Event, later: Sequence[Event]
    ) -> Iterator[WatchedHand]:
        rules, sittings = round_.rules, {hand.seat: hand.sitting_id for hand in hands}
        stakes = {hand.seat: rules.stakes(hand.staked) for hand in hands}
        true = TrueRound(round_, read_shown(ended.data["cards"], rules), stakes, sittings)
        if any(event.kind == RoundAmended.kind for event in later):
            true = next(amended_rounds(Q(round=round_)))
            # A seat that one amendment added and the next struck out is still watched.
            known = WatchedHand.objects.filter(table=round_.table_id, round_number=round_.number)
            sittings = dict(known.values_list("seat", "sitting_id")) | sittings | true.sittings
        # Seed from the digest: nobody knew it before deciding, and anyone with the log can repeat
        # it.
        draws = np.random.default_rng(int(ended.digest, 16))
        readings = hole_cards.read_round(rules, showdowns_for(rules), true.deal, true.stakes, draws)
        by_timer = {hand.seat for hand in hands if hand.by_timer}
        slips = hand_pays.standing_in(round_) if round_.hand_pays or later else {}
        for seat, sitting in sittings.items():
            made, staked = changes.changes_to(seat, later), true.stakes.get(seat, {})
            paid = sum(ended.data["nets"].get(str(seat), {}).values())
            paid += slips[seat].from_meter if seat in slips else 0
            yield WatchedHand(
                **_placed(round_, seat, true.deal),
                sitting_id=sitting,
                settled=bool(staked),
                stakes=staked,
                net=paid + changes.gain_from(made),
                expected=self._expected(round_.rule_set_id, *staked.items()),
                adjusted=changes.gain_from(made),
                changes=made or None,
                favoured=changes.is_a_favour(made),
                reading=list(readings[seat]) if seat in readings.keys() - by_timer else None,
            )

    def _void(self, round_: Round, hands: Sequence[Hand], ended: Event) -> Iterator[WatchedHand]:
        would_be = ended.data["would_be"]
        deal = read_shown(would_be["cards"], round_.rules) if would_be else Deal((), {})
        for hand in hands:
            void = changes.void_of(hand.seat, ended)
            # Once the player has decided, the dealer may have looked, and then entered nothing.
            in_the_dark = void["gain"] is None and hand.play is not None
            yield WatchedHand(
                **_placed(round_, hand.seat, deal),
                sitting_id=hand.sitting_id,
                settled=False,
                stakes=round_.rules.stakes(hand.staked),
                net=0,
                expected=0,
                adjusted=0,
                changes=[void],
                favoured=in_the_dark or changes.is_a_favour([void]),
            )

    def _expected_net(self, rule_set: str, *staked: tuple[str, int]) -> float:
        return -float(theoretical_win_of(dict(staked), self._edges[rule_set]))


def _placed(round_: Round, seat: int, deal: Deal) -> dict[str, Any]:
    return {
        "table": round_.table_id,
        "round_number": round_.number,
        "seat": seat,
        "dealer": round_.dealer,
        "gaming_day": round_.gaming_day,
        "dealt_at": round_.dealt_at,
        "ended_at": round_.ended_at,
        "rule_set": round_.rule_set_id,
        "real_cards": not round_.is_shuffled,
        "cards": list(deal.hands.get(seat, ())) or None,
        "dealer_cards": list(deal.dealer) or None,
    }
