"""How often the 99% range flags honest play, and how soon it catches a table paying trips-15."""

from casino.management.text_tables import as_label, text_table
from games.rule_files import shipped_rules
from tests.games.analysis.trials import (
    FLAT,
    MEASURES,
    MIXED,
    flagged_shares,
    groups_for,
    play_periods,
)

HONEST = [
    ("flat", FLAT, 1, 100_000),
    ("flat", FLAT, 20, 100_000),
    ("flat", FLAT, 300, 50_000),
    ("mixed", MIXED, 300, 50_000),
    ("flat", FLAT, 30_000, 5000),
]
CHEATING = [("flat", FLAT, rounds, 5000) for rounds in (25, 50, 100, 150, 200, 300, 600, 1000)]


def trials(cases, paying):
    yield f"Paying {paying}", "Rounds", "Periods", *map(as_label, MEASURES)
    for seed, (name, seats, rounds, periods) in enumerate(cases, start=100):
        wins = play_periods(
            seats, rounds=rounds, periods=periods, seed=seed, paying=shipped_rules(paying)
        )
        shares = flagged_shares(wins, groups_for(seats, rounds)).values()
        yield f"{name} stakes", f"{rounds:,}", f"{periods:,}", *(f"{s:.2%}" for s in shares)


if __name__ == "__main__":
    print(text_table(trials(HONEST, "standard")), end="")
    print(text_table(trials(CHEATING, "trips-15")), end="")
