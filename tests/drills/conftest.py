from contextlib import contextmanager

import pytest

from tests.deploy.elsewhere import connected_to
from tests.deploy.pair import Pair
from tests.deploy.stack import SERVERS, Stack
from tests.drills.drill import Drill


def pytest_addoption(parser):
    parser.addoption("--faults", type=int, default=500, help="how many the long drill strikes")


@contextmanager
def _drill(folder, blocker, *, own_disks=False, copies=None):
    with Stack(folder, up=False, pair=Pair(folder, own_disks=own_disks)) as stack:
        stack.up(copies)
        url = stack.environment()["DATABASE_URL"]
        with blocker.unblock(), connected_to(url, stack.dotenv, folder):
            yield Drill(stack, seed=4)


@pytest.fixture(scope="module")
def drill(tmp_path_factory, django_db_blocker):
    with _drill(tmp_path_factory.mktemp("deployment"), django_db_blocker) as made:
        yield made


@pytest.fixture
def doubled_drill(tmp_path, django_db_blocker):
    """Each worker host runs everything, a scheduler too, and each database has its own disk."""
    copies = dict.fromkeys(SERVERS, 2)
    with _drill(tmp_path, django_db_blocker, own_disks=True, copies=copies) as made:
        yield made
