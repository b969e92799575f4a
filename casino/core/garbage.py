"""Keeping Python's cycle collector out of the way."""

import gc


def collect_less() -> None:
    """Call once a process has loaded its code.

    By default the collector walks every loaded module again and again. That pauses a request for
    tens of milliseconds, and takes a third of a reconciliation's time.
    """
    gc.freeze()
    gc.set_threshold(20_000)
