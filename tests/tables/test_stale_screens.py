"""A write made from a screen that someone else has since overtaken."""

import pytest

from tests.evidence import cause, changing_nothing


@pytest.mark.parametrize(
    "other", [{"limits": {"ante_max": 20_000}}, {"low_tray": 5000}, {"rule_set": "queens-up-8"}]
)
def test_a_stale_form_cannot_undo_another_supervisors_terms(pit, table, other):
    drawn = table.state()
    pit.manager.patch(table.path, **other)
    with changing_nothing():
        problem = pit.pit_boss.refused(
            "PATCH", table.path, limits=drawn["limits"], seen_event=drawn["last_event"]
        )
    assert cause(problem) == (409, "terms_changed", "seen_event")
    assert problem["detail"].startswith("manager has changed")


def test_play_does_not_make_a_form_stale(pit, table):
    seen = table.state()["last_event"]
    table.sit(1)
    table.play()
    changed = pit.pit_boss.patch(table.path, limits={"ante_min": 1000}, seen_event=seen)
    assert changed["limits"]["ante_min"] == 1000


def test_an_approval_signs_only_the_explanation_that_was_read(pit, table):
    table.close(short=500)
    path = f"findings/{pit.reconcile()[0]['id']}"
    read = pit.pit_boss.post(f"{path}/explain", text="Under the rail.")["explanation"]["id"]
    latest = pit.pit_boss.post(f"{path}/explain", text="I took it.")["explanation"]["id"]
    with changing_nothing():
        problem = pit.auditor.refused("POST", f"{path}/approve", explanation=read)
    assert cause(problem) == (409, "explanation_changed", "explanation")
    approved = pit.auditor.post(f"{path}/approve", explanation=latest)["explanation"]
    assert (approved["text"], approved["approved_by"]) == ("I took it.", "auditor")
