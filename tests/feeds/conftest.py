import pytest

from casino.api.events import watching
from tests.feeds.listening import Server


@pytest.fixture
def listen(pit, monkeypatch):
    """`listen(person, path, last_id)` opens a stream."""
    monkeypatch.setattr(watching, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(watching, "RECHECK_SECONDS", 0.05)
    server = Server()
    yield server.listen
    server.stop()
