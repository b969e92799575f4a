"""Writing down what runs achieved: the history, bookmarks, retries, and any alert."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from http import HTTPStatus

from django.db import transaction

from casino.alerts.models import Alert
from casino.audit.actors import SCHEDULER
from casino.integrations import following, retrying
from casino.integrations.models import Delivery, Setback, Webhook
from casino.integrations.webhooks import addresses
from casino.integrations.webhooks.runs import Attempt, Run
from casino.players.alerting import alert_pit

RETRIED_FOR = timedelta(days=1)
LATE = timedelta(minutes=1)
BETWEEN_ALERTS = timedelta(minutes=10)
"""The least gap between one webhook's alerts, so that a flaky receiver cannot fill the board."""
KEPT_DELIVERIES, KEPT_FAILURES = 10_000, 1_000


@transaction.atomic
def record(webhook_id: int, runs: Sequence[Run], now: datetime) -> None:
    webhook = Webhook.objects.select_for_update().filter(pk=webhook_id).first()
    if webhook is None:
        return
    attempts = [attempt for run in runs for attempt in run.attempts]
    Delivery.objects.bulk_create(_delivery(webhook, each) for each in attempts)
    if any(run.chain is None and run.attempts for run in runs):
        webhook.test_waiting = False
        webhook.save(update_fields=["test_waiting"])
    runs = [run for run in runs if run.counts]
    # A manager may have acted since a run was planned. A replay's position then stands.
    since_replay = (run for run in runs if run.webhook.revision >= webhook.replayed_in)
    following.move(
        webhook.reader, {run.chain: run.reached for run in since_replay if run.chain}, now
    )
    current = [run for run in runs if run.webhook.revision == webhook.revision]
    tried = {run.chain: run for run in current if run.chain and run.attempts}
    if tried and webhook.status == Webhook.Status.ACTIVE:
        _judge(webhook, tried, now)


def prune_history() -> None:
    """Delete old deliveries. Failures have their own quota, so successes cannot push them out."""
    for webhook in Webhook.objects.all():
        for delivered, kept in ((True, KEPT_DELIVERIES), (False, KEPT_FAILURES)):
            rows = webhook.deliveries.filter(error__isnull=delivered)
            for newest_to_go in rows.order_by("-pk").values_list("pk", flat=True)[kept : kept + 1]:
                rows.filter(pk__lte=newest_to_go).delete()


def _judge(webhook: Webhook, runs: dict[str, Run], now: datetime) -> None:
    setbacks = {each.chain: each for each in webhook.setbacks.all()}
    trouble, stop = None, None
    for chain, run in runs.items():
        if failure := run.failure:
            setbacks[chain] = setback = _set_back(webhook, chain, failure, setbacks.get(chain), now)
            if failure.reply.status == HTTPStatus.GONE:
                stop = "its receiver answered 410, which asks for no more"
            elif now - setback.since >= RETRIED_FOR:
                stop = f"event {setback.number} of {chain} has failed for a day"
            elif setback.failures >= retrying.FAILURES_TO_ALERT:
                trouble = f"is failing, and is being tried again. {setback.error}"
        else:
            if chain in setbacks:
                setbacks.pop(chain).delete()
            last = run.attempts[-1]
            if now - max(last.message.at, webhook.revised_at) > LATE:
                trouble = trouble or "is more than a minute behind. Its receiver may be too slow."
    if stop:
        webhook.status = Webhook.Status.STOPPED
        said = f"has stopped, because {stop}. Nothing is lost: a manager can resume it."
        _alert(webhook, Alert.Kind.WEBHOOK_STOPPED, said, now)
    elif trouble:
        is_recent = webhook.alerted_at and abs(now - webhook.alerted_at) < BETWEEN_ALERTS
        if not (webhook.troubled or is_recent):
            _alert(webhook, Alert.Kind.WEBHOOK_FAILING, trouble, now)
    elif webhook.troubled and not setbacks:
        webhook.troubled = False
        webhook.save(update_fields=["troubled"])


def _set_back(
    webhook: Webhook, chain: str, failure: Attempt, earlier: Setback | None, now: datetime
) -> Setback:
    number = failure.message.number or 0
    setback = earlier
    if setback is None or setback.number != number:
        setback = Setback(webhook=webhook, chain=chain, number=number, failures=0, since=now)
    setback.failures += 1
    setback.error = str(failure.reply.error)
    setback.retry_at = now + retrying.wait_after(setback.failures, asked=failure.reply.retry_after)
    setback.save()
    return setback


def _alert(webhook: Webhook, kind: Alert.Kind, said: str, now: datetime) -> None:
    webhook.troubled, webhook.alerted_at = True, now
    webhook.save(update_fields=["status", "troubled", "alerted_at"])
    host = addresses.read_address(webhook.url).host
    alert_pit(kind, f"Webhook {webhook.pk}, to {host}, {said}", by=SCHEDULER, now=now)


def _delivery(webhook: Webhook, attempt: Attempt) -> Delivery:
    message, at, milliseconds, reply = attempt
    return Delivery(
        webhook=webhook,
        message=message.id,
        kind=message.kind,
        chain=message.chain,
        number=message.number,
        at=at,
        milliseconds=milliseconds,
        status=reply.status,
        error=reply.error,
    )
