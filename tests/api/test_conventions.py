"""Problems, limits and paging: what every route has in common."""

from django.db import OperationalError, connection

from casino.api.parsing import MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from tests.evidence import cause, changing_nothing
from tests.pit import LIMITS, PASSWORD, client

SIT = "tables/C4-01/seats/1/sit"


def test_a_problem_has_a_code_a_sentence_for_the_dealer_and_the_field(table):
    table.sit(1)
    table.open_round()
    wagers = [{"seat": 1, "ante": 1000, "super_bonus": 500}]
    assert table.dealer.refused("POST", f"{table.round_path}/wagers", wagers=wagers) == {
        "type": "about:blank",
        "title": "Unprocessable Entity",
        "status": 422,
        "code": "unequal_super_bonus",
        "detail": "Seat 1: The Super Bonus must equal the Ante of 10.00.",
        "field": "wagers.0.super_bonus",
    }


def test_a_wrong_address_or_method_is_a_problem_too(pit):
    for path in ("nowhere", "tables/", "tables/C4%0001", f"tables/C4-01/rounds/{10**30}"):
        assert cause(pit.manager.refused("GET", path)) == (404, "unknown_route", None)
    assert pit.manager.refused("GET", "gaming-days/2026-02-30")["status"] == 404
    wrong = pit.manager.send("PUT", "tables")
    assert (wrong.status_code, wrong.json()["code"]) == (405, "method_not_allowed")
    assert wrong["Allow"] == "GET, POST"


def test_head_is_answered_as_get_is_and_needs_the_same_right(pit):
    callers = (pit.manager, pit.runner)
    assert [each.send("HEAD", "tables").status_code for each in callers] == [200, 403]


def test_a_long_wait_is_cut_to_thirty_seconds(pit, table):
    pit.hold_tasks()
    table.sit(1)
    table.deal()
    table.decide({1: 0})
    headers = {"Authorization": f"Bearer {table.dealer.token}"}
    url = f"/api/v1/{table.round_path}?wait=600"
    assert client().get(url, headers=headers, **{"casino.may_wait": True}).seconds == 30


def test_a_malformed_body_is_refused_by_cause_and_changes_nothing(table):
    with changing_nothing():
        for content, status, code in [
            ('{"buy_in": 500', 400, "malformed_json"),
            ("buy_in=500", 400, "malformed_json"),
            (b'{"\xff": 500}', 400, "malformed_json"),
            (b'{"buy_in": 500}\0', 400, "malformed_json"),
            ('{"buy_in": 500, "buy_in": 5000}', 400, "malformed_json"),
            ('{"buy_in": "\\ud800"}', 400, "malformed_json"),
            ('{"buy_in": ' + "9" * 5000 + "}", 400, "malformed_json"),
            ("[" * 30_000 + "]" * 30_000, 400, "malformed_json"),
            ('{"a":' * 500 + "1" + "}" * 500, 400, "malformed_json"),
            ('{"buy_in": "\\u0000"}', 422, "nul_character"),
            ('{"buyin": 500}', 422, "unknown_field"),
            *[
                (f'{{"buy_in": {number}}}', 422, "invalid_field")
                for number in ("NaN", "Infinity", "1e400", "5e2", "true", 2**63, 10**10 + 50)
            ],
            ("[]", 422, "invalid_field"),
            ("null", 422, "invalid_field"),
        ]:
            problem = table.dealer.refused("POST", SIT, content)
            assert (problem["status"], problem["code"]) == (status, code), content[:40]


def test_a_body_may_reach_its_stated_limit_and_not_pass_it(pit, table):
    body = '{"buy_in": 500}'
    with changing_nothing():
        too_long = table.dealer.refused("POST", SIT, body.ljust(MAX_JSON_BYTES + 1))
        upload = pit.manager.refused("POST", "rule-sets", b"#" * (MAX_UPLOAD_BYTES + 1))
    assert (too_long["status"], too_long["detail"]) == (
        413,
        "The body is larger than 65,536 bytes.",
    )
    assert (upload["status"], upload["code"]) == (413, "body_too_large")
    assert table.dealer.post(SIT, body.ljust(MAX_JSON_BYTES))["stack"] == 500


def test_a_bad_query_is_refused_by_field(pit, table):
    rounds, report = f"{table.path}/rounds", "reports/house-win"
    for path, code, field in [
        (f"{report}?from=2026-02-30", "invalid_field", "from"),
        (f"{report}?to=0001-01-01", "invalid_field", "to"),
        (f"{report}?from=03/02/2026", "invalid_field", "from"),
        (f"{report}?from=2026-03-02&to=2026-03-01", "period_reversed", "from"),
        (f"{report}?from=2000-01-01&to=2199-12-31", "period_too_long", "from"),
        (f"{report}?table=C4-99", "unknown_table", "table"),
        (f"{report}?table=%00", "nul_character", "table"),
        (f"{report}?table=%ED%A0%80", "invalid_field", "table"),
        (f"{report}?tabel=C4-01", "unknown_field", "tabel"),
        (f"{rounds}?seat=1&seat=2", "repeated_field", "seat"),
        (f"{rounds}?since=2026-03-02T12:00:00", "invalid_field", "since"),
        (f"{rounds}?until=9999-12-31T23:59:59-23:00", "invalid_field", "until"),
        (f"{rounds}?limit=1001", "invalid_field", "limit"),
        (f"{rounds}?cursor=next", "invalid_cursor", "cursor"),
        (f"{rounds}/1?wait=-1", "invalid_field", "wait"),
        (f"{rounds}/1?wait=nan", "invalid_field", "wait"),
    ]:
        assert cause(pit.manager.refused("GET", path))[1:] == (code, field), path


def test_a_list_is_walked_by_cursor_without_gaps_or_repeats_while_it_grows(pit, table):
    def add_round():
        table.open_round()
        table.dealer.post(f"{table.round_path}/cancel")

    for _ in range(6):
        add_round()
    pages, following = [], f"{table.path}/rounds?limit=2&status=void"
    while following:
        page = pit.auditor.get(following)
        assert page.keys() == {"results", "next"}
        pages.append([each["number"] for each in page["results"]])
        following = page["next"]
        add_round()
    assert pages == [[6, 5], [4, 3], [2, 1]]


def test_a_database_that_is_away_is_a_503_with_retry_after(pit):
    def away(*_):
        raise OperationalError("the connection is closed")

    with connection.execute_wrapper(away):
        answer = pit.manager.send("GET", "tables")
        alive = client().get("/api/v1/health/live")
    assert (answer.status_code, answer["Retry-After"]) == (503, "1")
    assert (answer.json()["code"], alive.status_code) == ("database_unavailable", 200)


def test_what_is_wrong_with_a_field_is_said_in_a_persons_words(pit, table):
    new_table = {"code": "C4-07", "limits": LIMITS}
    person = {"username": "dana", "name": "Dana", "role": "dealer", "password": PASSWORD}
    for path, body, field, detail in [
        ("tables", new_table | {"code": "c4 07"}, "code", "The code can have up to 16 capital"),
        ("tables", new_table | {"seats": 9}, "seats", "The seats can be at most 7."),
        (
            "tables",
            new_table | {"limits": LIMITS | {"ante_max": 10**9}},
            "limits.ante_max",
            "The ante maximum can be at most 1,000,000.00.",
        ),
        ("tables", {"code": "C4-07"}, "limits", "The limits must be given."),
        ("staff", person | {"username": "Dana R"}, "username", "The username can have up to 40"),
        ("staff", person | {"name": " "}, "name", "The name cannot be empty."),
        ("terminals", {"name": "a b", "table": "C4-01"}, "name", "The name can have up to 40"),
        ("players", {"name": "Al", "card_number": "#"}, "card_number", "The card number can have"),
        (
            "players",
            {"name": "Al", "date_of_birth": "0084-01-01"},
            "date_of_birth",
            "The date of birth cannot be before 1900-01-01.",
        ),
        (
            f"{table.path}/slips",
            {"kind": "fill", "chips": [{"denomination": 0.5, "count": 1}]},
            "chips.0.denomination",
            "The denomination must be a whole number of cents.",
        ),
    ]:
        problem = pit.manager.refused("POST", path, **body)
        assert (problem["field"], problem["detail"][: len(detail)]) == (field, detail)
    backwards = pit.manager.refused("GET", "transfers?from=2026-03-02&to=2026-03-01")
    assert backwards["detail"] == "The first day, 2026-03-02, is after the last, 2026-03-01."
    no_date = pit.manager.refused("GET", "transfers?to=2026-02-30")
    assert no_date["detail"].startswith("The last day must be a date that exists")
