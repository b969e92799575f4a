"""The house's own terms: its calendar, currency and controls, and whether its clock is believed."""

from datetime import date, datetime, time
from typing import Annotated

from django.conf import settings
from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.shapes import Answer, Body, GamingDay, Name, Note, example
from casino.audit import clock, house_terms
from casino.core import house
from casino.staff.rights import Right

routes = Routes("House")

Cutoff = Annotated[str, Field(pattern=r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$")]


class CalendarChange(Body):
    model_config = example(
        from_day="2027-01-01", time_zone="America/Denver", day_cutoff="04:00", reason="New rule"
    )
    from_day: GamingDay = Field(description="The first gaming day on the new terms.")
    time_zone: Name
    day_cutoff: Cutoff
    reason: Note


class ClockConfirmation(Body):
    model_config = example(gaming_day="2027-05-01", reason="Closed for the winter")
    gaming_day: GamingDay = Field(description="Today's date, from a source other than the server.")
    reason: Note


class CalendarChangeAnswer(Answer):
    from_day: date
    time_zone: str
    day_cutoff: str
    reason: str
    changed_by: str


class ClockAnswer(Answer):
    held: bool = Field(description="The clock has jumped. No shift opens until it is confirmed.")
    last_entry_day: date | None
    now: datetime


class HouseAnswer(Answer):
    currency: str
    time_zone: str = Field(description="The time zone in force today.")
    day_cutoff: str
    gaming_day: date
    changes: list[CalendarChangeAnswer] = Field(description="Past and planned.")
    controls: dict[str, bool]
    clock: ClockAnswer


@routes.get("house", Right.VIEW_FLOOR)
def get_house(call: Call) -> HouseAnswer:
    """Read the house's calendar, currency and controls."""
    house.reread_calendar()
    reading = clock.read(call.now)
    era = house.calendar().era_of(reading.today)
    return HouseAnswer(
        currency=settings.CASINO_CURRENCY,
        time_zone=era.zone.key,
        day_cutoff=era.cutoff.isoformat("minutes"),
        gaming_day=reading.today,
        changes=[
            CalendarChangeAnswer.model_validate(
                vars(row) | {"day_cutoff": f"{row.day_cutoff:%H:%M}"}
            )
            for row in house_terms.changes_in_force()
        ],
        controls={
            "require_terminal": settings.CASINO_REQUIRE_TERMINAL,
            "require_other_reviewer": settings.CASINO_REQUIRE_OTHER_REVIEWER,
            "require_identity_checks": settings.CASINO_REQUIRE_IDENTITY_CHECKS,
            "require_full_identity": settings.CASINO_REQUIRE_FULL_IDENTITY,
            "exclusions_end_on_request": settings.CASINO_EXCLUSIONS_END_ON_REQUEST,
            "hand_pay_large_wins": settings.CASINO_HAND_PAY_ABOVE is not None,
            "limit_requests_by_staff": settings.CASINO_PERSON_REQUESTS_A_MINUTE > 0,
        },
        clock=ClockAnswer(
            held=reading.has_jumped, last_entry_day=reading.last_logged, now=call.now
        ),
    )


@routes.post("house/calendar", Right.MANAGE_HOUSE)
def change_calendar(call: Call, body: CalendarChange) -> HouseAnswer:
    """Plan another time zone or cut-off, from a gaming day that has not begun.

    It replaces any change that was planned for that day or later.
    """
    cutoff = time.fromisoformat(body.day_cutoff.zfill(5))
    house_terms.change_calendar(
        body.from_day, body.time_zone, cutoff, reason=body.reason, by=call.actor, now=call.now
    )
    return get_house(call)


@routes.post("house/clock", Right.MANAGE_HOUSE)
def confirm_clock(call: Call, body: ClockConfirmation) -> HouseAnswer:
    """Confirm the date after a long closure."""
    house_terms.confirm_clock(body.gaming_day, reason=body.reason, by=call.actor, now=call.now)
    return get_house(call)
