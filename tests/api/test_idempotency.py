import pytest

from casino.api.operations import Key
from casino.api.urls import OPERATIONS
from casino.audit.sealing import seal
from casino.staff.models import StoredAnswer
from casino.staff.rights import Role
from casino.tasks.reports import prune_expired
from tests.evidence import cause, changing_nothing
from tests.pit import PASSWORD

TOP_UP = "tables/C4-01/seats/1/top-up"


def test_the_same_key_and_request_give_the_first_answer_again(table):
    first = table.dealer.send("POST", f"{table.path}/rounds", key="k")
    table.dealer.post(f"{table.path}/rounds/1/cancel")
    with changing_nothing():
        again = table.dealer.send("POST", f"{table.path}/rounds", key="k")
    assert (again.status_code, again.content) == (201, first.content)
    assert again.json()["status"] == "betting"


def test_an_answer_that_was_kept_uncompressed_by_the_first_release_is_given_again(table):
    first = table.dealer.send("POST", f"{table.path}/rounds", key="k")
    stored = StoredAnswer.objects.get(key="k")
    assert len(stored.sealed) < len(first.content)
    stored.sealed = seal(first.content, owner=stored.owner)
    stored.save()
    assert table.dealer.send("POST", f"{table.path}/rounds", key="k").content == first.content


def test_spacing_and_order_do_not_make_another_request_but_anything_else_does(table):
    table.sit(1, 2)
    first = table.dealer.post(TOP_UP, '{"buy_in":500,"chips":50}', key="k")
    with changing_nothing():
        assert table.dealer.post(TOP_UP, '{ "chips": 50,\n "buy_in": 500 }', key="k") == first
        for path, chips in ((TOP_UP, 100), (TOP_UP.replace("/1/", "/2/"), 50)):
            reused = table.dealer.refused("POST", path, buy_in=500, chips=chips, key="k")
            assert cause(reused) == (422, "idempotency_key_reused", "Idempotency-Key")


def test_a_call_that_could_move_money_twice_needs_a_sound_key(table):
    table.sit(1)
    with changing_nothing():
        assert [
            table.dealer.refused("POST", TOP_UP, buy_in=500, key=key)["code"]
            for key in (None, "k" * 256, "clé")
        ] == ["idempotency_key_required", "invalid_idempotency_key", "invalid_idempotency_key"]
    assert table.dealer.post(f"{table.path}/rounds", key=None)["number"] == 1

    def with_key(rule):
        return {each.path.split("/")[-1] for each in OPERATIONS if each.key is rule}

    assert with_key(Key.REQUIRED) >= {"sit", "top-up", "tip", "slips", "corrections", "payments"}
    assert with_key(Key.EXEMPT) >= {"sessions", "terminals"}


def test_a_refusal_does_not_use_up_its_key(table):
    assert table.dealer.refused("POST", TOP_UP, buy_in=500, key="k")["code"] == "seat_empty"
    table.sit(1)
    assert table.dealer.post(TOP_UP, buy_in=500, key="k")["stack"] == 100_500


def test_the_action_commits_only_with_its_key(table, monkeypatch):
    table.sit(1)
    monkeypatch.setattr("casino.api.idempotency.seal", lambda *_, **__: 1 / 0)
    with changing_nothing(), pytest.raises(ZeroDivisionError):
        table.dealer.post(TOP_UP, buy_in=500)


def test_a_key_belongs_to_its_caller_and_access_is_checked_before_a_replay(pit, table):
    table.sit(1)
    table.dealer.post(TOP_UP, buy_in=500, key="k")
    relief = pit.hire("relief", Role.DEALER, table.code)
    pit.pit_boss.post(f"{table.path}/dealer", dealer="relief", key="k")
    assert relief.post(TOP_UP, buy_in=500, key="k")["stack"] == 101_000
    assert table.dealer.refused("POST", TOP_UP, buy_in=500, key="k")["code"] == "not_your_table"
    pit.manager.patch("staff/relief", active=False)
    assert relief.refused("POST", TOP_UP, buy_in=500, key="k")["code"] == "invalid_token"


def test_a_key_lasts_48_hours_and_is_pruned_later(pit, table):
    table.sit(1, key="k")
    pit.wait(hours=48)
    prune_expired()
    assert table.sit(1, key="k")[0]["stack"] == 100_000
    pit.wait(days=2)
    prune_expired()
    assert StoredAnswer.objects.count() == 0


def test_an_answer_with_a_credential_is_never_stored(pit, table):
    stored = StoredAnswer.objects.count()
    credentials = {"username": "auditor", "password": PASSWORD}
    tokens = {pit.auditor.post("sessions", **credentials, key="k")["token"] for _ in range(2)}
    pit.manager.post("terminals", name="spare", table=table.code, key="k")
    assert (len(tokens), StoredAnswer.objects.count()) == (2, stored)


def test_a_repeated_last_decision_pays_once(table):
    table.sit(1)
    table.deal()
    fold = {"decisions": [{"seat": 1, "action": "fold"}], "key": "k"}
    first = table.dealer.post(f"{table.round_path}/decisions", **fold)
    with changing_nothing():
        assert table.dealer.post(f"{table.round_path}/decisions", **fold) == first
    assert (first["status"], table.stacks()) == ("resolving", {1: 97_500})
