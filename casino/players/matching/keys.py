"""Narrowing a long list to the few records worth comparing.

Each record stores some keys. Whoever could match it seeks at least one of them.
A key is a hash, since small numbers index quickly and a collision costs only a comparison.

After a change to what the keys are made of, a migration must derive the stored ones again.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from casino.players.matching.likeness import Person
from casino.players.matching.names import Name
from casino.players.matching.words import Word, full_forms, word

_WORDS_PAIRED = 4


class Keys(NamedTuple):
    stored: list[int]
    sought: list[int]


@lru_cache(maxsize=10_000)
def keys_of(person: Person) -> Keys:
    """A thin name seeks its one word everywhere. Other names seek theirs among the thin."""
    shared = _hashed(_shared(person))
    stored, sought = [], []
    for name in person.names:
        is_thin = len(name.whole_words) < 2
        stored += _alone(name, thin=is_thin)
        sought += _alone(name, thin=True)
        if is_thin and (name.has_gap or len(name.words) > 1):
            sought += _alone(name, thin=False)
    return Keys(shared + _hashed(stored), shared + _hashed(sought))


def _shared(person: Person) -> Iterator[str]:
    """A day with a piece of any word, and any word with a piece of another."""
    born = person.born
    # The same with the day and month swapped.
    day = isinstance(born, date) and f"{born.year}/{born.month * born.day}/{born.month + born.day}"
    for name in person.names:
        words = name.whole_words
        yield "".join(sorted("".join([each.latin for each in name.words])))
        if day:
            yield from [f"{day} {piece}" for each in words or name.words for piece in _pieces(each)]
        words = [*words[: _WORDS_PAIRED - 1], *words[_WORDS_PAIRED - 1 :][-1:]]
        yield from [
            f"{each.skeleton} {piece}"
            for each in words
            for other in words
            if other is not each
            for piece in _pieces(other)
        ]


def _alone(name: Name, *, thin: bool) -> list[str]:
    return [f"{each.skeleton} {thin:d}" for each in name.whole_words]


@lru_cache(maxsize=100_000)
def _pieces(whole: Word) -> frozenset[str]:
    """One slip of the finger spoils the start or the end, seldom both."""
    starts = {f"{word(form).sound[:2]}-" for form in full_forms(whole.latin)}
    return frozenset({*starts, f"{whole.sound[:2]}-", f"-{whole.sound[-2:]}"})


def _hashed(keys: Iterable[str]) -> list[int]:
    return [crc32(key.encode()) >> 1 for key in set(keys)]
