"""What each bet wins or loses, and why. The only place that decides it."""

from enum import StrEnum
from typing import NamedTuple

from games.bets import BetType, Stakes
from games.hands import Strength
from games.odds import format_odds, winnings
from games.rules import PayLine, Rules, line_for


class Result(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"


class Outcome(NamedTuple):
    stake: int
    result: Result
    net: int
    """The player's gain. A winner also keeps the stake."""
    reason: str


Outcomes = dict[BetType, Outcome]


def resolve(
    rules: Rules, stakes: Stakes, player: Strength, dealer: Strength, smallest_chip: int = 1
) -> Outcomes:
    """Settle one seat's bets."""
    if not stakes.play:
        return forfeit(stakes)
    ante, play = _showdown(rules, stakes, player, dealer)
    outcomes = {BetType.ANTE: ante, BetType.PLAY: play}

    if line := line_for(rules.super_bonus, player):
        outcomes[BetType.SUPER_BONUS] = _award(stakes.ante, line, smallest_chip)
    elif ante.result is Result.LOSE:
        outcomes[BetType.SUPER_BONUS] = _lose(stakes.ante, "below a straight and beaten")
    else:
        outcomes[BetType.SUPER_BONUS] = _push(stakes.ante, "below a straight, not beaten")

    if stakes.queens_up:
        line = line_for(rules.queens_up, player)
        outcomes[BetType.QUEENS_UP] = (
            _award(stakes.queens_up, line, smallest_chip)
            if line
            else _lose(stakes.queens_up, "below a pair of queens")
        )
    return outcomes


def forfeit(stakes: Stakes) -> Outcomes:
    """A fold loses every bet, whatever the cards."""
    return {bet: _lose(stake, "folded") for bet, stake in stakes.by_bet_type().items()}


def _showdown(
    rules: Rules, stakes: Stakes, player: Strength, dealer: Strength
) -> tuple[Outcome, Outcome]:
    """The Ante's and the Play bet's outcomes."""
    if dealer < rules.qualifier:
        reason = "dealer did not qualify"
        return _push(stakes.ante, reason), _even_money(stakes.play, reason)
    lead = rules.showdown_value(player) - rules.showdown_value(dealer)
    if lead > 0:
        settle, reason = _even_money, "player's hand is higher"
    elif lead < 0:
        settle, reason = _lose, "dealer's hand is higher"
    else:
        settle, reason = _push, "hands tie"
    return settle(stakes.ante, reason), settle(stakes.play, reason)


def _award(stake: int, line: PayLine, smallest_chip: int) -> Outcome:
    hand = "pair of queens or better" if line.key == "pair_of_queens" else line.key
    reason = f"{hand.replace('_', ' ')} pays {format_odds(line.odds)}"
    return Outcome(stake, Result.WIN, winnings(stake, line.odds, smallest_chip), reason)


def _even_money(stake: int, reason: str) -> Outcome:
    return Outcome(stake, Result.WIN, stake, reason)


def _lose(stake: int, reason: str) -> Outcome:
    return Outcome(stake, Result.LOSE, -stake, reason)


def _push(stake: int, reason: str) -> Outcome:
    return Outcome(stake, Result.PUSH, 0, reason)
