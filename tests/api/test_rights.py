"""Every route in the API's URL map, as every kind of caller, against rights.txt."""

import re

from django.urls import get_resolver

from casino.api import urls
from casino.ops.local.programs import CHECKOUT
from casino.web import views
from tests.api.busy_floor import BusyFloor, undone, written_rights

DENIALS = {"not_signed_in": 401, "forbidden": 403, "not_your_table": 403}


def mapped_routes():
    for pattern in urls.urlpatterns:
        path = re.sub(r"<\w+:(\w+)>", r"{\1}", str(pattern.pattern))
        if path.startswith("files/"):
            continue  # Each has its list's right, as tests/feeds/test_downloads.py shows.
        for method in pattern.callback.view_class().allowed_methods:
            if method not in ("HEAD", "OPTIONS"):
                yield f"{method} {path}"


def is_let_in(person, method, path, body):
    """Past the door, a request may still be refused for what it says or leaves out."""
    with undone():
        response = person.send(method, path, **body)
    if response.status_code not in (401, 403):
        assert response.status_code < 500
        return True
    code = response.json()["code"]
    assert DENIALS.get(code, response.status_code) == response.status_code
    return code not in DENIALS


def test_every_route_has_a_row_and_every_row_a_route():
    assert set(mapped_routes()) ^ written_rights().keys() == set()


def test_every_write_has_its_way_back_written_down():
    page = (CHECKOUT / "docs/putting-right.md").read_text().split("## Every write")[1]
    rows = re.findall(r"^\| (`.*`) \| \w.* \|$", page, re.MULTILINE)
    written = re.sub(
        r" T\b", " tables/{table}", " ".join(rows).replace(" R/", " T/rounds/{number}/")
    )
    writes = [route for route in mapped_routes() if not route.startswith("GET")]
    assert sorted(re.findall(r"`(.*?)`", written)) == sorted(writes)


def test_all_that_lies_outside_the_api_is_pages_with_no_data_in_them():
    others = [each for each in get_resolver().url_patterns if str(each.pattern) != "api/v1/"]
    served_by = {page.callback for included in others for page in included.url_patterns}
    assert served_by == {views.sign_in, views.show_page, views.jackpot_sign}


def test_a_regulator_can_change_nothing_but_their_own_sign_in():
    writes = {route for route, who in written_rights().items() if "G" in who and "GET" not in route}
    own = {"POST sessions", "DELETE session", "POST session/password"}
    assert writes == own | {"POST terminal-keys"}  # Anyone may, with a manager's code.


def test_each_route_lets_in_exactly_those_whom_the_table_names(pit):
    floor, found = BusyFloor(pit), {}
    # A slip's table is known only once the request has been read.
    came = {"chips": [], "reason": "None came", "cosigner": pit.second_counter.signature}
    bodies = {"POST slips/{number}/dispute": {"note": "Short"}, "POST slips/{number}/receive": came}
    for route in mapped_routes():
        method, template = route.split()
        path = template.format(**floor.path_ids(template))
        people, body = floor.people(template), bodies.get(route, {})
        found[route] = {
            letter for letter, who in people.items() if is_let_in(who, method, path, body)
        }
    assert found == written_rights()
