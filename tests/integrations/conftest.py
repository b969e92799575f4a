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
