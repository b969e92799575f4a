"""`pytest tests/exports/long_fields.py` changes all the day's events, not one of each kind."""

from tests.exports.insider import hold_the_manual_to_the_verifier


def test_a_changed_field_is_caught_or_listed_in_every_event(insider):
    hold_the_manual_to_the_verifier(insider, events_each=None)
