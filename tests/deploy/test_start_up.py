"""Production's own commands, with addresses at which nothing listens."""

import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured

from casino.core import keys
from casino.ops.local.ports import free_port
from casino.ops.local.postgres import socket_url
from tests.deploy.stack import command_of, environment_of, filled_in


@pytest.fixture
def run(tmp_path):
    environment = environment_of("api", filled_in(), tmp_path) | {
        "DATABASE_URL": socket_url(tmp_path),
        "REDIS_URL": f"redis+socket://{tmp_path}/redis",
        "GRANIAN_HOST": "127.0.0.1",
        "GRANIAN_PORT": str(free_port()),
    }

    def run(*command, **changes):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        done = subprocess.run(command, env=environment | changes, cwd=tmp_path, timeout=90, **pipes)
        return done.returncode, done.stdout

    return run


@pytest.mark.parametrize(
    ("service", "missing"),
    [
        ("api", "CASINO_SECRET_KEY"),
        ("worker", "CASINO_SEAL_KEY"),
        ("report-worker", "REDIS_URL"),
        ("beat", "CASINO_SIGNING_KEY"),
        ("sweeper", "CASINO_SEAL_KEY"),
    ],
)
def test_a_server_refuses_to_start_and_names_what_is_missing(run, service, missing):
    status, output = run(*command_of(service), **{missing: ""})
    assert status != 0
    assert missing in output


def test_production_cannot_load_the_demo(run):
    status, output = run("casino", "demo", "--url", "", CASINO_DEMO="true")
    assert status == 2
    assert "CASINO_PRODUCTION" in output


def test_production_passes_djangos_deployment_checks(run):
    status, output = run("casino", "check", "--deploy", "--fail-level", "WARNING")
    assert status == 0, output


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("CASINO_SECRET_KEY", "short", "50 characters"),
        ("CASINO_SEAL_KEYS", ["11" * 32, "not a key"], "64 hexadecimal"),
        ("CASINO_SIGNING_KEY", "11" * 32, "must differ"),
        ("CASINO_METRICS_TOKEN", "guessable", "32 characters"),
        ("DATABASE_URL", "", "DATABASE_URL"),
    ],
)
def test_an_unfit_secret_is_refused(settings, name, value, reason):
    keys.require_all()
    setattr(settings, name, value)
    with pytest.raises(ImproperlyConfigured, match=reason):
        keys.require_all()
