import os
import signal
import stat
from pathlib import Path

import psycopg
import pytest
from environ import Env
from redis import AuthenticationError, Redis

from casino.ops.local import programs
from casino.ops.local.postgres import PrivatePostgres
from casino.ops.local.redis import PrivateRedis
from games.refusals import Conflict


def test_postgres_keeps_its_data_through_a_kill_in_a_long_closed_folder_with_spaces(tmp_path):
    closed = tmp_path / "closed"
    closed.mkdir(mode=0o700)
    folder = closed / ("Zoë's long folder name " * 6) / "postgres"
    with PrivatePostgres(folder) as server:
        with psycopg.connect(server.url) as connection:
            connection.execute("CREATE TABLE kept AS SELECT upper('zoë') AS name")
        os.kill(server.child.pid, signal.SIGKILL)

    with PrivatePostgres(folder, durable=False) as server:
        django = Env.db_url_config(server.url)
        sockets = Path(django["OPTIONS"]["host"])
        with psycopg.connect(user=django["USER"], dbname=django["NAME"], **django["OPTIONS"]) as db:
            assert db.execute("SELECT name FROM kept").fetchone() == ("ZOË",)
            assert db.execute("SHOW listen_addresses").fetchone() == ("",)
            assert db.execute("SHOW fsync").fetchone() == ("off",)
        assert stat.S_IMODE(sockets.stat().st_mode) == 0o700

    assert not sockets.exists()
    assert stat.S_IMODE(closed.stat().st_mode) == 0o700


def test_redis_answers_only_with_its_password(tmp_path):
    with PrivateRedis(tmp_path / "a folder") as server, Redis.from_url(server.url) as client:
        assert client.ping()
        port = client.get_connection_kwargs()["port"]
        with pytest.raises(AuthenticationError), Redis("127.0.0.1", port, retry=None) as stranger:
            stranger.ping()
    assert not server.child.running


def test_without_postgres_the_refusal_gives_the_line_that_installs_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "OFF_THE_PATH", ())
    monkeypatch.setattr(programs, "CHECKOUT", tmp_path)
    with pytest.raises(Conflict, match=r"install .*postgresql"), PrivatePostgres(tmp_path):
        pass


def test_data_from_a_version_that_is_not_installed_is_refused_by_name(tmp_path):
    (tmp_path / "cluster").mkdir()
    (tmp_path / "cluster" / "PG_VERSION").write_text("99\n")
    with pytest.raises(Conflict, match="PostgreSQL 99, which made"), PrivatePostgres(tmp_path):
        pass
