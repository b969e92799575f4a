"""Reading the side bets that a rule set adds to its game."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from games import five_card
from games.bets import (
    LOSES,
    MAX_SIDE_BETS,
    SIDE_BET_KEY,
    SIDE_BETS,
    Ranking,
    Ruling,
    SideBet,
    Staking,
)
from games.cards import ACE
from games.documents import NUMBER_WORDS, as_text, quoted
from games.game import Game
from games.money import MAX_STAKE
from games.odds import MAX_ODDS, parse_odds
from games.pay_tables import PayLine
from games.progressive import Award, Progressive
from games.ranking import Categories, Strength, weakest
from games.registry import BETS, label_of
from games.resolution import Showdown
from games.rule_fields import by_known_key, cents, fault, not_among, plain_word

_PAIRS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
_PROGRESSIVE_KEYS = ("stake", "awards", "envy")
_SHARE = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,2})?)\s*%")

# No side bet may take these keys: wagers, reports, par sheets and pages use them beside bets' keys.
_FIELDS = (
    *("seat", "player", "dealer", "name", "meter", SIDE_BETS, "other_stakes", "smallest_chip"),
    *("total", "house", "house_edge", "win", "push", "lose", "fold", "dealer_qualifies"),
    *("action", "amount", "cards", "constructor"),
)


def read_side_bets(written: object, game: Game) -> tuple[SideBet, ...]:
    """Read the side bets and sort them by key, since a stored document keeps no order."""
    if not isinstance(written, Mapping):
        raise fault(f"{SIDE_BETS} must hold a table for each bet: [{SIDE_BETS}.KEY].", SIDE_BETS)
    if len(written) > MAX_SIDE_BETS:
        detail = f"{SIDE_BETS} has {len(written)} bets. A rule set adds at most {MAX_SIDE_BETS}."
        raise fault(detail, SIDE_BETS)
    bets: dict[str, SideBet] = {}
    for spelling, values in written.items():
        key = _key(spelling)
        if key in bets:
            raise fault(f"{SIDE_BETS}.{key} appears twice.", f"{SIDE_BETS}.{key}")
        bets[key] = _side_bet(key, values, game)
    progressives = [bet for bet in bets.values() if isinstance(bet, Progressive)]
    if len(progressives) > 1:
        first, second, *_ = progressives
        detail = f"{second.field} is a second progressive, beside {first.key}. Keep one."
        raise fault(detail, second.field)
    return tuple(bets[key] for key in sorted(bets))


def lines_of(game: Game, ranking: Ranking) -> dict[str, Strength]:
    """Every line that a side bet may pay, best first, with the weakest hand that reaches it."""
    by_five = ranking is Ranking.FIVE_CARD
    categories: type[Categories] = five_card.Category if by_five else game.categories
    lines = {category.key: weakest(category) for category in categories if category}
    for rank, name in enumerate(_PAIRS.split(), start=2):
        lines[f"pair_of_{name}"] = weakest(categories["PAIR"], rank)
    del lines["pair_of_twos"]  # That is any pair.
    if "four_of_a_kind" in lines:
        lines["four_aces"] = weakest(categories["FOUR_OF_A_KIND"], ACE)
    if by_five:
        lines["royal_flush"] = weakest(categories["STRAIGHT_FLUSH"], ACE)
    elif game.hand_size == 3:
        lines["mini_royal"] = weakest(categories["STRAIGHT_FLUSH"], ACE)
    return dict(sorted(lines.items(), key=lambda line: -line[1]))


def _key(spelling: object) -> str:
    key = plain_word(spelling)
    if not re.fullmatch(SIDE_BET_KEY, key):
        raise fault(
            f"{SIDE_BETS} cannot have a bet called {quoted(spelling)}. Use up to 30 letters "
            "(A to Z), digits and underscores, starting with a letter.",
            SIDE_BETS,
        )
    if key in BETS or key in (bet.pay_table_key for bet in BETS.values()):
        taken = "a game's own bet"
    elif key.endswith(("_min", "_max")):
        taken = "a limit"
    elif key in _FIELDS:
        taken = "a field"
    else:
        return key
    field = f"{SIDE_BETS}.{key}"
    raise fault(f"{field} has the name of {taken}. Choose another key.", field)


def _side_bet(key: str, written: object, game: Game) -> SideBet:
    path = f"{SIDE_BETS}.{key}"
    values = by_known_key(written, ("hand",), path, optional=("pays", *_PROGRESSIVE_KEYS))
    ranking = _ranking(values["hand"], f"{path}.hand", game)
    lines = lines_of(game, ranking)
    if ("pays" in values) == any(each in values for each in _PROGRESSIVE_KEYS):
        detail = f"{path} needs either pays, or a progressive's stake and awards, but not both."
        raise fault(detail, path)
    if "pays" in values:
        odds = _by_line(values["pays"], lines, f"{path}.pays")
        pay_table = tuple(
            PayLine(line, lines[line], parse_odds(each, f"{path}.pays.{line}"))
            for line, each in odds.items()
        )
        return SideBet(**_described(key, pay_table[-1].key), pay_table=pay_table, ranking=ranking)

    by_known_key(values, ("hand", "stake", "awards"), path, optional=("envy",))
    stake = cents(values["stake"], f"{path}.stake", MAX_STAKE)
    awards = _awards(values["awards"], lines, f"{path}.awards", stake)
    if not any(line.share for line in awards):
        detail = f'{path}.awards pays no share of the meter. Give a line one, such as "100%".'
        raise fault(detail, f"{path}.awards")
    no_envy = values.get("envy", {}) == {}
    envy = () if no_envy else _awards(values["envy"], lines, f"{path}.envy", stake)
    for line in envy:
        if line.share:
            field = f"{path}.envy.{line.key}"
            raise fault(f"{field} must be in cents: envy is never a share of the meter.", field)
    return Progressive(
        **_described(key, awards[-1].key), ranking=ranking, stake=stake, awards=awards, envy=envy
    ).with_odds()


def _described(key: str, lowest_line: str) -> dict[str, Any]:
    words, hand = label_of(key).split(), lowest_line.replace("_", " ")
    article = "" if hand.startswith(("two", "three", "four")) else "a "
    return {
        "key": key,
        "label": " ".join(words),
        "short_label": "".join(word[0] for word in words[:4]) if words[1:] else words[0][:4],
        "staking": Staking.OPTIONAL,
        "rulings": (Ruling(LOSES, f"below {article}{hand}"),) * len(Showdown),
    }


def _ranking(written: object, field: str, game: Game) -> Ranking:
    if plain_word(written) not in list(Ranking):
        raise not_among(list(Ranking), field, written)
    ranking = Ranking(plain_word(written))
    if ranking is Ranking.FIVE_CARD and game.hand_size != five_card.HAND_SIZE:
        dealt = f"{game.label} deals {NUMBER_WORDS[game.hand_size]} cards"
        raise fault(f'{field} cannot be "five_card", as {dealt}. Write "game".', field)
    return ranking


def _by_line(written: object, lines: Mapping[str, Strength], path: str) -> dict[str, Any]:
    """Read a table whose keys are pay lines, and put the best line first."""
    values = by_known_key(written, (), path, optional=lines)
    if not values:
        raise fault(f"{path} is empty. Give it a line, such as straight_flush.", path)
    return {line: values[line] for line in lines if line in values}


def _awards(
    written: object, lines: Mapping[str, Strength], path: str, stake: int
) -> tuple[Award, ...]:
    return tuple(
        Award(line, lines[line], share=_share(each, f"{path}.{line}"))
        if "%" in as_text(each)
        else Award(line, lines[line], cents(each, f"{path}.{line}", stake * MAX_ODDS))
        for line, each in _by_line(written, lines, path).items()
    )


def _share(written: object, field: str) -> Fraction:
    match = _SHARE.fullmatch(as_text(written))
    if match is None or not 0 < Fraction(match[1]) <= 100:
        raise fault(
            f"{field} cannot be {quoted(written)}. A share of the meter is above 0% and at most "
            '100%, with up to two decimals, as in "12.5%".',
            field,
        )
    return Fraction(match[1]) / 100
