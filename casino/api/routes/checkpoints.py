"""Signed checkpoints, and the keys that check them."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from pydantic import Field, PlainSerializer

from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer
from casino.audit import checkpoints
from casino.audit.hashing import timestamp
from casino.audit.models import Checkpoint
from casino.staff.rights import Right

routes = Routes("Audit")


class ChainHead(Answer):
    length: int
    head: str = Field(description="The digest of the chain's last event.")


class CheckpointAnswer(Answer):
    """Save it as it is, for `casino verify --since`."""

    format: str
    number: int
    previous: str = Field(description="The digest of the checkpoint before.")
    at: Annotated[datetime, PlainSerializer(timestamp, when_used="json")] = Field(
        description="Spelt as it was signed.", json_schema_extra={"format": "date-time"}
    )
    reason: Checkpoint.Reason
    heads: dict[str, ChainHead] = Field(description="By table, and `casino`.")
    heads_digest: str
    public_key: str
    signature: str
    digest: str


class PublicKey(Answer):
    public_key: str = Field(description="Ed25519, in hexadecimal.")
    current: bool
    first_checkpoint: int | None
    last_checkpoint: int | None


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


@routes.get("public-keys", Right.VIEW_AUDIT)
def list_public_keys(call: Call) -> Page[PublicKey]:
    """List the signing keys' public halves, the current one first."""
    return Page.of(PublicKey, checkpoints.public_keys())
