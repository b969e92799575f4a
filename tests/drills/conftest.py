from contextlib import contextmanager

import pytest

from tests.deploy.elsewhere import connected_to
from tests.deploy.pair import Pair
from tests.deploy.stack import SERVERS, Stack
from tests.drills.drill import Drill
from tests.integrations.receivers import Receiver


def pytest_addoption(parser):
    parser.addoption("--faults", type=int, default=500, help="how many the long drill strikes")
    parser.addoption("--drill-seed", type=int, default=4, help="it fixes the long drill's plan")


@contextmanager
def _drill(folder, blocker, *, seed=4, own_disks=False, copies=None):
    pair = Pair(folder, own_disks=own_disks)
    with Receiver() as receiver, Stack(folder, up=False, pair=pair) as stack:
        stack.dotenv["CASINO_WEBHOOK_HOSTS"] = f"127.0.0.1:{receiver.port}"
        stack.dotenv["CASINO_HAND_PAY_ABOVE"] = "500000"
        stack.up(copies)
        url = stack.environment()["DATABASE_URL"]
        with blocker.unblock(), connected_to(url, stack.dotenv, folder):
            yield Drill(stack, receiver, seed)


@pytest.fixture(scope="module")
def drill(tmp_path_factory, django_db_blocker):
    with _drill(tmp_path_factory.mktemp("deployment"), django_db_blocker) as made:
        yield made


@pytest.fixture
def doubled_drill(tmp_path, django_db_blocker, pytestconfig):
    """Each worker host runs everything, a scheduler too, and each database has its own disk."""
    copies, seed = dict.fromkeys(SERVERS, 2), pytestconfig.getoption("drill_seed")
    with _drill(tmp_path, django_db_blocker, seed=seed, own_disks=True, copies=copies) as made:
        yield made
