"""A table's terms and standing. None of these moves money."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from casino.audit.events.declaring import NOT_FOR_DEALERS, AtTheTable, Cents, OfATable
from casino.audit.events.parties import AT_THE_TABLE, COMMAND_LINE, PIT_MANAGEMENT, STAFF, SYSTEM

Limits = Annotated[
    dict[str, Cents], Field(description="`{bet}_min`, `{bet}_max` and `smallest_chip`.")
]


class Seated(TypedDict):
    player: int
    spared_minimums: dict[str, Cents]


class Standing(TypedDict):
    """A table as a shift finds it, so that a day's bundle can be judged without earlier days."""

    table_kind: str
    seats: int
    status: str
    limits: Limits
    rule_set_hash: str | None
    jackpot: str | None
    decision_seconds: int | None
    hold_awards_above: Cents | None
    pocket_chips: bool
    last_round: int
    held_round: int | None
    seated: dict[str, Seated]


class TableCreated(AtTheTable):
    kind = "table_created"
    made_by = PIT_MANAGEMENT
    table_kind: str
    seats: int
    limits: Limits


class RatedGameChosen(AtTheTable):
    kind = "rated_game_chosen"
    made_by = PIT_MANAGEMENT
    game: str


class TablePlaced(AtTheTable):
    """Reports count the table in this pit from the start of the event's gaming day."""

    kind = "table_placed"
    made_by = PIT_MANAGEMENT
    pit: str | None


class RetirementChanged(AtTheTable):
    kind = "retirement_changed"
    made_by = PIT_MANAGEMENT
    retired: bool


class OptionsChanged(AtTheTable):
    """A table's options changed. Only those that were set are given, and null switches one off."""

    kind = "options_changed"
    made_by = PIT_MANAGEMENT
    decision_seconds: int | None = None
    hold_awards_above: Cents | None = None
    low_tray: Cents | None = None
    pocket_chips: bool = False


class LimitsChanged(AtTheTable):
    kind = "limits_changed"
    made_by = PIT_MANAGEMENT
    limits: Limits
    spare_seated: bool


class RuleSetChanged(AtTheTable):
    kind = "rule_set_changed"
    made_by = PIT_MANAGEMENT
    rule_set: str
    rule_set_hash: str
    override_reason: Annotated[str | None, NOT_FOR_DEALERS]


class DealerAssigned(AtTheTable):
    kind = "dealer_assigned"
    made_by = AT_THE_TABLE | COMMAND_LINE
    dealer: str | None


class StatusChanged(AtTheTable):
    kind = "status_changed"
    made_by = AT_THE_TABLE
    status: str


class AlertRaised(OfATable):
    """An alert was raised.

    The event is in its table's log, or in the casino's if it has no table.
    """

    kind = "alert_raised"
    made_by = STAFF | SYSTEM
    alert: int
    alert_kind: str
