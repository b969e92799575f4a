"""What is printed on a table, as plain data from which a page can draw any game."""

from typing import TypedDict

from games.bets import Bet, SideBet, Staking
from games.cards import RANKS
from games.game import Rules
from games.odds import format_odds
from games.pay_tables import PayLine
from games.progressive import Award, Progressive

_RANK_NAMES = {"A": "ace", "K": "king", "Q": "queen", "J": "jack", "T": "ten"}


class PrintedLine(TypedDict):
    key: str
    hand: str
    odds: str
    """The odds as printed. For a progressive, an amount or a share of the meter."""


class Spot(TypedDict):
    key: str
    label: str
    short_label: str
    staking: Staking
    has_limits: bool
    in_side_bets: bool
    """Whether a wager has its stake under `side_bets`."""
    fixed_stake: int | None
    pay_table_label: str
    pay_table: list[PrintedLine]
    envy: list[PrintedLine]


class Felt(TypedDict):
    game: str
    label: str
    hand_size: int
    playing_size: int
    qualifier: str
    play_rule: str
    most_play: int
    """The largest Play bet, in Antes."""
    bonus_cap: int | None
    spots: list[Spot]
    """In the order in which they are bet."""


def felt_of(rules: Rules) -> Felt:
    game = rules.game
    decided = [bet for bet in rules.bets if bet.staking is Staking.DECISION]
    return {
        "game": game.key,
        "label": game.label,
        "hand_size": game.hand_size,
        "playing_size": game.playing_size,
        "qualifier": f"Dealer qualifies with {_qualifier(rules)} or better",
        "play_rule": rules.raising.in_words,
        "most_play": rules.raising.most,
        "bonus_cap": rules.bonus_cap,
        "spots": [_spot(bet) for bet in (*rules.opening_bets, *decided)],
    }


def _spot(bet: Bet) -> Spot:
    if isinstance(bet, Progressive):
        pay_table, envy = (
            [_printed(line, line.in_words) for line in lines] for lines in (bet.awards, bet.envy)
        )
    else:
        pay_table, envy = [_printed(line, format_odds(line.odds)) for line in bet.pay_table], []
    return {
        "key": bet.key,
        "label": bet.label,
        "short_label": bet.short_label,
        "staking": bet.staking,
        "has_limits": bet.has_limits,
        "in_side_bets": isinstance(bet, SideBet),
        "fixed_stake": bet.fixed_stake,
        "pay_table_label": bet.pay_table_label,
        "pay_table": pay_table,
        "envy": envy,
    }


def _printed(line: PayLine | Award, pays: str) -> PrintedLine:
    return {"key": line.key, "hand": line.hands.capitalize(), "odds": pays}


def _qualifier(rules: Rules) -> str:
    ranks = rules.dealer_qualifies
    if ranks == RANKS[::-1][: rules.game.playing_size]:
        return "a pair"
    named = "-".join(_RANK_NAMES.get(rank, rank) for rank in ranks)
    return f"{named}-high" if len(ranks) == 1 else f"{named} high"
