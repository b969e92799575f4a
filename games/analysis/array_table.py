"""A table that deals and settles many rounds at once, in arrays."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from games.analysis.hand_classes import rows_of
from games.analysis.payoffs import all_endings, first_endings
from games.analysis.showdowns import Showdowns, showdown_values
from games.analysis.strategies import Strategy, multiples_under
from games.cards import DECK
from games.game import Rules
from games.resolution import Showdown

Floats = NDArray[np.float64]

BATCH_ROUNDS = 8192
"""Small enough for a batch of decks to stay in the processor's cache."""


def deal_hands(
    generator: np.random.Generator, *, size: int, seats: int, rounds: int
) -> NDArray[np.int8]:
    """Deal random cards, indexed [card in hand, hand, round]. The last hand is the dealer's."""
    decks = np.repeat(np.array(DECK, dtype=np.int8), rounds)
    columns = np.arange(rounds)
    dealt = np.empty((size * (seats + 1), rounds), dtype=np.int8)
    for position in range(len(dealt)):
        picks = generator.integers(position, len(DECK), rounds) * rounds + columns
        dealt[position] = decks[picks]
        decks[picks] = decks[position * rounds : (position + 1) * rounds].copy()
    return dealt.reshape(size, seats + 1, rounds)


class ArrayTable:
    def __init__(
        self, rules: Rules, showdowns: Showdowns, strategy: Strategy = Strategy.BEST
    ) -> None:
        self.endings = all_endings(rules)
        self.wins: Floats = np.array(
            [[-float(end.nets[bet.key]) for end in self.endings] for bet in rules.bets]
        )
        """The house's win by [bet, ending], per unit of the bet's base."""
        self._hand_size = rules.game.hand_size
        multiples = multiples_under(rules, strategy, showdowns)
        self._first_endings = first_endings(rules, showdowns, multiples).astype(np.int16)
        self._values = showdown_values(rules, showdowns.strengths)
        self._qualifies = showdowns.strengths >= rules.qualifier

    def settle(self, cards: NDArray[np.int8]) -> NDArray[np.int32]:
        """Each hand's index in `endings`, by [seat, round]. `cards` come from `deal_hands`."""
        rows = rows_of(cards)
        players, dealer = rows[:-1], rows[-1]
        compared = Showdown.TIE.value + np.sign(self._values[dealer] - self._values[players])
        endings: NDArray[np.int32] = (
            self._first_endings[players] + compared * self._qualifies[dealer]
        )
        return endings

    def play(
        self, *, seats: int, rounds: int, seed: int, batch: int = BATCH_ROUNDS
    ) -> Iterator[Floats]:
        """The house's win by [bet, seat, round], a batch of rounds at a time."""
        generator = np.random.default_rng(seed)
        for played in range(0, rounds, batch):
            now = min(batch, rounds - played)
            cards = deal_hands(generator, size=self._hand_size, seats=seats, rounds=now)
            yield self.wins.take(self.settle(cards), axis=1)
