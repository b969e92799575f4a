"""A table's terms and standing. None of these moves money."""

from typing import Annotated

from pydantic import Field

from casino.audit.events.declaring import NOT_FOR_DEALERS, AtTheTable, Cents, OfATable

Limits = Annotated[
    dict[str, Cents], Field(description="`{bet}_min`, `{bet}_max` and `smallest_chip`.")
]


class TableCreated(AtTheTable):
    kind = "table_created"
    table_kind: str
    seats: int
    limits: Limits


class RatedGameChosen(AtTheTable):
    kind = "rated_game_chosen"
    game: str


class TablePlaced(AtTheTable):
    """Reports count the table in this pit from the start of the event's gaming day."""

    kind = "table_placed"
    pit: str | None


class RetirementChanged(AtTheTable):
    kind = "retirement_changed"
    retired: bool


class OptionsChanged(AtTheTable):
    """It has only the options that were set. Null switches one off."""

    kind = "options_changed"
    decision_seconds: int | None = None
    hold_awards_above: Cents | None = None
    low_tray: Cents | None = None
    pocket_chips: bool = False


class LimitsChanged(AtTheTable):
    kind = "limits_changed"
    limits: Limits
    spare_seated: bool


class RuleSetChanged(AtTheTable):
    kind = "rule_set_changed"
    rule_set: str
    rule_set_hash: str
    override_reason: Annotated[str | None, NOT_FOR_DEALERS]


class DealerAssigned(AtTheTable):
    kind = "dealer_assigned"
    dealer: str | None


class StatusChanged(AtTheTable):
    kind = "status_changed"
    status: str


class AlertRaised(OfATable):
    """In the casino's log if no table raised it."""

    kind = "alert_raised"
    alert: int
    alert_kind: str
