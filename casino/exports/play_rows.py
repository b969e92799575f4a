"""The large files of a bundle, streamed from their own tables so that the events can check them."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import islice

from django.db.models import QuerySet

from accounting.ledger import Place
from accounting.models import Account, Shift, Transfer, Tray
from casino.audit.hashing import timestamp
from casino.audit.models import Event
from casino.audit.reading import AT_AS_TEXT, entries_of
from casino.core.pacing import paced
from casino.tables.models import Round, Settlement
from casino.verifier import layout
from casino.verifier.layout import Row

_CHUNK = 2000
_ROUNDS_A_QUERY = 200


def event_rows(stretches: Mapping[str, Row]) -> Iterator[Row]:
    for chain, stretch in stretches.items():
        events = Event.objects.filter(
            chain=chain, number__range=(stretch["first"], stretch["last"])
        )
        for entry, digest in entries_of(events):
            yield {**entry, "digest": digest}


def round_row(round_: Round, shift: int) -> Row:
    """A live round's secret is in `sealed`, which is never read here."""
    return {
        "table": round_.table_id,
        "round": round_.number,
        "shift": shift,
        "status": round_.status if round_.ended_at else layout.LIVE,
        "rule_set_hash": round_.rule_set_id,
        "limits": round_.limits,
        **({"jackpot": round_.jackpot} if round_.jackpot else {}),
        "dealer": round_.dealer,
        "shuffle_version": round_.shuffle_version,
        "commitment": round_.commitment,
        "client_seed": round_.client_seed,
        "seed": round_.seed,
        "cards": round_.cards,
        "void": round_.void,
        "opened_at": timestamp(round_.opened_at),
        "ended_at": round_.ended_at and timestamp(round_.ended_at),
    }


def round_rows(shifts: Sequence[Shift]) -> Iterator[Row]:
    for shift in shifts:
        for round_ in paced(_rounds_of(shift).defer("sealed").iterator(_ROUNDS_A_QUERY)):
            yield round_row(round_, shift.number)


def wager_rows(shifts: Sequence[Shift]) -> Iterator[Row]:
    for shift in shifts:
        rounds = _rounds_of(shift).values_list("pk", "number").iterator(_CHUNK)
        while numbers := dict(islice(rounds, _ROUNDS_A_QUERY)):
            settled = Settlement.objects.filter(wager__hand__round_id__in=numbers).values_list(
                *("wager__hand__round_id", "wager__hand__seat", "wager__bet_type"),
                *("wager__stake", "result", "net"),
            )
            for number, seat, bet_type, stake, result, net in sorted(
                (numbers[row[0]], *row[1:]) for row in settled
            ):
                yield {
                    "table": shift.tray.code,
                    "round": number,
                    "seat": seat,
                    "bet_type": bet_type,
                    "stake": stake,
                    "result": result,
                    "net": net,
                }


def transfer_rows(gaming_day: date) -> Iterator[Row]:
    shifts = dict(Shift.objects.filter(gaming_day=gaming_day).values_list("pk", "number"))
    for table, tray_id in sorted(Tray.objects.values_list("code", "pk")):
        accounts = Account.objects.filter(tray_id=tray_id).values_list("pk", "kind", "seat")
        names = {pk: str(Place(kind, seat)) for pk, kind, seat in accounts}
        transfers = Transfer.objects.filter(gaming_day=gaming_day, tray_id=tray_id).order_by("id")
        columns = transfers.values_list(
            *("id", "shift_id", "round_number", AT_AS_TEXT, "kind", "source_id"),
            *("destination_id", "amount", "seat", "bet_type", "slip_number", "reverses_id"),
            "amends",
        )
        for row in paced(columns.iterator(_CHUNK)):
            pk, shift, number, at, kind, source, to, amount, seat, bet_type, slip, reverses = row[
                :-1
            ]
            yield {
                "id": pk,
                "table": table,
                "shift": shifts.get(shift),
                "round": number,
                "at": at,
                "kind": kind,
                "source": names.get(source),
                "destination": names.get(to),
                "amount": amount,
                "seat": seat,
                "bet_type": bet_type,
                "slip": slip,
                "reverses": reverses,
                **({"amends": row[-1]} if row[-1] else {}),
            }


def _rounds_of(shift: Shift) -> QuerySet[Round]:
    return Round.objects.filter(shift=shift).order_by("number")
