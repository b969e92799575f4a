"""What a manager does to webhooks. The delivery worker learns of it from their rows."""

from collections.abc import Collection, Mapping
from datetime import date, datetime
from typing import Any

from django.db import transaction
from django.db.models import Min

from accounting import locks
from casino.audit.actors import Actor
from casino.audit.events.integrations import (
    WebhookAdded,
    WebhookChanged,
    WebhookRemoved,
    WebhookReplayed,
    WebhookSecretReplaced,
)
from casino.audit.log import record_for_casino
from casino.audit.models import Event
from casino.core.refusals import NotFound
from casino.integrations import following, rating_feed
from casino.integrations.models import Webhook
from casino.integrations.webhooks import addresses, scope, signing
from games.refusals import Conflict

MOST_WEBHOOKS = 50


def find(webhook_id: int, *, lock: bool = False) -> Webhook:
    rows = Webhook.objects.select_for_update() if lock else Webhook.objects.all()
    if webhook := rows.filter(pk=webhook_id).first():
        return webhook
    raise NotFound("unknown_webhook", f"There is no webhook {webhook_id}.")


@transaction.atomic
def add(
    url: str, kinds: Collection[str], rights: Collection[str] | None, *, by: Actor, now: datetime
) -> tuple[Webhook, str]:
    """Add a webhook, and return it with its secret. It is sent what is logged from now on."""
    locks.take(locks.Lock.WEBHOOKS)
    if Webhook.objects.count() >= MOST_WEBHOOKS:
        detail = f"There are {MOST_WEBHOOKS} webhooks already. Remove one first."
        raise Conflict("too_many_webhooks", detail)
    webhook = Webhook(added_by=by.username, added_at=now, sealed_at=now, revised_at=now)
    _set_terms(webhook, url, kinds, rights, now)
    webhook.save()
    secret = signing.renew_secret(webhook, now)
    webhook.save()
    following.move(webhook.reader, following.heads(), now)
    record_for_casino(WebhookAdded(**_logged(webhook)), by=by, now=now)
    return webhook, secret


@transaction.atomic
def change(
    webhook_id: int,
    *,
    url: str | None = None,
    kinds: Collection[str] | None = None,
    rights: Collection[str] | None = None,
    active: bool | None = None,
    by: Actor,
    now: datetime,
) -> Webhook:
    """Change a webhook, keeping its bookmarks. Anything awaiting a retry is tried at once."""
    webhook = find(webhook_id, lock=True)
    _set_terms(webhook, url, kinds or webhook.kinds, rights or webhook.chosen_rights, now)
    if active is not None:
        webhook.status = Webhook.Status.ACTIVE if active else Webhook.Status.PAUSED
    _revise(webhook, now)
    changed = WebhookChanged(**_logged(webhook), status=str(webhook.status))
    record_for_casino(changed, by=by, now=now)
    return webhook


@transaction.atomic
def replace_secret(webhook_id: int, *, by: Actor, now: datetime) -> tuple[Webhook, str]:
    webhook = find(webhook_id, lock=True)
    secret = signing.renew_secret(webhook, now)
    _revise(webhook, now)
    record_for_casino(WebhookSecretReplaced(webhook=webhook.pk), by=by, now=now)
    return webhook, secret


@transaction.atomic
def replay(webhook_id: int, after: Mapping[str, int], *, by: Actor, now: datetime) -> Webhook:
    """Move a webhook's bookmarks, back or ahead, to these event numbers by log."""
    webhook = find(webhook_id, lock=True)
    was = following.position(webhook.reader)
    moved = {chain: number for chain, number in after.items() if number != was.get(chain, 0)}
    following.move(webhook.reader, moved, now)
    if webhook.status == Webhook.Status.STOPPED:
        webhook.status = Webhook.Status.ACTIVE
    webhook.replayed_in = webhook.revision + 1
    _revise(webhook, now)
    record_for_casino(WebhookReplayed(webhook=webhook.pk, after=moved), by=by, now=now)
    return webhook


def back_to(gaming_day: date, webhook_id: int) -> dict[str, int]:
    """Bookmarks for `replay`: just before each log's first event of that day or later.

    None is ahead of the present bookmark, so no event is skipped.
    """
    reached = following.position(find(webhook_id).reader)
    firsts = Event.objects.filter(gaming_day__gte=gaming_day).values_list("chain")
    return {
        chain: min(first - 1, reached.get(chain, 0))
        for chain, first in firsts.annotate(Min("number"))
    }


@transaction.atomic
def ask_for_test(webhook_id: int) -> Webhook:
    webhook = find(webhook_id, lock=True)
    webhook.test_waiting = True
    webhook.save(update_fields=["test_waiting"])
    return webhook


@transaction.atomic
def remove(webhook_id: int, *, by: Actor, now: datetime) -> None:
    webhook = find(webhook_id, lock=True)
    following.forget(webhook.reader)
    webhook.delete()
    record_for_casino(WebhookRemoved(webhook=webhook_id), by=by, now=now)


def _set_terms(
    webhook: Webhook,
    url: str | None,
    kinds: Collection[str],
    rights: Collection[str] | None,
    now: datetime,
) -> None:
    """Check and set a webhook's address, kinds and rights.

    With no `url` the old address is not checked, so that one no longer listed can still be paused.
    """
    if url is not None:
        addresses.admitted(url)
        webhook.url = url
    scope.require_within_rights(kinds, rights)
    webhook.kinds = sorted(set(kinds))
    webhook.chosen_rights = sorted(set(map(str, rights))) if rights else None
    rating_feed.begin_if_wanted(kinds, now)


def _revise(webhook: Webhook, now: datetime) -> None:
    webhook.revision, webhook.revised_at = webhook.revision + 1, now
    webhook.save()
    webhook.setbacks.all().delete()


def _logged(webhook: Webhook) -> dict[str, Any]:
    return {
        "webhook": webhook.pk,
        "host": addresses.read_address(webhook.url).authority,
        "kinds": webhook.kinds,
        "rights": scope.rights_of(webhook),
    }
