"""Rule sets and hands that several tests use."""

from games.crazy4.hands import strength
from games.rule_files import rules_from_document, shipped_rules

STANDARD = shipped_rules("standard")
PROGRESSIVE = shipped_rules("standard-progressive")
BETS = ("ante", "play", "super_bonus", "queens_up")
parse_hand = STANDARD.parse_hand


def variant(*, super_bonus=None, queens_up=None, **changes):
    """The standard rules with some keys or pay lines changed."""
    document = STANDARD.as_document() | changes
    document["super_bonus"] |= super_bonus or {}
    document["queens_up"] |= queens_up or {}
    return rules_from_document(document)


def progressive(**changes):
    """The shipped progressive with some of its bet's keys changed."""
    return variant(side_bets={"progressive": PROGRESSIVE.progressive.as_document() | changes})


HIGH_FIVE = {
    "hand": "five_card",
    "pays": {
        "royal_flush": 1000,
        "four_of_a_kind": 100,
        "flush": 50,
        "straight": 20,
        "three_of_a_kind": 13,
        "two_pair": "7:2",
        "pair_of_aces": 2,
    },
}
WITH_SIDE_BETS = variant(
    name="sides",
    side_bets={
        "high_five": HIGH_FIVE,
        "big_pair": {"hand": "game", "pays": {"straight": 5, "pair_of_jacks": 1}},
    },
)


def staked(ante, queens_up=0, play=0):
    return STANDARD.stakes({"ante": ante, "queens_up": queens_up, "play": play})


def rank(written):
    return strength(parse_hand(written))


UNSHIPPED = variant(
    name="unshipped",
    dealer_qualifies="QJ9",
    tie_break="top_rank",
    super_bonus={"four_aces": 500, "three_of_a_kind": "7:3", "flush": "6:5"},
    queens_up={"straight": "5:2"},
)

# Ante 10, Super Bonus 10, Queens Up 5. Player, dealer, Play bet, then the net of each bet.
WORKED_HANDS = {
    "pair loses to a higher pair": ("8c3hTh9c8h", "AdKsKh6d7d", 10, (-10, -10, -10, -5)),
    "queen-high does not qualify": ("8c3hTh9c8h", "QdJs9h6d2c", 10, (0, 10, 0, -5)),
    "worse than an unqualified dealer": ("Jc8h6s4d2h", "QdJs9h6d2c", 10, (0, 10, 0, -5)),
    "lowest qualifier beats queen-high": ("QcJh9s4d2h", "Kd6s5h3d2c", 10, (-10, -10, -10, -5)),
    "kicker decides": ("8s8dAh5c2d", "8h8cKd5s2h", 10, (10, 10, 0, -5)),
    "fifth card never plays": ("AsKd9h7c4d", "AhKc9d7s2h", 10, (0, 0, 0, -5)),
    "pair ranks before kickers": ("2s2dAhKc9d", "3h3c7d8sJh", 10, (-10, -10, -10, -5)),
    "lowest straight wins bonuses in a loss": ("As2d3h4c9d", "2h3c4d5sJh", 30, (-10, -30, 10, 15)),
    "K-A-2-3 is no straight": ("KsAd2h3c9d", "5h5c8dJsQh", 10, (-10, -10, -10, -5)),
    "flush beats straight": ("2h6h9hJhKc", "9cTdJsQd3s", 30, (10, 30, 15, 20)),
    "full house is trips and beats a flush": ("7s7d7hKcKd", "AhQh9h4h2c", 30, (10, 30, 20, 35)),
    "straight flush among five suited": ("5d6d7d8dKd", "AsAcAh2c9s", 30, (10, 30, 150, 200)),
    "straight and flush apart are a flush": ("5d6d7d8cKd", "AsAcJh2c9s", 20, (10, 20, 15, 20)),
    "four aces": ("AsAdAhAc2d", "QdJs9h6d2c", 30, (0, 30, 2000, 250)),
    "four of a kind": ("9s9d9h9c2d", "KdKs8h6d2c", 30, (10, 30, 300, 250)),
    "queens win Queens Up and lose": ("QsQd9c5h2d", "KdKs8h6d2c", 10, (-10, -10, -10, 5)),
    "fold forfeits a winning Queens Up": ("QsQd9c5h2d", "KdKs8h6d2c", 0, (-10, 0, -10, -5)),
}
