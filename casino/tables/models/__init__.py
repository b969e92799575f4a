from casino.tables.models.amendments import Amendment
from casino.tables.models.ratings import RatedGameTerms, RatingNote
from casino.tables.models.rounds import Hand, Round, Settlement, Wager
from casino.tables.models.tables import Seat, Sitting, Table

__all__ = [
    "Amendment",
    "Hand",
    "RatedGameTerms",
    "RatingNote",
    "Round",
    "Seat",
    "Settlement",
    "Sitting",
    "Table",
    "Wager",
]
