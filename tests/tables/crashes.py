from unittest.mock import patch

from casino.audit.actors import RESOLVER
from casino.tables.state import LockedTable


def next_settlement_crashes():
    """It dies once, with every row written and nothing committed."""
    flush, crashes = LockedTable.flush, [SystemError("crashed")]

    def flush_and_crash(at):
        flush(at)
        if at.by == RESOLVER and crashes:
            raise crashes.pop()

    return patch.object(LockedTable, "flush", flush_and_crash)
