"""What a manager has asked to have sent, and the operator's settings no longer allow."""

from collections.abc import Iterator

from casino.integrations.models import Channel, Webhook
from casino.integrations.notices import channels
from casino.integrations.webhooks import addresses
from games.refusals import Invalid


def warnings() -> Iterator[str]:
    for webhook in Webhook.objects.filter(status=Webhook.Status.ACTIVE).order_by("pk"):
        try:
            addresses.admitted(webhook.url)
        except Invalid:
            host = addresses.read_address(webhook.url).authority
            yield f"Webhook {webhook.pk} will fail: CASINO_WEBHOOK_HOSTS does not list {host}."
    for channel in Channel.objects.exclude(name__in=channels.addresses()).order_by("name"):
        if channel.alert_kinds or channel.report_at is not None:
            yield f"No notice will go to {channel.name}: CASINO_NOTICE_CHANNELS does not name it."
