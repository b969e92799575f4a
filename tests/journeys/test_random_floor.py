"""A quick seeded run of the random floor. `long_floor.py` makes many."""

from tests.feeds.typed_events import faults_in_logged_events
from tests.journeys import floor_audit
from tests.journeys.random_floor import ALL_WRITES, RandomFloor

MOST_PASSES = 20


def test_whatever_the_api_accepts_reconciles_verifies_and_leaves_closed_days_alone(pit, tmp_path):
    floor, season = RandomFloor(pit, 1, tmp_path, writes_a_look=10), {"POST house/clock"}
    floor.run(50)
    for _ in range(2):
        pit.wait(days=1)
        floor_audit.close_the_oldest_day(floor)
    for _ in range(MOST_PASSES):
        floor.seek(ALL_WRITES - season)
    floor_audit.reopen_after_a_season(floor)
    floor.run(10)
    floor.prove_all()
    assert ALL_WRITES - floor.accepted_since_a_close == set()
    assert list(faults_in_logged_events(pit, floor.tables.values())) == []
