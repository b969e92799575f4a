"""Finding decks, or long runs of cards, that come up twice."""

from collections.abc import Callable
from hashlib import blake2b
from math import comb, perm

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from games.cards import DECK

RUN = 10
"""The longest run of cards that fits in 64 bits."""

_Decks = NDArray[np.int64]


class Repeats:
    """Counts repeats of a mark, which is a number taken from a deck, such as a run of cards.

    To bound memory, it compares decks only within blocks.
    """

    def __init__(self, marks_of: Callable[[_Decks], _Decks], *, kinds: int, block: int) -> None:
        """`marks_of` gives each deck's marks. A fair mark has `kinds` equally likely values."""
        self._marks_of, self._kinds, self._block = marks_of, kinds, block
        self._marks: list[_Decks] = []
        self._decks = self._found = self._pairs = 0

    def add(self, decks: _Decks) -> None:
        while len(decks):
            room = self._block - self._decks
            self._marks.append(self._marks_of(decks[:room]))
            self._decks += len(decks[:room])
            decks = decks[room:]
            if self._decks == self._block:
                self._found, self._pairs = self._count()
                self._marks, self._decks = [], 0

    def result(self) -> tuple[int, float]:
        """How many repeats were found, and an upper bound (Markov's) on the chance of so many."""
        found, pairs = self._count()
        return found, min(1.0, pairs / self._kinds / found) if found else 1.0

    def _count(self) -> tuple[int, int]:
        if not self._marks:
            return self._found, self._pairs
        marks = np.concatenate(self._marks, axis=None)
        marks.sort()
        pairs = comb(self._decks, 2) * (len(marks) // self._decks) ** 2
        return self._found + int((marks[1:] == marks[:-1]).sum()), self._pairs + pairs


def whole_decks() -> Repeats:
    def digests(decks: _Decks) -> _Decks:
        each = (blake2b(deck.tobytes(), digest_size=8).digest() for deck in decks.astype(np.int8))
        return np.frombuffer(b"".join(each), dtype=np.int64)

    return Repeats(digests, kinds=2**64, block=1_000_000)


def runs_of_cards() -> Repeats:
    """Count runs of cards that repeat at any position, as after a cut or a generator's slip."""

    def runs(decks: _Decks) -> _Decks:
        packed: _Decks = sliding_window_view(decks, RUN, axis=1) @ 64 ** np.arange(RUN)
        return packed

    return Repeats(runs, kinds=perm(len(DECK), RUN), block=20_000)
