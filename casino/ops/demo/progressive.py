"""The demo's jackpot: two linked tables, a meter that they have fed, and its sign."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from accounting.ledger import stack
from casino.core.data_folder import write_private
from casino.ops.demo import cast, patrons
from casino.ops.demo.simulated_table import SimulatedTable
from casino.tables import seating
from casino.tables.jackpots import linking, managing
from casino.tables.state import LockedTable
from games.bets import ANTE
from games.game import Stakes
from games.meter import Terms

JACKPOT = "main"
TERMS = Terms(reset=500_000, contribution_basis_points=2000, reserve_basis_points=200, limit=None)
PLAYERS = ("Lucky scarf", "Bow tie", "Red cardigan")
_SIGN_FILE = "demo-sign"


class LinkedTable(SimulatedTable):
    """Everyone here makes the progressive bet."""

    def _come_and_go(self, locked: LockedTable) -> None:
        patrons.show_out_excluded(locked)
        buy_in = 40 * self.table.limits["ante_min"]
        for number, description in enumerate(PLAYERS, 1):
            if locked.seat(number).sitting is None:
                seating.sit(locked, number, buy_in=buy_in, description=description)
            elif locked.book.balances[stack(number)] < buy_in // 2:
                seating.top_up(locked, number, buy_in=buy_in)

    def _bets(self, locked: LockedTable) -> Stakes:
        bet = locked.table.jackpot and locked.rules.progressive
        progressive = {bet.key: bet.stake} if bet else {}
        return locked.rules.stakes({ANTE: locked.table.limits["ante_min"], **progressive})


def open_today(clock: Callable[[], datetime], chance: Random, folder: Path) -> None:
    managing.open_jackpot(JACKPOT, TERMS, by=cast.MANAGER, now=clock())
    for each in cast.LINKED_TABLES:
        table = LinkedTable(each, clock, chance)
        with table.lock(cast.MANAGER) as locked:
            linking.link(locked, JACKPOT, locked.rules)
        table.open()
        table.play_round()
    key = managing.issue_sign_key(JACKPOT, by=cast.MANAGER, now=clock())
    write_private(folder / _SIGN_FILE, f"/sign#{urlencode({'jackpot': JACKPOT, 'key': key})}")


def sign_path(folder: Path) -> str | None:
    """The URL path of the demo's sign, with its first key. None for an old demo with no jackpot."""
    kept = folder / _SIGN_FILE
    return kept.read_text() if kept.exists() else None
