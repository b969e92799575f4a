"""Live tables that play for a jackpot, with cards that do what a test needs."""

from tests.players.patrons import PAPERS

RESET = 500_000
BETS = {"ante": 500, "super_bonus": 500, "side_bets": {"progressive": 100}}
FOUR_ACES, FOUR_NINES = "As Ad Ah Ac 3d", "9s 9d 9h 9c 4d"
NOTHING, DEALER = "Jc 8h 6s 3h 2c", "Qd Qh 7c 6c 2s"


def open_jackpot(pit, name="main", **terms):
    terms = {"reset": RESET, "contribution_basis_points": 2000, **terms}
    return pit.manager.post("jackpots", name=name, **terms)


def linked_table(pit, code, jackpot="main", seats=(1, 2), **terms):
    terms = {"kind": "live", "rule_set": "standard-progressive", **terms}
    table = pit.open_table(code, jackpot=jackpot, **terms)
    table.sit(*seats)
    return table


def play(table, hands):
    return table.play_cards(hands, DEALER, dict.fromkeys(hands, 500), bets=BETS)


def miss(table):
    """It stakes 1.00."""
    return play(table, {1: NOTHING})


def hit(table):
    """It stakes 2.00. Returns seat 1's hand."""
    return play(table, {1: FOUR_ACES, 2: NOTHING})["hands"][0]


def meter(pit, name="main"):
    return pit.auditor.get(f"jackpots/{name}")["meter"]


def signed(pit):
    return {"reason": "Approved", "cosigner": pit.auditor.signature}


def identify(pit, player):
    pit.pit_boss.patch(f"players/{player}", name="Ada Quill", date_of_birth="1970-01-31")
    pit.cashier.post(f"players/{player}/identity-checks", **PAPERS)
