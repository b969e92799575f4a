"""The list of games. Request fields, help texts and installed rule sets are derived from it."""

from collections.abc import Iterable

from games.bets import Bet
from games.crazy4.rules import Crazy4Rules
from games.documents import quoted, suggestion
from games.game import Game, Rules
from games.refusals import Invalid
from games.three_card.rules import ThreeCardRules

_LISTED: tuple[type[Rules], ...] = (Crazy4Rules, ThreeCardRules)

RULES_CLASSES = {each.game.key: each for each in _LISTED}
GAMES = {each.game.key: each.game for each in _LISTED}
DEFAULT_GAME = _LISTED[0].game
"""The game of a rule set, or a stored row, that does not name one."""

BETS = {bet.key: bet for game in GAMES.values() for bet in game.bets}
"""Every game's bets by key. Games that share a key agree on its label and on how it is staked."""

SHIPPED = {name: game for game in GAMES.values() for name in game.shipped}
"""The names of the rule sets that come with the product, each with its game."""


def base_of(bet: str) -> str:
    """`Bet.base`, given only a bet's key. A key that no game lists is a rule set's own side bet."""
    return BETS[bet].base if bet in BETS else bet


def label_of(bet: str) -> str:
    """`Bet.label`, given only a bet's key."""
    return BETS[bet].label if bet in BETS else " ".join(map(str.capitalize, bet.split("_")))


def find_bet(rules: Rules, key: str, field: str | None = None) -> Bet:
    """The rule set's bet with this key. If it is another game's bet, the refusal says so."""
    for bet in rules.bets:
        if bet.key == key:
            return bet
    owners = [game for game in GAMES.values() if any(bet.key == key for bet in game.bets)]
    known = [bet.key for bet in rules.bets]
    raise Invalid(
        "unknown_bet",
        belongs_elsewhere(key, owners, rules.game)
        if owners
        else f"{quoted(key)} is not a bet of {rules.name}. {suggestion(key, known)}",
        field or key[:60],
    )


def belongs_elsewhere(key: str, owners: Iterable[Game], game: Game) -> str:
    return f"{key} belongs to {' and '.join(each.label for each in owners)}, not {game.label}."
