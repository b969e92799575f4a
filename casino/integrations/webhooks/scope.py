"""Which events a webhook is sent, and how much of each: what its rights would let it read."""

from collections.abc import Collection
from typing import Any

from casino.audit.events import KINDS
from casino.audit.events.declaring import OfATable
from casino.audit.events.integrations import RatingFigures
from casino.audit.events.jackpots import MeterEntry
from casino.audit.hashing import CASINO_CHAIN
from casino.audit.models import Event
from casino.audit.showing import shown
from casino.integrations.models import Webhook
from casino.staff.rights import KEY_RIGHTS, Right
from games.refusals import Invalid


def right_for(kind: str) -> Right:
    """The right that shows the whole of an event of this kind."""
    if issubclass(KINDS[kind], RatingFigures):
        return Right.VIEW_REPORTS
    return Right.VIEW_FLOOR if issubclass(KINDS[kind], OfATable | MeterEntry) else Right.VIEW_AUDIT


def offered_kinds() -> list[str]:
    return sorted(kind for kind in KINDS if right_for(kind) in KEY_RIGHTS)


def rights_of(webhook: Webhook) -> list[str]:
    return sorted(map(str, webhook.chosen_rights or {right_for(kind) for kind in webhook.kinds}))


def require_within_rights(kinds: Collection[str], rights: Collection[str] | None) -> None:
    for right in rights or ():
        if right not in KEY_RIGHTS:
            detail = f"Another system may hold only these rights: {', '.join(sorted(KEY_RIGHTS))}."
            raise Invalid("right_not_allowed", detail, "rights")
    offered = offered_kinds()
    for kind in kinds:
        if kind not in offered:
            detail = f"No event of the kind {kind} can be sent. GET /webhook-choices lists them."
            raise Invalid("unknown_kind", detail, "kinds")
        as_a_dealer = rights and Right.VIEW_TABLE in rights and _is_of_a_table(kind)
        if rights and right_for(kind) not in rights and not as_a_dealer:
            detail = f"To be sent {kind}, a webhook needs the right {right_for(kind)}."
            raise Invalid("right_needed", detail, "rights")


def seen_with(rights: Collection[str], event: Event) -> dict[str, Any] | None:
    """The event as these rights show it: whole, or as a dealer sees it.

    None if that would be a dealer's view of the casino's log, which dealers do not read.
    """
    whole = right_for(event.kind) in rights
    return shown(event, whole=whole) if whole or event.chain_id != CASINO_CHAIN else None


def _is_of_a_table(kind: str) -> bool:
    return issubclass(KINDS[kind], OfATable) and not issubclass(KINDS[kind], MeterEntry)
