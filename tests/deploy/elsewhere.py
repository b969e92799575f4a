"""Pointing this process's Django at another casino for a while."""

from contextlib import contextmanager
from copy import deepcopy
from io import StringIO

from django.core.management import call_command
from django.db import connection
from django.test import override_settings

from casino.audit import checkpoints
from casino.core.database_urls import settings_of


@contextmanager
def connected_to(url, keys, folder):
    before, found = deepcopy(connection.settings_dict), settings_of(url)
    connection.close()
    # Another address may have left these, and they would win over this one's.
    for name in ("host", "port", "target_session_attrs"):
        connection.settings_dict["OPTIONS"].pop(name, None)
    connection.settings_dict["OPTIONS"].update(found.pop("OPTIONS"))
    connection.settings_dict.update(found)
    try:
        with override_settings(
            DATA_DIR=folder,
            CASINO_SEAL_KEYS=keys["CASINO_SEAL_KEY"].split(","),
            CASINO_SIGNING_KEY=keys["CASINO_SIGNING_KEY"],
        ):
            yield
    finally:
        connection.close()
        connection.settings_dict.update(before)


def command(*words):
    """What it prints. Any exit status but 0 raises."""
    call_command(*map(str, words), stdout=(printed := StringIO()), stderr=StringIO())
    return printed.getvalue()


def audit(day, bundle):
    """Reconcile every day, and export and verify this one. Returns the reconciliation's text."""
    reconciled = command("reconcile", "--all")
    bundle.unlink(missing_ok=True)
    command("export", "--day", day, "--out", bundle)
    command("verify", bundle, "--public-key", checkpoints.public_key())
    return reconciled
