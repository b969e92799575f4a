"""Tests commit for real, on a private PostgreSQL server that lasts as long as the run."""

import pytest
from django.core.management import call_command
from django.db import connections

from casino.core.garbage import collect_less
from casino.ops.local.postgres import PrivatePostgres
from tests.audit.authority import LocalAuthority
from tests.database import connect_to, empty_database
from tests.integrations.receivers import Receiver
from tests.pit import Pit
from tests.running_casino import RunningCasino

pytest.register_assert_rewrite("tests.drills", "tests.journeys")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests go to one worker, and so do all that need the demo, which is slow to make."""
    served = {item.path for item in items if "casino" in item.fixturenames}
    for item in items:
        group = "served" if item.path in served else f"{item.path.parent.name}.{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_collection_finish():
    collect_less()


@pytest.fixture(scope="session")
def django_db_setup(tmp_path_factory, django_db_blocker):
    with PrivatePostgres(tmp_path_factory.mktemp("postgres"), durable=False) as server:
        connect_to(server)
        with django_db_blocker.unblock():
            call_command("prepare")
            empty_database()
        yield server
        connections.close_all()


@pytest.fixture
def database(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        yield django_db_setup
        empty_database()


@pytest.fixture
def pit(database, monkeypatch):
    return Pit(monkeypatch)


@pytest.fixture
def table(pit):
    """An open `rng` table."""
    return pit.open_table("C4-01")


@pytest.fixture
def live_table(pit):
    return pit.open_table("C4-02", kind="live")


@pytest.fixture(scope="session")
def casino(tmp_path_factory):
    """A real `casino serve --demo`, shared by many tests. Leave its tables as you found them."""
    folder = tmp_path_factory.mktemp("served") / "casino"
    with Receiver() as chat:
        channels = {"CASINO_NOTICE_CHANNELS": f"pit=json://127.0.0.1:{chat.port}"}
        with RunningCasino(folder, environment=channels) as running:
            yield running


@pytest.fixture
def authority(pit, settings, tmp_path):
    """The casino's timestamp authority, which keeps the pit's time."""
    with LocalAuthority(tmp_path / "authority") as running:
        settings.CASINO_TIMESTAMP_URL = running.url
        settings.CASINO_TIMESTAMP_CERTIFICATE = str(running.root)
        running.clock = lambda: pit.now
        yield running
