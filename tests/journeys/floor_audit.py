"""Random writes by the auditor: checkpoints, exports and closing days."""

from tests.journeys.floor_play import next_step, play_on
from tests.journeys.floor_trays import count_a_box, count_tray
from tests.journeys.floor_writes import write


@write(1)
def audit(floor):
    auditor = floor.pit.auditor
    floor.attempt(auditor, "POST checkpoints", {})
    floor.attempt(auditor, "POST exports", {}, gaming_day=floor.any_day())


@write(2)
def close_the_oldest_day(floor):
    """Does what the day's checklist asks, as far as the state of the tables allows."""
    pit = floor.pit
    waiting = [each["gaming_day"] for each in pit.auditor.get("gaming-days")["results"]]
    if not waiting or waiting[0] >= pit.today:
        return
    day = waiting[0]
    for table in floor.tables.values():
        for _ in range(6):
            state = table.state()
            if not state["shift"] or state["shift"]["gaming_day"] != day:
                break
            if "roll_shift" in state["actions"]:
                count_tray(floor, table, "roll-shift")
            else:
                next_step(floor, table, state)
    for _ in range(3):
        for box in pit.counter.get("drop-boxes", uncounted=True, gaming_day=day)["results"]:
            count_a_box(floor, box)
    for slip in floor.boss.get("slips", open=True)["results"]:
        if slip["requested_on"] == day:
            floor.attempt(
                floor.boss, "POST slips/{number}/void", slip, reason="Late", **floor.cosigned
            )
    for finding in floor.reconcile(day):
        at = {"finding": finding["id"]}
        floor.attempt(floor.boss, "POST findings/{finding}/explain", at, text="Looked into.")
        floor.attempt(pit.auditor, "POST findings/{finding}/approve", at)
    for alert in pit.auditor.get("alerts", limit=1000)["results"]:
        if alert["gaming_day"] <= day:
            floor.attempt(pit.auditor, "POST alerts/{alert}/review", {"alert": alert["id"]})
    if floor.attempt(pit.auditor, "POST gaming-days/{day}/close", {"day": day}):
        floor.remember_closed(day)


def reopen_after_a_season(floor):
    """Not among the random ones: a run would have too few days side by side."""
    floor.pit.wait(days=200)
    play_on(floor)
    count_tray(floor)
    today = {"gaming_day": floor.pit.today, "reason": "Winter"}
    floor.attempt(floor.pit.manager, "POST house/clock", {}, **today)
