from games.rule_files import rules_from_document, shipped_rules

RULES = shipped_rules("three-card")

# Ante 10, Pair Plus 5. Player, dealer, Play bet, then the net of the Ante, Play and Pair Plus.
WORKED_HANDS = {
    "dealer does not qualify": ("9c5d2h", "Jd8s3c", 10, (10, 0, -5)),
    "side bet and bonus still pay": ("2c3d4h", "Jd8s6c", 10, (20, 0, 30)),
    "two of a suit in a straight": ("KhQhJd", "As9s4s", 10, (20, 10, 30)),
    "lowest straight loses with its bonus": ("Ah2s3c", "2d3h4c", 10, (0, -10, 30)),
    "beaten trips keep most of their bonus": ("7h7s7c", "2d3d4d", 10, (30, -10, 150)),
    "lowest qualifier beats jack-high": ("JhTs8c", "Qd3h2c", 10, (-10, -10, -5)),
    "suits break no tie": ("Kh9s4c", "Ks9h4d", 10, (0, 0, -5)),
    "fold forfeits the bonus and Pair Plus": ("2c3d4h", "Jd8s6c", 0, (-10, 0, -5)),
}


def variant(*, ante_bonus=None, pair_plus=None, **changes):
    document = RULES.as_document() | changes
    document["ante_bonus"] |= ante_bonus or {}
    document["pair_plus"] |= pair_plus or {}
    return rules_from_document(document)
