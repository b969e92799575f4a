"""Keeps children running, and keeps a list of their process ids."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from casino.core.data_folder import write_json
from casino.ops.local.child import Child

TICK_SECONDS = 0.1
FIRST_DELAY = 0.2
LONGEST_DELAY = 5.0
STEADY_AFTER = 10.0


@dataclass
class _Watch:
    child: Child
    started: float
    deaths: int = 0
    restart_at: float | None = None


class Supervisor:
    """Leaving the `with` block stops the children it started, and not those it adopted."""

    def __init__(self, listing: Path, *, say: Callable[[str], None]) -> None:
        self._listing = listing
        self._say = say
        self._watches: dict[str, _Watch] = {}
        self._own: list[Child] = []
        self._listed: dict[str, int] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        asked = time.monotonic()
        for child in self._own:
            child.ask_to_stop()
        for child in self._own:
            child.finish(by=asked + child.patience)
        self._listing.unlink(missing_ok=True)

    def adopt(self, child: Child) -> None:
        self._watches[child.name] = _Watch(child, started=time.monotonic())

    def start(self, child: Child) -> None:
        self._own.append(child)
        child.start()
        self.adopt(child)

    def run_once(self, child: Child) -> int:
        """Runs a child to its end while tending the others, and gives its exit status."""
        self._own.append(child)
        child.start()
        self.tend(until=lambda: not child.running)
        status = child.process.wait() if child.process else 1
        child.stop()
        return status

    def deaths(self, name: str) -> int:
        """How often in a row the child has died young."""
        return self._watches[name].deaths

    def tend(self, *, until: Callable[[], bool]) -> None:
        while True:
            for watch in self._watches.values():
                self._revive(watch, now=time.monotonic())
                watch.child.trim_log()
            self._list()
            if until():
                return
            time.sleep(TICK_SECONDS)

    def _revive(self, watch: _Watch, *, now: float) -> None:
        child = watch.child
        if watch.restart_at is None and not child.running:
            child.stop()
            watch.deaths = 1 if now - watch.started > STEADY_AFTER else watch.deaths + 1
            delay = min(LONGEST_DELAY, FIRST_DELAY * 2 ** min(watch.deaths - 1, 10))
            watch.restart_at = now + delay
            self._say(f"{child.name} stopped; starting it again in {delay:g} s. See {child.log}")
        elif watch.restart_at is not None and now >= watch.restart_at:
            watch.started, watch.restart_at = now, None
            try:
                child.start()
            except OSError as error:  # Out of memory, say. The next tick backs off and retries.
                self._say(f"{child.name} could not be started: {error}")

    def _list(self) -> None:
        pids = {name: pid for name, watch in self._watches.items() if (pid := watch.child.pid)}
        if pids != self._listed:
            try:
                write_json(self._listing, pids)
            except OSError:  # A full disk is no reason to stop the casino.
                return
            self._listed = pids
