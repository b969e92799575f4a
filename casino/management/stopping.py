"""How a command that runs until it is stopped hears that it should."""

import signal
import threading


def stopping_on_signals() -> threading.Event:
    stopping = threading.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: stopping.set())
    return stopping
