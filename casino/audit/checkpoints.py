"""Signing the heads of all chains, and keeping a copy outside the database."""

from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Max, Min

from casino.audit import signing
from casino.audit.actors import Actor
from casino.audit.events.house import SigningKeyChanged
from casino.audit.hashing import CASINO_CHAIN, GENESIS
from casino.audit.log import record_for_casino
from casino.audit.models import Chain, Checkpoint, Event
from casino.core import keys
from casino.core.data_folder import write_json
from casino.core.refusals import NotFound


class KeyInUse(NamedTuple):
    public_key: str
    current: bool
    first_checkpoint: int | None
    last_checkpoint: int | None


def public_key() -> str:
    return signing.public_key_of(keys.signing_key())


def public_keys() -> list[KeyInUse]:
    """The current key, then every other that has signed a checkpoint, newest first."""
    current = public_key()
    used = Checkpoint.objects.values_list("public_key").annotate(Min("number"), last=Max("number"))
    spans = {key: (first, last) for key, first, last in used.order_by("-last")}
    return [
        KeyInUse(key, key == current, *spans.get(key, (None, None)))
        for key in dict.fromkeys([current, *spans])
    ]


def key_is_retired() -> bool:
    """Whether this process's key has signed checkpoints, and another has signed since."""
    current, *others = public_keys()
    last = current.last_checkpoint
    return last is not None and any((other.last_checkpoint or 0) > last for other in others)


def find_checkpoint(number: int, field: str | None = None) -> Checkpoint:
    found = Checkpoint.objects.filter(number=number).first()
    if found is None:
        raise NotFound("unknown_checkpoint", f"There is no checkpoint {number}.", field)
    return found


def last_day_of_paperwork(gaming_day: date) -> date:
    """The last gaming day whose events may concern this one, or `date.max` while it is open.

    Boxes are counted, slips entered and entries amended on later days too, until the day closes.
    The answer comes from the logs, because the clock may have stepped back since.
    """
    closing = Checkpoint.objects.filter(closed_day__gte=gaming_day).order_by("closed_day").first()
    if closing is None:
        return date.max
    heads = [(chain, head["length"]) for chain, head in closing.heads.items()]
    return max(
        [gaming_day, *Event.objects.filter(pk__in=heads).values_list("gaming_day", flat=True)]
    )


def current_heads() -> dict[str, signing.Head]:
    """Every chain's length and head, read in one statement so that all are of one instant."""
    chains = Chain.objects.filter(length__gt=0).values_list("name", "length", "head")
    return {name: {"length": length, "head": head} for name, length, head in chains}


@transaction.atomic
def take(
    reason: Checkpoint.Reason, *, by: Actor, now: datetime, closed_day: date | None = None
) -> Checkpoint:
    """Sign a new checkpoint. A scheduled call returns the last one if nothing was logged since."""
    key = public_key()
    Chain.objects.select_for_update(no_key=True).get_or_create(name=CASINO_CHAIN)
    # If writing the file fails, the next checkpoint writes it.
    transaction.on_commit(write_missing_files, robust=True)
    last = Checkpoint.objects.order_by("number").last()
    if last and last.public_key != key:
        record_for_casino(SigningKeyChanged(old=last.public_key, new=key), by=by, now=now)
    heads = current_heads()
    if last and last.heads == heads and reason == Checkpoint.Reason.SCHEDULE:
        return last
    checkpoint = Checkpoint(
        number=last.number + 1 if last else 1,
        previous=last.digest if last else GENESIS,
        at=now,
        reason=reason,
        closed_day=closed_day,
        heads=heads,
        heads_digest=signing.heads_digest(heads),
        public_key=key,
    )
    checkpoint.digest = signing.checkpoint_digest(checkpoint.link())
    checkpoint.signature = signing.sign(keys.signing_key(), signing.signed_part(checkpoint.link()))
    checkpoint.save(force_insert=True)
    return checkpoint


def file_of(checkpoint: Checkpoint) -> Path:
    """The path of a checkpoint's copy.

    The digest is in the name, so that a rewritten series never replaces the files of the old.
    """
    name = f"{checkpoint.number:08}-{checkpoint.digest[:12]}.json"
    return Path(settings.DATA_DIR, "checkpoints", name)


def write_missing_files() -> None:
    """Write the checkpoints that have no file yet.

    The oldest goes first, so that a checkpoint's file shows that all earlier ones were written.
    """
    missing = []
    for checkpoint in Checkpoint.objects.defer("heads").order_by("-number").iterator(20):
        if file_of(checkpoint).exists():
            break
        missing.append(checkpoint.number)
    for checkpoint in map(find_checkpoint, reversed(missing)):
        file_of(checkpoint).parent.mkdir(parents=True, exist_ok=True)
        write_json(file_of(checkpoint), checkpoint.document())
