"""Signed checkpoints, their outside timestamps, and the keys that check them."""

from base64 import b64encode
from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from pydantic import Field, PlainSerializer

from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer
from casino.audit import checkpoints, stamps
from casino.audit.hashing import timestamp
from casino.audit.models import Checkpoint, Stamp
from casino.staff.rights import Right

routes = Routes("Audit")


class ChainHead(Answer):
    length: int
    head: str = Field(description="The digest of the chain's last event.")


class CheckpointAnswer(Answer):
    """A signed checkpoint. Save it unchanged, for `casino verify --since`."""

    format: str
    number: int
    previous: str = Field(description="The digest of the checkpoint before.")
    at: Annotated[datetime, PlainSerializer(timestamp, when_used="json")] = Field(
        description="In the exact form that was signed.", json_schema_extra={"format": "date-time"}
    )
    reason: Checkpoint.Reason
    heads: dict[str, ChainHead] = Field(
        description="By log: each table's, each jackpot's and `casino`."
    )
    heads_digest: str
    public_key: str
    signature: str
    digest: str


class PublicKey(Answer):
    public_key: str = Field(description="Ed25519, in hexadecimal.")
    current: bool
    first_checkpoint: int | None
    last_checkpoint: int | None


class Timestamp(Answer):
    checkpoint: int
    digest: str = Field(description="The checkpoint's digest, which is what was stamped.")
    signed_at: datetime = Field(description="By the casino's clock.")
    stamped_at: datetime = Field(description="By the timestamp authority's clock.")
    reply: str = Field(description="The authority's RFC 3161 answer, in base64.")


class TimestampBacklog(Answer):
    configured: bool = Field(description="Whether the casino has a timestamp authority.")
    checkpoints: int = Field(description="How many come after the last stamped one.")
    since: datetime | None = Field(description="When the oldest of them was signed.")


@routes.get("checkpoints", Right.VIEW_AUDIT)
def list_checkpoints(call: Call, query: Paged) -> Page[CheckpointAnswer]:
    """List signed checkpoints, newest first."""
    rows, following = page_of(call, query, Checkpoint.objects.all(), "-number")
    return Page.of(CheckpointAnswer, (row.document() for row in rows), following)


@routes.post("checkpoints", Right.AUDIT, status=HTTPStatus.CREATED)
def create_checkpoint(call: Call) -> CheckpointAnswer:
    """Sign the heads of all logs now."""
    taken = checkpoints.take(Checkpoint.Reason.REQUEST, by=call.actor, now=call.now)
    return CheckpointAnswer(**taken.document())


@routes.get("checkpoints/{number}", Right.VIEW_AUDIT)
def get_checkpoint(call: Call, number: int) -> CheckpointAnswer:
    """Read a checkpoint."""
    return CheckpointAnswer(**checkpoints.find_checkpoint(number).document())


@routes.get("timestamps", Right.VIEW_AUDIT)
def list_timestamps(call: Call, query: Paged) -> Page[Timestamp]:
    """List the checkpoints' outside timestamps, the newest checkpoint's first."""
    stored = Stamp.objects.select_related("checkpoint").defer("checkpoint__heads")
    rows, following = page_of(call, query, stored, "-checkpoint_id")
    return Page.of(Timestamp, map(_timestamp, rows), following)


@routes.get("timestamps/backlog", Right.VIEW_AUDIT)
def get_timestamp_backlog(call: Call) -> TimestampBacklog:
    """Count the checkpoints that no outside timestamp fixes yet."""
    return TimestampBacklog(configured=stamps.is_configured(), **stamps.backlog()._asdict())


@routes.get("public-keys", Right.VIEW_AUDIT)
def list_public_keys(call: Call) -> Page[PublicKey]:
    """List the signing keys' public halves, the current one first."""
    return Page.of(PublicKey, checkpoints.public_keys())


def _timestamp(stamp: Stamp) -> Timestamp:
    return Timestamp(
        checkpoint=stamp.checkpoint_id,
        digest=stamp.checkpoint.digest,
        signed_at=stamp.checkpoint.at,
        stamped_at=stamp.at,
        reply=b64encode(stamp.reply).decode(),
    )
