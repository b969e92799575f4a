"""Narrowing a long list to the few records worth comparing.

Each record stores some keys. Whoever could match it seeks at least one of them. A key is a sum of
hashes, since small numbers are quick to make and to index, and a collision costs only a comparison.

After a change to what the keys are made of, a migration must derive the stored ones again.
"""

from datetime import date
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from casino.players.matching.likeness import Person
from casino.players.matching.names import Name
from casino.players.matching.words import full_forms, word

_LARGEST = 2**31 - 1
# Added to a key, to say what kind of record has it.
_DATED, _UNDATED, _FULL, _THIN = range(4)


class Keys(NamedTuple):
    stored: list[int]
    sought: list[int]


class _Hashes(NamedTuple):
    skeleton: int
    pieces: frozenset[int]
    """Hashes of the word's start and end. One typing slip seldom spoils both."""


@lru_cache(maxsize=10_000)
def keys_of(person: Person) -> Keys:
    born = person.born
    day = _day(born) if isinstance(born, date) else None
    is_dated = isinstance(born, date) and (born.month, born.day) != (1, 1)
    shared: list[int] = []
    stored: list[int] = []
    sought: list[int] = []
    for name in person.names:
        words = [_hashes(each.text) for each in name.whole_words]
        shared += _of_whole_name(name, words)
        if day:
            of_day = words or [_hashes(each.text) for each in name.words]
            shared += [day + piece for each in of_day for piece in each.pieces]

        # Two who have dates are found by the day. The loose keys are for when one has none.
        loose = _loose(words)
        stored += [key + (_DATED if is_dated else _UNDATED) for key in loose]
        sought += [key + _UNDATED for key in loose]
        if not is_dated:
            sought += [key + _DATED for key in loose]

        # A thin name, such as "J. Quibbet", has no second word to make a loose key with.
        is_thin = len(words) < 2
        stored += [each.skeleton + (_THIN if is_thin else _FULL) for each in words]
        sought += [each.skeleton + _THIN for each in words]
        if is_thin and (name.has_gap or len(name.words) > 1):
            sought += [each.skeleton + _FULL for each in words]
    return Keys(_fitted(shared + stored), _fitted(shared + sought))


def _of_whole_name(name: Name, words: list[_Hashes]) -> list[int]:
    """Keys for a name's letters in any order, and for its first word with each other word."""
    letters = _hash("".join(sorted("".join([each.latin for each in name.words]))))
    return [letters, *(words[0].skeleton + other.skeleton for other in words[1:])]


def _loose(words: list[_Hashes]) -> list[int]:
    """Keys that pair one word with a piece of another: the first with each, and the last two."""
    pairs = [(words[0], other) for other in words[1:]]
    if len(words) > 2:
        pairs.append((words[-2], words[-1]))
    keys = []
    for one, other in pairs:
        keys += [one.skeleton + piece for piece in other.pieces]
        keys += [other.skeleton + piece for piece in one.pieces]
    return keys


def _day(born: date) -> int:
    """A hash of a date of birth that stays the same if day and month are swapped."""
    return _hash(f"{born.year}/{born.month * born.day}/{born.month + born.day}")


@lru_cache(maxsize=100_000)
def _hashes(text: str) -> _Hashes:
    """A word's hashes. A nickname also gets the start of each name that it is short for."""
    whole = word(text)
    starts = [f"{word(form).sound[:2]}-" for form in full_forms(whole.latin)]
    return _Hashes(_hash(whole.skeleton), frozenset(map(_hash, (*starts, f"-{whole.sound[-2:]}"))))


def _hash(text: str) -> int:
    return crc32(text.encode())


def _fitted(keys: list[int]) -> list[int]:
    return list({key & _LARGEST for key in keys})
