"""Webhooks: events posted to another system as they happen."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from pydantic import Field, StringConstraints

from casino.api.calls import Call
from casino.api.events.positions import MAX_POSITION_LENGTH, read_floor, read_number
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import Answer, Body, GamingDay, example
from casino.audit import clock
from casino.audit.events.seats import PlayerSeated
from casino.core.refusals import NotFound
from casino.integrations import following
from casino.integrations.models import Webhook
from casino.integrations.webhooks import addresses, managing, scope
from casino.staff.rights import Right
from games.refusals import Invalid

routes = Routes("Webhooks")

Url = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=2000),
    Field(description="Its host and port must be in the operator's `CASINO_WEBHOOK_HOSTS`."),
]
Word = Annotated[str, StringConstraints(min_length=1, max_length=60)]
Kinds = Annotated[list[Word], Field(min_length=1, max_length=300, description="Kinds of event.")]
Rights = Annotated[list[Word], Field(min_length=1, max_length=50)]


class NewWebhook(Body):
    model_config = example(url="https://crm.example.com/hooks", kinds=[PlayerSeated.kind])

    url: Url
    kinds: Kinds
    rights: Rights | None = Field(
        None,
        description="Default: enough to show all of each event. `view_table` is a dealer's view.",
    )


class WebhookChange(Body):
    """What is null or left out stays as it is."""

    model_config = example(active=True)

    url: Url | None = None
    kinds: Kinds | None = None
    rights: Rights | None = None
    active: bool | None = Field(None, description="False pauses it. True resumes, or retries now.")


class Replay(Body):
    """Give `after` or `gaming_day`."""

    model_config = example(chain="C4-01", after="0")

    after: Annotated[str, Field(max_length=MAX_POSITION_LENGTH)] | None = Field(
        None,
        description="A position of the floor's feed or, with `chain`, an event's number. "
        "Also `0` for the beginning, or `now`.",
    )
    chain: Word | None = Field(None, description="Only this log, as an event names it.")
    gaming_day: GamingDay | None = Field(None, description="From this day's first events.")


class SetbackLine(Answer):
    chain: str
    number: int = Field(description="The event that failed. Later ones of its log wait for it.")
    failures: int
    since: datetime
    retry_at: datetime
    error: str


class WebhookAnswer(Answer):
    id: int
    url: str
    kinds: list[str]
    rights: list[str]
    status: Webhook.Status = Field(description="`stopped` follows a day of failure, or a 410.")
    added_by: str
    added_at: datetime
    position: str = Field(description="All up to here is delivered. A replay takes it as `after`.")
    behind: int = Field(description="Events past the position, of any kind.")
    failing: list[SetbackLine]
    test_waiting: bool


class WebhookWithSecret(WebhookAnswer):
    secret: str = Field(
        description="Shown only now. A Standard Webhooks library takes it as it is."
    )


class WebhookGone(Answer):
    id: int


class DeliveryLine(Answer):
    id: int
    at: datetime
    message: str = Field(description="Its `webhook-id`.")
    kind: str
    chain: str | None = Field(description="Null for a test, as is `number`.")
    number: int | None
    delivered: bool
    status: int | None = Field(description="The receiver's HTTP status. Null if it gave none.")
    error: str | None
    milliseconds: int


class DeliveryFilter(Paged):
    delivered: bool | None = None
    chain: Word | None = None
    kind: Word | None = None


class OfferedKind(Answer):
    kind: str
    right: Right = Field(description="The right needed to see all of this kind's fields.")


class WebhookChoices(Answer):
    hosts: list[str] = Field(description="Each with its port, or `*` for any.")
    kinds: list[OfferedKind]


@routes.get("webhook-choices", Right.MANAGE_HOUSE)
def get_webhook_choices(call: Call) -> WebhookChoices:
    """Read the hosts that a webhook may go to, and the kinds of event that it may ask for."""
    kinds = [OfferedKind(kind=kind, right=scope.right_for(kind)) for kind in scope.offered_kinds()]
    return WebhookChoices(hosts=addresses.listed_hosts(), kinds=kinds)


@routes.get("webhooks", Right.MANAGE_HOUSE)
def list_webhooks(call: Call) -> Page[WebhookAnswer]:
    """List the webhooks, and how each is doing."""
    return Page(results=[_answer(each) for each in Webhook.objects.order_by("pk")])


@routes.post("webhooks", Right.MANAGE_HOUSE, status=HTTPStatus.CREATED)
def add_webhook(call: Call, body: NewWebhook) -> WebhookWithSecret:
    """Have events of these kinds posted to an address, from now on."""
    added, secret = managing.add(body.url, body.kinds, body.rights, by=call.actor, now=call.now)
    return WebhookWithSecret(**dict(_answer(added)), secret=secret)


@routes.get("webhooks/{webhook}", Right.MANAGE_HOUSE)
def get_webhook(call: Call, webhook: int) -> WebhookAnswer:
    """Read a webhook."""
    return _answer(managing.find(webhook))


@routes.patch("webhooks/{webhook}", Right.MANAGE_HOUSE)
def change_webhook(call: Call, webhook: int, body: WebhookChange) -> WebhookAnswer:
    """Change, pause or resume a webhook. It goes on from where it had got to."""
    return _answer(managing.change(webhook, **body.model_dump(), by=call.actor, now=call.now))


@routes.delete("webhooks/{webhook}", Right.MANAGE_HOUSE)
def remove_webhook(call: Call, webhook: int) -> WebhookGone:
    """Remove a webhook, with its position and its history."""
    managing.remove(webhook, by=call.actor, now=call.now)
    return WebhookGone(id=webhook)


@routes.post("webhooks/{webhook}/secret", Right.MANAGE_HOUSE)
def replace_webhook_secret(call: Call, webhook: int) -> WebhookWithSecret:
    """Give a webhook a new secret. For a day, deliveries are signed with the last one too."""
    changed, secret = managing.replace_secret(webhook, by=call.actor, now=call.now)
    return WebhookWithSecret(**dict(_answer(changed)), secret=secret)


@routes.post("webhooks/{webhook}/test", Right.MANAGE_HOUSE, status=HTTPStatus.ACCEPTED)
def send_webhook_test(call: Call, webhook: int) -> WebhookAnswer:
    """Have a `webhook_test` posted, once. The result appears among its deliveries."""
    return _answer(managing.ask_for_test(webhook))


@routes.post("webhooks/{webhook}/replay", Right.MANAGE_HOUSE)
def replay_webhook(call: Call, webhook: int, body: Replay) -> WebhookAnswer:
    """Send events again from an earlier position, or pass over some by giving a later one."""
    if body.gaming_day and body.gaming_day > clock.today(call.now):
        raise Invalid("invalid_position", "That gaming day has not begun.", "gaming_day")
    after = _position(webhook, body)
    return _answer(managing.replay(webhook, after, by=call.actor, now=call.now))


@routes.get("webhooks/{webhook}/deliveries", Right.MANAGE_HOUSE)
def list_deliveries(call: Call, webhook: int, query: DeliveryFilter) -> Page[DeliveryLine]:
    """List a webhook's latest attempts, newest first."""
    filters = given(error__isnull=query.delivered, chain=query.chain, kind=query.kind)
    attempts = managing.find(webhook).deliveries.filter(**filters)
    return Page.of(DeliveryLine, *page_of(call, query, attempts, "-id"))


def _position(webhook: int, asked: Replay) -> dict[str, int]:
    floor = read_floor()
    if asked.chain and asked.chain not in floor.heads:
        raise NotFound("unknown_chain", f"There is no log {asked.chain}.", "chain")
    if asked.gaming_day and asked.after is None:
        numbers = managing.back_to(asked.gaming_day, webhook)
        return {chain: each for chain, each in numbers.items() if asked.chain in (None, chain)}
    if asked.gaming_day or asked.after is None:
        raise Invalid("invalid_position", "Give either after or gaming_day.", "after")
    if asked.chain:
        return {asked.chain: read_number(asked.after, "after", head=floor.heads[asked.chain])}
    return dict.fromkeys(floor.heads, 0) | floor.read(asked.after, "after")


def _answer(webhook: Webhook) -> WebhookAnswer:
    reached, floor = following.position(webhook.reader), read_floor()
    return WebhookAnswer(
        id=webhook.pk,
        url=webhook.url,
        kinds=webhook.kinds,
        rights=scope.rights_of(webhook),
        status=Webhook.Status(webhook.status),
        added_by=webhook.added_by,
        added_at=webhook.added_at,
        position=floor.write(reached),
        behind=sum(floor.heads.values()) - sum(reached.values()),
        failing=list(map(SetbackLine.model_validate, webhook.setbacks.order_by("since", "chain"))),
        test_waiting=webhook.test_waiting,
    )
