"""Turning a database's URL into Django's settings for it."""

from typing import Any

import environ
from psycopg.conninfo import conninfo_to_dict

_PARTS = {"NAME": "dbname", "USER": "user", "PASSWORD": "password", "HOST": "host", "PORT": "port"}


def settings_of(url: str, *, wanting: str = "read-write") -> dict[str, Any]:
    """Django's settings for a database URL.

    With several hosts, `wanting` is the default for libpq's `target_session_attrs`.
    """
    if "," not in url.partition("?")[0].rpartition("@")[2].partition("/")[0]:
        found: dict[str, Any] = environ.Env.db_url_config(url)
    else:
        # django-environ mixes up the ports unless every host has one.
        given = conninfo_to_dict(url)
        found = {key: given.pop(name, "") for key, name in _PARTS.items()}
        found |= {"ENGINE": "django.db.backends.postgresql", "OPTIONS": given}
    options = found.setdefault("OPTIONS", {})
    if "," in (options.get("host") or found.get("HOST") or ""):
        options.setdefault("target_session_attrs", wanting)
    return found
