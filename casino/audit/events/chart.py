"""The casino's log: the house's chart of accounts."""

from casino.audit.events.declaring import EventData
from casino.audit.events.parties import MANAGEMENT


class AccountMapped(EventData):
    """It holds for every gaming day that is not yet closed. A null number removes the line."""

    kind = "account_mapped"
    made_by = MANAGEMENT
    account: str
    game: str | None
    pit: str | None
    gl_number: str | None
    gl_name: str | None
