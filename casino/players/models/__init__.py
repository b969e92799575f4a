"""Everyone who sits down is a player, even if nobody knows their name.

Personal details live in these tables and nowhere else. Logs and alerts hold a player's id.
"""

from casino.players.models.cash import (
    CashEntry,
    ClosedCashLine,
    IdentityCheck,
    WithdrawnCheck,
    Withholding,
)
from casino.players.models.exclusions import (
    Exclusion,
    ListChange,
    ListImport,
    Namesake,
    PossibleMatch,
)
from casino.players.models.people import Particulars, Player

__all__ = [
    "CashEntry",
    "ClosedCashLine",
    "Exclusion",
    "IdentityCheck",
    "ListChange",
    "ListImport",
    "Namesake",
    "Particulars",
    "Player",
    "PossibleMatch",
    "WithdrawnCheck",
    "Withholding",
]
