"""Ending an API process that has frozen, so that whatever supervises it starts another.

A stopped or deadlocked process keeps its socket, and its share of the requests waits for ever. It
cannot end itself. So it sends a pulse to a small companion, this file run as a program, which
kills it when the pulse stops. The companion loads only the standard library.
"""

import asyncio
import os
import select
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

BEAT_SECONDS = 1.0
MISSED_BEATS = 15


class Pulse:
    """Signals to the companion that this process is alive and, once set, that `loop` runs."""

    loop: asyncio.AbstractEventLoop | None = None

    def start(self, beat_seconds: float = BEAT_SECONDS) -> None:
        watch = [sys.executable, "-I", "-S", __file__, str(os.getpid()), str(beat_seconds)]
        listening, self._pipe = os.pipe()
        self._companion = subprocess.Popen(watch, stdin=listening)
        os.close(listening)
        threading.Thread(target=self._keep_beating, args=[beat_seconds], daemon=True).start()

    def _keep_beating(self, beat_seconds: float) -> None:
        with suppress(RuntimeError):  # The loop has closed, and the process is ending.
            while self._companion.poll() is None:
                if self.loop:
                    self.loop.call_soon_threadsafe(self._beat)
                else:
                    self._beat()
                time.sleep(beat_seconds)

    def _beat(self) -> None:
        with suppress(BrokenPipeError):
            os.write(self._pipe, b".")


def _kill_when_silent(pid: int, beat_seconds: float) -> None:
    # Beats are counted, and not seconds, so that a pause of the whole machine condemns nobody.
    missed = 0
    while missed < MISSED_BEATS:
        if not select.select([0], [], [], beat_seconds)[0]:
            missed += 1
        elif os.read(0, 1024):
            missed = 0
        else:
            return
    if os.getppid() == pid:
        os.kill(pid, signal.SIGKILL)
        print(f"API process {pid} was frozen, and has been killed.", file=sys.stderr)


if __name__ == "__main__":
    _kill_when_silent(int(sys.argv[1]), float(sys.argv[2]))
