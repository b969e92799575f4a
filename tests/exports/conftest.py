import pytest

from tests.exports.days import play_an_eventful_day
from tests.exports.every_kind import play_every_kind
from tests.exports.insider import Insider


@pytest.fixture(scope="session")
def played():
    return {}


@pytest.fixture
def story(played, request, tmp_path_factory):
    """Bundles and kept checkpoints. They are only files, so one playing serves every test."""
    if "story" not in played:
        pit = request.getfixturevalue("pit")
        played["story"] = play_an_eventful_day(pit, tmp_path_factory.mktemp("story"))
    return played["story"]


@pytest.fixture
def insider(played, request, tmp_path_factory):
    """Holds the signing key, and the bundle of a day with every kind of event."""
    if "insider" not in played:
        pit, settings = map(request.getfixturevalue, ("pit", "settings"))
        folder = tmp_path_factory.mktemp("every-kind")
        played["insider"] = Insider(*play_every_kind(pit, settings, folder))
    return played["insider"]
