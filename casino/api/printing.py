"""A slip as a page that stands alone, for a printer."""

from datetime import datetime

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string

from accounting.models import Signature, Slip
from accounting.slips import progress_of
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
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'self'"}
    return HttpResponse(render_to_string("api/slip.html", context), headers=policy)


def _local(moment: datetime) -> str:
    return moment.astimezone(house.zone_at(moment)).strftime("%Y-%m-%d %H:%M %Z")
