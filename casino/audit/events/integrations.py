"""The casino's log: what is sent to other systems, and the ratings that they are told of."""

from casino.audit.events.declaring import Cents, EventData
from casino.audit.events.parties import MANAGEMENT, SCHEDULER


class OfAWebhook(EventData):
    made_by = MANAGEMENT
    webhook: int


class WebhookTerms(OfAWebhook):
    """A webhook's settings. Only the `host` is logged, as the rest of its URL may be a secret."""

    host: str
    kinds: list[str]
    rights: list[str]


class WebhookAdded(WebhookTerms):
    kind = "webhook_added"


class WebhookChanged(WebhookTerms):
    kind = "webhook_changed"
    status: str


class WebhookSecretReplaced(OfAWebhook):
    kind = "webhook_secret_replaced"


class WebhookReplayed(OfAWebhook):
    """`after` has, for each log whose position moved, the number after which deliveries go on."""

    kind = "webhook_replayed"
    after: dict[str, int]


class WebhookRemoved(OfAWebhook):
    kind = "webhook_removed"


class NoticesChosen(EventData):
    kind = "notices_chosen"
    made_by = MANAGEMENT
    channel: str
    alert_kinds: list[str]
    report_at: str | None


class RatingFigures(EventData):
    """One stay at a table, on one gaming `day`. It moves no money, and repeats a report."""

    made_by = SCHEDULER
    rating: str
    day: str
    table: str
    seat: int
    player: int
    started_at: str
    ended_at: str
    seconds: int
    hands: int
    average_bet: Cents | None
    theoretical_win: Cents
    basis: str


class RatingFinished(RatingFigures):
    kind = "rating_finished"


class RatingRevised(RatingFigures):
    """New figures for `rating`, which replace all earlier ones.

    If `withdrawn`, it is worth nothing.
    """

    kind = "rating_revised"
    revision: int
    withdrawn: bool
