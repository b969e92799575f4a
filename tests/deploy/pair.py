"""A PostgreSQL primary and its synchronous standby on loopback, and a failover manager's steps."""

import os
import secrets
import shutil
import subprocess
from contextlib import ExitStack, suppress

import psycopg

from casino.ops.local.ports import LOOPBACK, free_port
from casino.ops.local.postgres import NAME, PrivatePostgres
from tests.running_casino import wait_for

SETTINGS = {
    "listen_addresses": LOOPBACK,
    # A standby goes by its cluster's name. With "*", a base backup would count as one.
    "cluster_name": NAME,
    "synchronous_standby_names": NAME,
    "hot_standby_feedback": "on",
    "max_standby_streaming_delay": "200ms",
    "wal_keep_size": "128MB",
    "max_wal_size": "128MB",
    "wal_retrieve_retry_interval": "100ms",
}
WHO_MAY_CONNECT = f"""
local all all trust
host all all {LOOPBACK}/32 scram-sha-256
host replication all {LOOPBACK}/32 scram-sha-256
"""


class Disk:
    """A file system of its own, in memory. Only root can mount one."""

    ROOM = "size=2g"

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", f"{self.ROOM},mode=700", "tmpfs", folder]
        self.is_mounted = subprocess.run(mount, capture_output=True).returncode == 0

    def fill(self):
        """By shrinking it to what it holds."""
        wait_for(lambda: self._remount(f"size={shutil.disk_usage(self.folder).used}"))

    def make_room(self):
        assert self._remount(self.ROOM)

    def unmount(self):
        if self.is_mounted:
            subprocess.run(["umount", "--lazy", self.folder], check=True)

    def _remount(self, size):
        # It is refused if the disk has grown meanwhile.
        remount = ["mount", "-o", f"remount,{size}", self.folder]
        return subprocess.run(remount, capture_output=True).returncode == 0


class Node(PrivatePostgres):
    """Made anew, or as a copy of the node that it `follows`."""

    follows = disk = None

    def __init__(self, folder, password):
        self.port, self._password = free_port(), password
        settings = SETTINGS | {"port": str(self.port)}
        super().__init__(folder, log=folder.with_suffix(".log"), settings=settings)

    def ask(self, statement):
        local = {"autocommit": True, "options": "-c synchronous_commit=local"}
        with psycopg.connect(self.url, **local) as database:
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def promote(self):
        """Whether it is a primary by now. The last of its recovery may cancel the request."""
        with suppress(psycopg.OperationalError):
            return self.ask("SELECT NOT pg_is_in_recovery() OR pg_promote()") == [(True,)]

    def rejoin(self, primary):
        self.__exit__()
        shutil.rmtree(self._data)
        self.follows = primary
        self.__enter__()

    def _create(self, stack):
        if not self.follows:
            super()._create(stack)
            (self._data / "pg_hba.conf").write_text(WHO_MAY_CONNECT)
            return
        self._data.mkdir(mode=0o700)
        place, options = self._hand_over(self._data, stack)
        source = ["-h", LOOPBACK, "-p", str(self.follows.port), "-U", NAME]
        quickly = ["--checkpoint=fast", "--no-sync", "--no-manifest"]
        options["env"] = {**os.environ, "PGPASSWORD": self._password}
        self._run(["pg_basebackup", "-D", place, "-R", *source, *quickly], options)


class Pair:
    def __init__(self, folder, *, own_disks=False):
        self._password, self._own_disks = secrets.token_hex(16), own_disks
        self.primary, self.standby = (Node(folder / f"db-{n}", self._password) for n in (1, 2))
        self.hosts = ",".join(f"{LOOPBACK}:{node.port}" for node in (self.primary, self.standby))

    def __enter__(self):
        with ExitStack() as stack:
            for node in (self.primary, self.standby) * self._own_disks:
                node.disk = Disk(node.folder)
                stack.callback(node.disk.unmount)
            stack.enter_context(self.primary)
            self.primary.ask(f"ALTER ROLE {NAME} PASSWORD '{self._password}'")
            self.standby.follows = self.primary
            stack.enter_context(self.standby)
            self.wait_until_in_step()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def promote(self):
        """The old primary must be dead. Nothing commits until it has come back as the standby."""
        assert not self.primary.child.running
        wait_for(self.standby.promote, seconds=60)
        self.primary, self.standby = self.standby, self.primary

    def rebuild_standby(self):
        self.standby.rejoin(self.primary)
        self.wait_until_in_step()

    def wait_until_in_step(self):
        in_step = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
        wait_for(lambda: self.primary.ask(in_step), seconds=60)
