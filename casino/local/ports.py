"""Finding a port, and checking one before anything else starts."""

import errno
import socket

from games.refusals import Invalid

LOOPBACK = "127.0.0.1"


def free_port(host: str = LOOPBACK, port: int = 0) -> int:
    """The port if it can be listened on; for 0, any that can."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as listener:
            return int(listener.getsockname()[1])
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            detail = f"Port {port} is in use. Stop what is using it, or choose another with --port."
            raise Invalid("port_in_use", detail, "port") from None
        raise Invalid("address", f"Cannot listen on {host} port {port}: {error}") from None
