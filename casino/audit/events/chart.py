"""The casino's log: the house's chart of accounts."""

from casino.audit.events.declaring import EventData
from casino.audit.events.parties import MANAGEMENT


class AccountMapped(EventData):
    """An account was given its general-ledger number, for every gaming day not yet closed.

    A null `gl_number` removes the mapping.
    """

    kind = "account_mapped"
    made_by = MANAGEMENT
    account: str
    game: str | None
    pit: str | None
    gl_number: str | None
    gl_name: str | None
