"""Building the demo once, and bringing it up to today on each later start."""

import json
from collections.abc import Callable
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.db import transaction

from casino.audit.actors import COMMAND_LINE
from casino.audit.checkpoints import public_key
from casino.audit.clock import read as read_clock
from casino.audit.house_terms import confirm_clock
from casino.core import house, keys
from casino.core.data_folder import write_private
from casino.core.progress import Progress
from casino.ops.demo import cast, history, hole_carder, patrons, progressive, rated_pit
from casino.ops.demo.simulated_table import SimulatedTable
from casino.staff.models import Member
from casino.tables.legality import Action, allowed_actions
from casino.tables.state import TableState
from games.refusals import Conflict

LONGEST_BREAK = timedelta(days=90)


def require_demo_mode() -> None:
    keys.require_all()
    if not settings.CASINO_DEMO:
        raise Conflict("not_a_demo", "This is not a demo casino. Use `casino serve --demo`.")


def load_demo(clock: Callable[[], datetime], progress: Progress) -> dict[str, Any]:
    """Return what a client needs: tables, tokens and sign-ins."""
    require_demo_mode()
    kept = settings.DATA_DIR / "demo-credentials.json"
    if not Member.objects.exists():
        # One transaction, so that an interrupted start leaves no half of a demo.
        with transaction.atomic():
            write_private(kept, json.dumps(_build(clock, progress)))
    elif not kept.exists():
        raise Conflict(
            "not_a_demo", "This database already holds a casino. The demo needs its own."
        )
    confirm_a_short_break(clock())
    if not read_clock(clock()).has_jumped:
        _roll_old_shifts(clock)
    return {"public_key": public_key(), **json.loads(kept.read_text())}


def confirm_a_short_break(now: datetime) -> None:
    """Confirm a jump of the clock of up to `LONGEST_BREAK`, as a demo is often left for weeks.

    After a longer one, a manager must confirm the date.
    """
    reading = read_clock(now)
    today = reading.by_the_clock
    if reading.has_jumped and today - (reading.last_logged or today) <= LONGEST_BREAK:
        confirm_clock(today, reason="The demo was started again.", by=COMMAND_LINE, now=now)


def _build(clock: Callable[[], datetime], progress: Progress) -> dict[str, Any]:
    today = house.gaming_day_of(clock())
    beginning = house.calendar().start_of(history.first_day(today))
    sign_ins = cast.hire_staff(beginning)
    cast.create_tables(beginning)
    patrons.enrol_patrons(beginning)
    hole_carder.enrol(beginning)
    rated_pit.enrol_regulars(beginning)
    closed_day = history.play_past_days(today, progress)
    for table in cast.TABLES:
        SimulatedTable(table, clock, Random()).open()
    rated_pit.open_today(clock, Random())
    progressive.open_today(clock, Random(), settings.DATA_DIR)
    return {
        "closed_day": closed_day.isoformat(),
        "tables": {"rng": cast.RNG_TABLE.code, "live": cast.LIVE_TABLE.code},
        "tokens": cast.issue_tokens(clock()),
        "sign_ins": sign_ins,
    }


def _roll_old_shifts(clock: Callable[[], datetime]) -> None:
    """Roll shifts left open from an earlier day, whose new rounds would miss today's reports."""
    pit_boss = Member.objects.get(pk=cast.PIT_BOSS.username)
    for table in cast.standing(cast.ALL_TABLES):
        state = TableState(table.code, clock())
        is_old = state.gaming_day < house.gaming_day_of(clock())
        as_cast = state.table.dealer_id == table.dealer
        if is_old and as_cast and Action.ROLL_SHIFT in allowed_actions(state, pit_boss):
            SimulatedTable(table, clock, Random()).roll_shift()
