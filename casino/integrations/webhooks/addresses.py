"""Where a webhook may be posted: only to a host and port that the operator has listed.

An address is read once, strictly, and the connection is made to the parts that were checked.
"""

import re
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from games.refusals import Invalid

ANY_PORT = "*"
_HTTPS_PORT, _HTTP_PORT = 443, 80

_HOST = r"(?P<host>[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*|\[[0-9a-f:]{2,39}\])"
_LISTED = re.compile(rf"{_HOST}(?::(?P<port>[0-9]{{1,5}}|\*))?", re.ASCII | re.IGNORECASE)
_URL = re.compile(
    rf"http(?P<secure>s?)://{_HOST}(?::(?P<port>[0-9]{{1,5}}))?"
    r"(?P<target>[/?][\w.~:/?@!$&'()*+,;=%\[\]-]*)?",
    re.ASCII | re.IGNORECASE,
)


class Address(NamedTuple):
    secure: bool
    host: str
    port: int
    target: str

    @property
    def authority(self) -> str:
        return f"{self.host}:{self.port}"


def read_address(url: str) -> Address:
    parts = _URL.fullmatch(url)
    if not parts or not 0 < int(parts["port"] or 1) < 2**16:
        detail = (
            "Give an address such as https://crm.example.com/hooks, in ASCII, "
            "with no user name, password, space or #."
        )
        raise Invalid("invalid_url", detail, "url")
    secure = bool(parts["secure"])
    port = int(parts["port"] or (_HTTPS_PORT if secure else _HTTP_PORT))
    target = parts["target"] or ""
    return Address(secure, parts["host"].lower(), port, f"/{target.removeprefix('/')}")


def admitted(url: str) -> Address:
    address = read_address(url)
    if not {address.authority, f"{address.host}:{ANY_PORT}"} & set(listed_hosts()):
        detail = (
            f"Webhooks may not go to {address.authority}. "
            "The server's operator lists the hosts that they may, in CASINO_WEBHOOK_HOSTS."
        )
        raise Invalid("host_not_allowed", detail, "url")
    return address


def listed_hosts() -> list[str]:
    """The hosts that the operator allows, each as `host:port`."""
    return [_with_port(entry.strip()) for entry in settings.CASINO_WEBHOOK_HOSTS if entry.strip()]


def _with_port(entry: str) -> str:
    if not (parts := _LISTED.fullmatch(entry)):
        raise ImproperlyConfigured(
            "CASINO_WEBHOOK_HOSTS takes hosts with commas between, each as crm.example.com, "
            "10.0.0.7:8443 or 10.0.0.7:*, with no scheme or path."
        )
    return f"{parts['host'].lower()}:{parts['port'] or _HTTPS_PORT}"
