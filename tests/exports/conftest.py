import pytest

from tests.exports.days import play_an_eventful_day


@pytest.fixture(scope="session")
def played():
    return []


@pytest.fixture
def story(played, request, tmp_path_factory):
    """Bundles and kept checkpoints. They are only files, so one playing serves every test."""
    if not played:
        pit = request.getfixturevalue("pit")
        played.append(play_an_eventful_day(pit, tmp_path_factory.mktemp("story")))
    return played[0]
