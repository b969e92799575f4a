"""The command blocks of the operators' pages, typed into a shell in an empty home folder.

There is no Docker here: `docker compose` is answered by a `Stack`, which starts one API process.
The drills run the other services.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from casino.ops.local.ports import free_port
from casino.ops.local.programs import CHECKOUT
from tests.deploy.stack import DEPLOY, Stack, filled_in
from tests.pit import PASSWORD
from tests.running_casino import outside_environment, wait_for

NAMES = ("operations.md", "running.md", "extending.md")
PAGES = "".join((CHECKOUT / "docs" / name).read_text() for name in NAMES)
BLOCKS = re.findall(r"```sh\n(.*?)```", PAGES, re.DOTALL)
IN_A_CONTAINER = re.compile(r"docker compose (exec|run)(?: -T| --rm| --build)* ([a-z-]+) ")


def block(words):
    [found] = [each for each in BLOCKS if words in each]
    return found


DEPLOYING = block("cd deploy")
BACKING_UP = block("exec -T api casino backup")
RESTORING = block("migrate casino restore")
SERVING = block("casino serve --data-dir ~/casino")
BACKING_UP_SERVED = block("casino backup --out casino.zip")
RESTORING_SERVED = block("casino restore casino.zip")
FOR_DEVELOPERS = block("remake.py") + block("pytest tests/drills")
QUICKSTART = block("deploy/quickstart")  # It installs and runs this suite, so cannot be run by it.


class Machine:
    """It has the `casino` command, a copy of deploy/, and nothing else."""

    def __init__(self, home, leaving):
        self.home = self.folder = home
        self.leaving, self.stack = leaving, None
        shutil.copytree(DEPLOY, home / "deploy", ignore=shutil.ignore_patterns(".env"))
        self.environment = {
            **{name: value for name, value in outside_environment().items() if "XDG_" not in name},
            "HOME": str(home),
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
        }

    def follow(self, commands):
        for line in commands.splitlines():
            self._type(line.partition("  #")[0].strip())

    def signs_in(self, username):
        credentials = {"username": username, "password": PASSWORD}
        secure = {"X-Forwarded-Proto": "https"}
        return httpx.post(
            f"{self.url}/api/v1/sessions", json=credentials, headers=secure, timeout=60
        ).is_success

    def _type(self, line):
        if line.startswith("cd "):
            self.folder /= line.removeprefix("cd ")
        elif line.startswith("casino serve"):
            self._serve(line)
        elif re.fullmatch("docker compose up -d( --build)?", line):
            self._compose().up({"api": 1})
            self.url = self.stack.urls["api-1"]
        elif found := IN_A_CONTAINER.search(line):
            verb, service = found.groups()
            assert verb == "run" or f"{service}-1" in self.stack.children, f"{service} is not up"
            inside = self._compose().environment(service) | {"HOME": str(self.stack.folder)}
            self._shell(line.replace(found[0], ""), inside)
        else:
            self._shell(line, self.environment)
            if "example.env .env" in line:
                self._fill_in(self.folder / ".env")

    def _shell(self, line, environment):
        done = subprocess.run(
            ["bash", "-c", line],
            cwd=self.folder,
            env=environment,
            input=f"{PASSWORD}\n",
            capture_output=True,
            text=True,
            timeout=180,
        )
        assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"

    def _serve(self, line):
        port, output = free_port(), self.home / "serve.output"
        with output.open("w") as file:
            server = subprocess.Popen(
                ["bash", "-c", f"exec {line} --port {port}"],
                cwd=self.folder,
                env=self.environment | {"REDIS_URL": ""},  # Workers would only slow the start.
                stdout=file,
                stderr=file,
            )
        self.leaving.callback(server.wait, 60)
        self.leaving.callback(server.terminate)
        wait_for(lambda: "Ctrl-C" in output.read_text() or server.poll(), seconds=180)
        assert server.poll() is None, output.read_text()
        self.url = f"http://127.0.0.1:{port}"

    def _fill_in(self, dotenv):
        made = filled_in()
        text = re.sub(
            r"(?m)^(\w+)=$",
            lambda empty: empty[0] + made.get(empty[1], "0" * 64),
            dotenv.read_text(),
        )
        dotenv.write_text(f"{text}CASINO_HOST={made['CASINO_HOST']}\n")

    def _compose(self):
        if self.stack is None:
            (volumes := self.home / "volumes").mkdir()
            stack = Stack(volumes, up=False)
            # As in Compose, the last line for a name wins.
            stack.dotenv = dict(re.findall(r"(?m)^(\w+)=(.*)$", (self.folder / ".env").read_text()))
            self.stack = self.leaving.enter_context(stack)
        return self.stack


@pytest.fixture
def machines(tmp_path):
    with ExitStack() as leaving:
        yield [Machine(tmp_path / name, leaving) for name in ("old", "new")]


def test_every_block_is_accounted_for():
    for_compose = [DEPLOYING, BACKING_UP, RESTORING]
    for_serve = [SERVING, BACKING_UP_SERVED, RESTORING_SERVED]
    known = "".join([*for_compose, *for_serve, FOR_DEVELOPERS, QUICKSTART])
    assert [each for each in BLOCKS if each not in known] == []


def test_a_deployment_is_made_backed_up_and_restored_on_a_new_host(machines):
    old, new = machines
    old.follow(DEPLOYING + BACKING_UP)
    new.follow(DEPLOYING.partition("docker")[0])
    shutil.copy(old.folder / "casino.zip", new.folder)

    new.follow(RESTORING)

    assert new.signs_in("ana")


def test_a_served_casino_is_backed_up_and_restored_on_a_machine_that_has_none(machines):
    old, new = machines
    old.follow(SERVING + BACKING_UP_SERVED)
    shutil.copy(old.folder / "casino.zip", new.folder)

    new.follow(RESTORING_SERVED)

    assert new.signs_in("ana")


def test_the_developers_commands_find_their_tests_and_write_the_document(machines):
    lines = [shlex.split(line, comments=True) for line in FOR_DEVELOPERS.splitlines()]
    machine, paths = machines[0], [words[-1] for words in lines if words[0] == "pytest"]
    (machine.home / "docs").mkdir()

    machine.follow("\n".join(shlex.join(words) for words in lines if words[0] != "pytest"))

    assert (machine.home / "docs/openapi.yaml").read_text().startswith("openapi: 3.1")
    for path in map(CHECKOUT.joinpath, paths):
        files = path.glob("test_*.py") if path.is_dir() else [path]
        assert any("def test_" in file.read_text() for file in files), path
