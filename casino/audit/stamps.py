"""Having each checkpoint stamped by an outside timestamp authority (RFC 3161).

Nothing waits for this. A checkpoint is signed at once, and its stamp follows when it can.
"""

import asyncio
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

import httpx
from django.conf import settings
from django.db.models import Count, Max, Min, QuerySet
from rfc3161_client import HashAlgorithm, TimestampRequestBuilder

from casino.audit import checkpoints, signing
from casino.audit.models import Checkpoint, Stamp
from casino.audit.stamp_reading import MAX_REPLY_BYTES, Authority, BadStamp
from casino.core.data_folder import private_file
from games.refusals import Conflict, Invalid

ANSWER_SECONDS = 10.0
CATCH_UP = 1000
"""How many of the latest checkpoints are stamped. Their hash links cover all earlier ones."""


class NotStamped(Conflict):
    def __init__(self, detail: str) -> None:
        super().__init__("not_stamped", detail)


class Backlog(NamedTuple):
    """The checkpoints after the last stamped one: how many, and the time of the oldest."""

    checkpoints: int
    since: datetime | None


def is_configured() -> bool:
    return bool(settings.CASINO_TIMESTAMP_URL)


def backlog() -> Backlog:
    last = Stamp.objects.aggregate(number=Max("checkpoint", default=0))["number"]
    unfixed = Checkpoint.objects.filter(number__gt=last)
    return Backlog(**unfixed.aggregate(checkpoints=Count("pk"), since=Min("at")))


def close_awaits_stamp(gaming_day: date) -> bool:
    """Whether the day's close has no stamp yet, so that its bundle would fail a stamp check."""
    closing = Checkpoint.objects.filter(closed_day__gte=gaming_day).aggregate(first=Min("number"))
    return (
        is_configured()
        and closing["first"] is not None
        and not Stamp.objects.filter(checkpoint__gte=closing["first"]).exists()
    )


def waiting() -> QuerySet[Checkpoint]:
    """Recent checkpoints with no stamp, newest first, since that stamp covers all the others."""
    latest = Checkpoint.objects.aggregate(number=Max("number", default=0))["number"]
    recent = Checkpoint.objects.filter(number__gt=latest - CATCH_UP)
    return recent.filter(stamp=None).defer("heads").order_by("-number")


def stamp_waiting(most: int = CATCH_UP) -> list[Stamp]:
    """Stamp waiting checkpoints. A failure raises, and the stamps made before it are kept."""
    authority = _authority()
    try:
        return [_stamp(checkpoint, authority) for checkpoint in waiting()[:most]]
    finally:
        write_missing_files()


def file_of(stamp: Stamp) -> Path:
    return checkpoints.file_of(stamp.checkpoint).with_suffix(".tsr")


def write_missing_files() -> None:
    """Write the stamps that have no file yet.

    They go in the order stored, so that a stamp's file shows that all earlier ones were written.
    """
    stamps = Stamp.objects.select_related("checkpoint").defer("checkpoint__heads")
    written = (each.pk for each in stamps.order_by("-pk").iterator(20) if file_of(each).exists())
    for stamp in stamps.filter(pk__gt=next(written, 0)).order_by("pk").iterator(20):
        file_of(stamp).parent.mkdir(parents=True, exist_ok=True)
        with private_file(file_of(stamp)) as file:
            file.write(stamp.reply)


def _authority() -> Authority:
    if not (is_configured() and settings.CASINO_TIMESTAMP_CERTIFICATE):
        raise NotStamped("Set both CASINO_TIMESTAMP_URL and CASINO_TIMESTAMP_CERTIFICATE.")
    try:
        return Authority([Path(settings.CASINO_TIMESTAMP_CERTIFICATE)])
    except (Invalid, OSError) as error:
        raise NotStamped(f"CASINO_TIMESTAMP_CERTIFICATE cannot be used. {error}") from None


def _stamp(checkpoint: Checkpoint, authority: Authority) -> Stamp:
    # The library hashes these bytes, so what is stamped is the checkpoint's own digest.
    signed = signing.signed_part(checkpoint.link())
    request = TimestampRequestBuilder(signed, HashAlgorithm.SHA256).build()
    try:
        reply = asyncio.run(_ask(request.as_bytes()))
        at = authority.time_of(reply, checkpoint.digest, nonce=request.nonce)
    except TimeoutError:
        raise NotStamped(f"The authority did not answer in {ANSWER_SECONDS:g} s.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise NotStamped(f"The authority at CASINO_TIMESTAMP_URL is not reached: {error}") from None
    except BadStamp as flaw:
        raise NotStamped(f"The stamp for checkpoint {checkpoint.number} {flaw}") from None
    return Stamp.objects.get_or_create(checkpoint=checkpoint, defaults={"at": at, "reply": reply})[
        0
    ]


async def _ask(query: bytes) -> bytes:
    """Post a query to the authority. Async, so that one deadline covers a trickling answer."""
    headers = {"Content-Type": "application/timestamp-query", "Accept-Encoding": "identity"}
    async with (
        asyncio.timeout(ANSWER_SECONDS),
        httpx.AsyncClient(timeout=None, headers=headers) as client,
        client.stream("POST", settings.CASINO_TIMESTAMP_URL, content=query) as answer,
    ):
        if answer.status_code != httpx.codes.OK:
            moved = " A redirect is not followed." * answer.is_redirect
            raise NotStamped(f"The authority answered with HTTP {answer.status_code}.{moved}")
        reply = b""
        async for chunk in answer.aiter_raw():
            if len(reply := reply + chunk) > MAX_REPLY_BYTES:
                raise NotStamped(f"The authority's answer is over {MAX_REPLY_BYTES:,} bytes.")
        return reply
