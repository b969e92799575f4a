"""The surveillance desk on the random floor. The watch must cope with whatever was logged."""

from casino.protection import watching
from casino.protection.models import Case
from tests.journeys.floor_writes import write
from tests.protection.floor import staged_case


@write(2)
def work_a_case(floor):
    desk = floor.pit.surveillance
    watching.catch_up(floor.pit.now)
    case = Case.objects.order_by("pk").last() or staged_case(floor.any_player(), floor.pit.now)
    for action in floor.chance.sample(["notes", "close", "reopen"], 3):
        route = f"POST surveillance/cases/{{case}}/{action}"
        floor.attempt(desk, route, {"case": case.pk}, note="Looked at the video.")
    desk.get(f"surveillance/cases/{case.pk}")
