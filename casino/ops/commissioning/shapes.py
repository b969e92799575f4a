"""What each kind of entry in a set-up file may say. A key that is left out changes nothing."""

from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, PlainValidator, TypeAdapter

from accounting.chart import GL_NUMBER_PATTERN
from accounting.journal import ACCOUNTS
from accounting.models.jackpots import JACKPOT_NAME_PATTERN
from casino.ops.commissioning.values import (
    Flag,
    amount,
    matching,
    one_of,
    or_off,
    percentage,
    text,
    time_of_day,
    whole,
    zone_name,
)
from casino.staff.models import TERMINAL_NAME_PATTERN, USERNAME_PATTERN
from casino.staff.rights import Role
from casino.tables.models.tables import GAME_KEY_PATTERN, MOST_PLACES, TABLE_CODE_PATTERN, Table
from games.money import MAX_STAKE
from games.rule_fields import plain_word

_CODE = matching(TABLE_CODE_PATTERN, "up to 16 letters, digits and hyphens, like C4-01", str.upper)
_GAME = matching(GAME_KEY_PATTERN, "up to 30 letters, digits and underscores", plain_word)
_JACKPOT = matching(JACKPOT_NAME_PATTERN, "up to 30 letters, digits and hyphens", str.lower)
_USERNAME = matching(USERNAME_PATTERN, "up to 40 letters (a to z), digits and . _ -", str.lower)
_TERMINAL = matching(TERMINAL_NAME_PATTERN, "up to 40 letters, digits and . _ -")
_GL_NUMBER = matching(GL_NUMBER_PATTERN, "up to 40 letters, digits, spaces and . / : _ -")
_SEATS = whole(1, MOST_PLACES)

Label = Annotated[str, text(40)]
FileName = Annotated[str, text(500)]
LIMITS = TypeAdapter(dict[str, Annotated[int, amount(1, MAX_STAKE)]])


def _limits(written: object) -> str | dict[str, int]:
    if isinstance(written, str):
        return written
    if not isinstance(written, dict):
        raise ValueError("must name a [limits.NAME] in quotes, or be like { ante_min = 5.00 }")
    return LIMITS.validate_python(written)


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    noun: ClassVar[str]
    known_by: ClassVar[tuple[str, ...]]
    """The keys that identify an entry of this kind."""


class HouseTerms(Shape):
    """The house's settings. `minimum_age` is `CASINO_MINIMUM_AGE`, and so on."""

    noun, known_by = "house", ()
    time_zone: Annotated[str | None, PlainValidator(zone_name)] = None
    day_cutoff: Annotated[str | None, PlainValidator(time_of_day)] = None
    variance_tolerance: Annotated[int | None, amount()] = None
    cash_log_from: Annotated[int | None, amount()] = None
    cash_report_above: Annotated[int | None, amount()] = None
    tax_report_from: Annotated[int | None, amount()] = None
    tax_report_odds: Annotated[int | None, whole(0, 1_000_000)] = None
    minimum_age: Annotated[int | None, whole(0, 99)] = None
    hand_pay_above: Annotated[int | None, or_off(amount())] = None
    longest_closure_days: Annotated[int | None, whole(1, 3660)] = None
    require_other_reviewer: Flag = False
    require_identity_checks: Flag = False
    require_full_identity: Flag = False
    exclusions_end_on_request: Flag = False
    person_requests_a_minute: Annotated[int | None, whole(0, 1_000_000)] = None
    key_requests_a_minute: Annotated[int | None, whole(0, 1_000_000)] = None


class GameTerms(Shape):
    """A rated game. A new one needs every key but `offered`."""

    noun, known_by = "game", ("game",)
    game: Annotated[str, _GAME]
    label: Label | None = None
    edge: Annotated[int | None, percentage(50)] = None
    decisions_per_hour: Annotated[int | None, whole(1, 600)] = None
    seats: Annotated[int | None, _SEATS] = None
    offered: Flag = True


class JackpotTerms(Shape):
    noun, known_by = "jackpot", ("name",)
    name: Annotated[str, _JACKPOT]
    reset: Annotated[int, amount()]
    contribution: Annotated[int, percentage(100)]
    reserve: Annotated[int, percentage(100)] = 0
    limit: Annotated[int | None, or_off(amount(1))] = None


class TableTerms(Shape):
    noun, known_by = "table", ("code",)
    code: Annotated[str, _CODE]
    kind: Annotated[str, one_of(Table.Kind.values)]
    seats: Annotated[int | None, _SEATS] = None
    pit: Annotated[str | None, or_off(text(40))] = None
    rule_set: Annotated[str | None, text(120)] = None
    game: Annotated[str | None, _GAME] = None
    limits: Annotated[str | dict[str, int] | None, PlainValidator(_limits)] = None
    jackpot: Annotated[str | None, or_off(_JACKPOT)] = None
    decision_seconds: Annotated[int | None, or_off(whole(1, 3600))] = None
    hold_awards_above: Annotated[int | None, or_off(amount())] = None
    low_tray: Annotated[int | None, or_off(amount())] = None
    pocket_chips: Flag = False
    retired: Flag = False
    override_reason: Annotated[str | None, text(500)] = None


class TerminalTerms(Shape):
    noun, known_by = "terminal", ("name",)
    name: Annotated[str, _TERMINAL]
    table: Annotated[str, _CODE]
    active: Flag = True


class PersonTerms(Shape):
    noun, known_by = "person", ("username",)
    username: Annotated[str, _USERNAME]
    name: Annotated[str, text(120)]
    role: Annotated[str, one_of(Role.values)]
    active: Flag = True


class ChartTerms(Shape):
    noun, known_by = "account", ("account", "game", "pit")
    account: Annotated[str, one_of(ACCOUNTS)]
    game: Annotated[str | None, _GAME] = None
    pit: Label | None = None
    gl_number: Annotated[str | None, or_off(_GL_NUMBER)]
    gl_name: Annotated[str | None, or_off(text(120))] = None
