"""The casino's log: who and what there is, so that a day's bundle need not go back for years."""

from casino.audit.events.declaring import EventData
from casino.audit.events.parties import AUDITORS, COMMAND_LINE, PIT_MANAGEMENT


class RollCalled(EventData):
    """A list of the staff, terminals and logs. It begins the log, and comes with each day's close.

    `staff` has each active person's role, `terminals` each active one's table, and `logs` the
    length of each table's and jackpot's log.
    """

    kind = "roll_called"
    made_by = AUDITORS | COMMAND_LINE
    staff: dict[str, str]
    terminals: dict[str, str]
    logs: dict[str, int]


class LogBegun(EventData):
    """A table or a jackpot has been made, and has a log of this name."""

    kind = "log_begun"
    made_by = PIT_MANAGEMENT
    log: str
