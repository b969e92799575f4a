"""A Redis server of one's own, on loopback behind a random password. It stores nothing."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Self

from redis import Redis, RedisError

from casino.core.data_folder import write_private
from casino.ops.local.child import Child, stop_orphans
from casino.ops.local.ports import LOOPBACK, free_port
from casino.ops.local.programs import find_redis, install_line
from games.refusals import Conflict


class PrivateRedis:
    """Runs for the length of a `with` block. A port, since Celery and redis-py spell sockets
    differently and one `url` must serve both."""

    url: str
    child: Child

    def __init__(self, folder: Path, *, log: Path | None = None) -> None:
        self.folder = Path(folder).resolve()
        self._log = log or self.folder / "redis.log"

    def __enter__(self) -> Self:
        program = find_redis()
        if program is None:
            raise Conflict("no_redis", f"Redis was not found: {install_line('redis-server')}")
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        stop_orphans(self.folder)
        port, password = free_port(), secrets.token_hex(24)
        self.url = f"redis://:{password}@{LOOPBACK}:{port}/0"
        # In a file, because every user can read a command line.
        settings = self.folder / "redis.conf"
        write_private(settings, f'bind {LOOPBACK}\nport {port}\nrequirepass {password}\nsave ""\n')
        self.child = Child(
            "redis",
            [program, str(settings)],
            folder=self.folder,
            log=self._log,
            options={"cwd": self.folder},
        )
        try:
            self.child.start()
            self.child.wait_until(self.answers, seconds=30)
        except BaseException:
            self.child.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.child.stop()

    def answers(self) -> bool:
        with suppress(RedisError), Redis.from_url(self.url, socket_timeout=1) as client:
            return bool(client.ping())
        return False
