"""The money of a casino pit: ledger, shifts, slips, counts and reconciliation."""

from games.forwarding import forward

# Where each released name has gone.
forward(
    {
        "accounting.house_win:base_of": "games.released.bets:base_of",
        "accounting.results:Counted": "accounting.results:CountedFigures",
        "accounting.results:Result": "accounting.results:Figures",
    }
)
