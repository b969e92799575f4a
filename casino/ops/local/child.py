"""One background program: started with a log, stopped with its offspring, found if orphaned."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from casino.core.data_folder import write_json
from games.refusals import Conflict

MAX_LOG_BYTES = 5_000_000
POLL_SECONDS = 0.03
PR_SET_PDEATHSIG = 1


@dataclass
class Child:
    name: str
    command: Sequence[str]
    folder: Path
    log: Path
    environment: Mapping[str, str] | None = None
    stop_signal: signal.Signals = signal.SIGTERM
    patience: float = 5
    niceness: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    process: subprocess.Popen[bytes] | None = None
    _logged_before: int = field(default=0, init=False)
    """How much of the log is from earlier starts."""

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    @property
    def pid(self) -> int | None:
        return self.process.pid if self.process and self.running else None

    def start(self) -> None:
        self.stop()
        with self.log.open("ab") as log:
            self._logged_before = log.tell()
            # A session of its own keeps Ctrl-C away, so that children stop in a chosen order.
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                start_new_session=True,
                preexec_fn=_stop_with_parent(self.stop_signal),
                **{"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log, **self.options},
            )
        with suppress(psutil.NoSuchProcess):
            started = psutil.Process(self.process.pid)
            if self.niceness:
                _lower_priority(started, self.niceness)
            identity = {
                "pid": started.pid,
                "started": started.create_time(),
                "cwd": str(Path.cwd()),
            }
            write_json(self._record, {**identity, "signal": self.stop_signal})

    def wait_until(self, ready: Callable[[], bool], *, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not ready():
            if not self.running or time.monotonic() > deadline:
                raise self.failure("did not start")
            time.sleep(POLL_SECONDS)

    def failure(self, what: str) -> Conflict:
        own = self.log.read_bytes()[self._logged_before :]
        ending = own.decode("utf-8", "replace").splitlines()[-15:]
        return Conflict("start_up", "\n".join([f"{self.name} {what}. From {self.log}:", *ending]))

    def ask_to_stop(self) -> None:
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.send_signal(signal.SIGCONT)

    def stop(self) -> None:
        self.ask_to_stop()
        self.finish(by=time.monotonic() + self.patience)

    def finish(self, *, by: float) -> None:
        """Waits for the program to end, then kills whatever is left of it."""
        if self.process is None:
            return
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(max(0, by - time.monotonic()))
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process = None
        self._record.unlink(missing_ok=True)

    def trim_log(self) -> None:
        """Copy a log that is too long to `.log.1`, and empty it.

        The program appends, so it carries on in the emptied file.
        """
        with suppress(FileNotFoundError):
            if self.log.stat().st_size > MAX_LOG_BYTES:
                with suppress(OSError):  # On a full disk, the room matters more than the copy.
                    shutil.copyfile(self.log, self.log.with_suffix(".log.1"))
                os.truncate(self.log, 0)
                self._logged_before = 0

    @property
    def _record(self) -> Path:
        return self.folder / f"{self.name}.process"


def stop_orphans(folder: Path, *, patience: float = 5) -> None:
    """Ends the programs that were started from this folder and outlived their parent."""
    records = list(folder.glob("*.process"))
    orphans = []
    for record in records:
        identity = json.loads(record.read_bytes())
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if _belongs(process, identity):
                    process.send_signal(identity["signal"])
                    process.resume()
                    orphans.append(process)
    _wait_for_end(orphans, patience)
    for process in orphans:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    _wait_for_end(orphans, patience)
    for record in records:
        record.unlink()


def is_alive(process: psutil.Process) -> bool:
    """Whether a process runs. A zombie does not count: in a container, nothing may collect it."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _belongs(process: psutil.Process, identity: Mapping[str, Any]) -> bool:
    """Whether a process is in the recorded child's session. Ids are reused, so more is checked."""
    if os.getsid(process.pid) != identity["pid"]:
        return False
    if psutil.pid_exists(identity["pid"]):
        return bool(abs(psutil.Process(identity["pid"]).create_time() - identity["started"]) < 2)
    same_boot = psutil.boot_time() < identity["started"]
    return bool(same_boot and process.cwd() == identity["cwd"])


def _wait_for_end(processes: Sequence[psutil.Process], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)


def _lower_priority(process: psutil.Process, by: int) -> None:
    niceness = min(19, process.nice() + by)
    process.nice(niceness)
    # Linux shares the cores between sessions first, and only then looks at a process's own value.
    with suppress(OSError):
        Path(f"/proc/{process.pid}/autogroup").write_text(str(niceness))


def _stop_with_parent(stop_signal: int) -> Callable[[], object] | None:
    """A `preexec_fn` that has Linux signal the child when its parent ends, even by `kill -9`.

    The signal comes when the starting thread ends, so only the main thread asks for it.
    """
    if sys.platform != "linux" or threading.current_thread() is not threading.main_thread():
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(PR_SET_PDEATHSIG, int(stop_signal))
