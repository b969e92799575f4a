"""A real `casino serve --demo`, for journeys, browser tests and fault drills.

with RunningCasino(tmp_path / "casino") as casino:
    httpx.get(f"{casino.url}/api/v1/tables", headers=casino.headers("pit_boss"))
    casino.kill("worker")
    assert casino.run_command("reconcile").returncode == 0
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from casino.core.data_folder import read_environment
from casino.ops.local.ports import free_port

CASINO = [sys.executable, "-m", "casino"]
SETTINGS_OF_THE_TEST_RUN = ("CASINO_", "DATABASE_URL", "REDIS_URL", "DJANGO_")


def wait_for(condition, *, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s")
        time.sleep(0.05)
    return value


def outside_environment():
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(SETTINGS_OF_THE_TEST_RUN)
    }


class RunningCasino:
    def __init__(self, folder, *options, environment=None):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.options = options
        self.environment = outside_environment() | {"CASINO_DATA_DIR": str(self.folder)}
        self.environment |= environment or {}
        self._output = self.folder.with_name(f"{self.folder.name}.output")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Also starts it again, on the same data and port, after `stop`."""
        self._output.parent.mkdir(parents=True, exist_ok=True)
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*CASINO, "serve", "--demo", "--port", str(self.port), *self.options],
                env=self.environment,
                stdout=output,
                stderr=output,
            )
        try:
            wait_for(lambda: "Ctrl-C" in self.output or self.process.poll(), seconds=180)
            self.demo = json.loads((self.folder / "demo.json").read_text())
        except (TimeoutError, FileNotFoundError):
            self.stop()
            raise RuntimeError(f"The casino did not start:\n{self.output}") from None

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)

    @property
    def output(self):
        return self._output.read_text()

    @property
    def pids(self):
        """postgres, redis, api, worker, report-worker, sweeper and beat, while they live."""
        return json.loads((self.folder / "processes.json").read_text())

    @property
    def settings(self):
        """The keys, DATABASE_URL and REDIS_URL."""
        return read_environment(self.folder)

    def headers(self, role):
        return {"Authorization": f"Bearer {self.demo['tokens'][role]}"}

    def kill(self, name):
        """`kill -9` a child and its own workers, then wait until it has been started again."""
        pid = wait_for(lambda: self.pids.get(name))
        os.killpg(pid, signal.SIGKILL)
        wait_for(lambda: self.pids.get(name, pid) != pid)

    def run_command(self, *arguments, **options):
        return subprocess.run(
            [*CASINO, *map(str, arguments)],
            **{"env": self.environment, "capture_output": True, "text": True, "timeout": 120}
            | options,
        )
