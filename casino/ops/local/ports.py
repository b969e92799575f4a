"""Where a casino listens: a port that is free, and the names that reach it."""

import errno
import secrets
import socket

import psutil

from games.refusals import Invalid

LOOPBACK = "127.0.0.1"


def address_of(host: str) -> str:
    """The web server takes only an IP address, not a name such as localhost."""
    return host if ":" in host else socket.gethostbyname(host)


def host_names(host: str) -> list[str]:
    """What a client may put in its Host header. The first is the one to print."""
    names = [{"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host), LOOPBACK, "localhost"]
    if names[0] != host:
        cards = psutil.net_if_addrs().values()
        internet = (socket.AF_INET, socket.AF_INET6)
        names += [each.address for card in cards for each in card if each.family in internet]
        names.append(socket.gethostname())
    return [f"[{name}]" if ":" in name else name for name in dict.fromkeys(names)]


def free_port(host: str = LOOPBACK, port: int = 0) -> int:
    """The port if it can be listened on; for 0, any that can."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # The system's own choice could go to an outgoing connection before the server has started.
    wanted = port or secrets.choice(range(20_000, 32_000))
    try:
        with socket.create_server((host, wanted), family=family):
            return wanted
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            if not port:
                return free_port(host)
            detail = f"Port {port} is in use. Stop what is using it, or choose another with --port."
            raise Invalid("port_in_use", detail, "port") from None
        raise Invalid("address", f"Cannot listen on {host} port {port}: {error}") from None
