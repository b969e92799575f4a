import pytest

from tests.deploy.elsewhere import connected_to
from tests.deploy.stack import Stack
from tests.drills.drill import Drill


@pytest.fixture(scope="module")
def drill(tmp_path_factory, django_db_blocker):
    folder = tmp_path_factory.mktemp("deployment")
    with (
        Stack(folder) as stack,
        django_db_blocker.unblock(),
        connected_to(stack.environment()["DATABASE_URL"], stack.dotenv, folder),
    ):
        yield Drill(stack, seed=4)
