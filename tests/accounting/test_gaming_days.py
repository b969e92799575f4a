from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from accounting.gaming_days import Calendar
from tests.books import pick, shift_lines, transfers
from tests.pit import DEALER_STRAIGHT, FLUSH, PAIR_OF_EIGHTS

LAS_VEGAS = ZoneInfo("America/Los_Angeles")
SPRING, AUTUMN = date(2026, 3, 7), date(2026, 10, 31)


@pytest.mark.parametrize(("day", "hours"), [(SPRING, 23), (AUTUMN, 25), (date(2026, 6, 1), 24)])
def test_a_day_is_an_hour_short_or_long_when_the_clocks_change(day, hours):
    calendar = Calendar(LAS_VEGAS, time(6))

    assert calendar.end_of(day) - calendar.start_of(day) == timedelta(hours=hours)


@pytest.mark.parametrize("cutoff", [time(0), time(1, 30), time(2, 30), time(6), time(23, 30)])
@pytest.mark.parametrize(
    ("zone", "changes"),
    [
        ("America/Los_Angeles", (SPRING, AUTUMN)),
        ("America/Santiago", (date(2026, 4, 4), date(2026, 9, 5))),  # They change at midnight.
        ("America/Nuuk", (date(2026, 3, 28), date(2026, 10, 24))),  # And here, an hour before it.
    ],
)
def test_every_moment_lies_within_its_day_even_if_the_cut_off_is_skipped_or_repeated(
    zone, changes, cutoff
):
    calendar = Calendar(ZoneInfo(zone), cutoff)
    for change in changes:
        for quarter in range(4 * 72):
            moment = datetime.combine(change, time(0), UTC) + quarter * timedelta(minutes=15)

            day = calendar.day_of(moment)

            assert calendar.start_of(day) <= moment < calendar.end_of(day)


@pytest.mark.parametrize("day", [SPRING, AUTUMN])
def test_a_round_and_a_player_that_straddle_the_cut_off_stay_with_their_shift(pit, settings, day):
    settings.CASINO_ZONE = LAS_VEGAS
    next_day = day + timedelta(days=1)
    pit.now = datetime.combine(next_day, time(5, 58), LAS_VEGAS).astimezone(UTC)
    table = pit.open_table("C4-02", kind="live")
    table.sit(1)
    table.deal()

    pit.wait(minutes=4)
    table.decide({1: 1000})
    hands = [{"seat": 1, "cards": FLUSH}]
    table.dealer.post(f"{table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)
    table.count_tray("roll-shift")
    table.count_drop(1, 100_000)
    table.play_cards({1: PAIR_OF_EIGHTS})

    assert pit.today == str(next_day)
    assert [
        pick(line, "gaming_day", "buy_ins", "game_win", "win") for line in shift_lines(table)
    ] == [
        (str(day), 100_000, -5500, -5500),
        (str(next_day), 0, 3500, None),
    ]
    assert {each["gaming_day"] for each in transfers(table, round=1)} == {str(day)}
    assert pit.auditor.get("reports/house-win")["win"] == 3500
    assert pit.reconcile(str(day)) == pit.reconcile() == []
    assert pit.close_day(str(day))["closed"]
    assert table.stacks() == {1: 102_000}
