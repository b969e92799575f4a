"""Pages that stand alone, for a printer."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string

from accounting.models import Signature, Slip
from accounting.slips import amounts_received, progress_of
from casino.api.answers.hand_pays import HandPayAnswer
from casino.api.answers.markers import MarkerAnswer
from casino.core import house
from games.money import format_amount


def printable_slip(slip: Slip) -> HttpResponse:
    signed = {
        each.capacity: (each.signer, _local(each.signed_at)) for each in slip.signatures.all()
    }
    context = {
        "slip": slip,
        "status": progress_of(slip)[0],
        "currency": settings.CASINO_CURRENCY,
        "total": format_amount(slip.amount),
        "received": [format_amount(each) for each in amounts_received([slip]).values()],
        "requested_at": _local(slip.requested_at),
        "lines": [
            (
                format_amount(line["denomination"]),
                line["count"],
                format_amount(line["denomination"] * line["count"]),
            )
            for line in slip.chips
        ],
        "signatures": [
            (capacity, *signed.get(capacity, ("", ""))) for capacity in Signature.Capacity
        ],
    }
    return _page("api/slip.html", context)


def printable_marker(marker: MarkerAnswer) -> HttpResponse:
    context = {
        "marker": marker,
        "status": marker.status.replace("_", " "),
        "amount": house.money(marker.amount),
        "lent_at": _local(marker.lent_at),
        "written_at": _local(marker.written_at),
    }
    return _page("api/marker.html", context)


def printable_hand_pay(slip: HandPayAnswer) -> HttpResponse:
    parts = ("amount", "from_tray", "from_meter", "reportable")
    times = ("written_at", "verified_at", "paid_at")
    context = {
        **{name: house.money(amount) for name in parts if (amount := getattr(slip, name))},
        **{name: _local(moment) for name in times if (moment := getattr(slip, name))},
    }
    return _page("api/hand_pay.html", {"slip": slip, **context})


def printable_paper_record(table: str) -> HttpResponse:
    context = {"table": table, "currency": settings.CASINO_CURRENCY}
    return _page("api/paper_record.html", context | {"lines": range(14), "chips": range(6)})


def _page(template: str, context: dict[str, Any]) -> HttpResponse:
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'self'"}
    return HttpResponse(render_to_string(template, context), headers=policy)


def _local(moment: datetime) -> str:
    return moment.astimezone(house.zone_at(moment)).strftime("%Y-%m-%d %H:%M %Z")
