import pytest

from casino.integrations.webhooks.dispatching import Dispatcher
from tests.integrations.delivering import allow_loopback, deliver
from tests.integrations.receivers import Receiver


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def dispatcher(pit):
    allow_loopback(pit)
    return Dispatcher()


@pytest.fixture
def send(dispatcher, pit):
    """Delivers all that is due, after waiting this long."""

    def send(**waited):
        pit.wait(**waited)
        deliver(dispatcher, pit)

    return send


@pytest.fixture
def hook(pit, table, receiver, dispatcher):
    """A webhook for tips, at a table with a player."""
    table.sit(1)
    added = pit.manager.post("webhooks", url=receiver.url, kinds=["tip_given"])
    return added | {"path": f"webhooks/{added['id']}"}
