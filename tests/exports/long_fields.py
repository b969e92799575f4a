"""`pytest tests/exports/long_fields.py` changes all the day's events, not one of each kind."""

from tests.exports.every_kind import play_every_kind
from tests.exports.insider import Insider, hold_the_manual_to_the_verifier


def test_a_changed_field_is_caught_or_listed_in_every_event(pit, settings, tmp_path):
    insider = Insider(*play_every_kind(pit, settings, tmp_path))
    hold_the_manual_to_the_verifier(insider, events_each=None)
