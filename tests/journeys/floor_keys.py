"""Service keys on the random floor. Their events, and those that they cause, must verify."""

from tests.journeys.floor_writes import write
from tests.pit import Person


@write(1)
def connect_another_system(floor):
    manager, name = floor.pit.manager, floor.new_name()
    floor.attempt(manager, "POST service-keys", {}, name=name, rights=["view_audit"])
    ids, hours = {"service_key": name}, floor.chance.choice([0, 1])
    rotate = "POST service-keys/{service_key}/rotate"
    key = Person(name, floor.attempt(manager, rotate, ids, overlap_hours=hours)["key"])
    for export in key.get("exports", limit=1)["results"]:
        key.send("GET", f"exports/{export['id']}/download").getvalue()
    floor.attempt(manager, "DELETE service-keys/{service_key}", ids)
