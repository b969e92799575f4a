"""Each field of each kind of event is checked, or is on the manual's list of what is not."""

from casino.audit.events import KINDS
from casino.audit.events.parties import AN_EARLIER_DEALER, DEALERS, ITS_DEALER, STAFF
from tests.exports.insider import hold_the_manual_to_the_verifier


def test_a_changed_field_is_caught_or_listed(insider):
    assert insider.complaint(insider.events[0]) == ""
    assert {event["kind"] for event in insider.events} == KINDS.keys()
    given = {name for event in insider.events for name in event["data"]}
    assert {name for _, name in insider.fields()} == given
    hold_the_manual_to_the_verifier(insider, events_each=1)


def test_every_kind_needs_its_own_round_and_people_with_the_right(insider):
    staff = insider.honest.find("events", kind="roll_called", gaming_day=insider.day)["data"][
        "staff"
    ]
    by_role = {role: name for name, role in staff.items()}
    for kind, event in {event["kind"]: event for event in insider.events}.items():
        assert insider.complaint(event, round=(event["round"] or 0) + 1), kind
        assert insider.complaint(event, actor=without_the_right(KINDS[kind].made_by, by_role)), kind
        if event["data"].get("approved_by"):
            for name in (event["actor"], without_the_right(KINDS[kind].second, by_role)):
                told = event["data"] | {"approved_by": name}
                assert insider.complaint(event, data=told), (kind, name)


def without_the_right(allowed, by_role):
    """One of the staff, or a stranger if any of them may."""
    roles = STAFF - allowed - (DEALERS if allowed & (ITS_DEALER | AN_EARLIER_DEALER) else set())
    return next((by_role[role] for role in sorted(roles & by_role.keys())), "stranger")
