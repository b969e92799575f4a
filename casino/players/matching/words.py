"""One word of a name, and how alike two of them are."""

import re
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from anyascii import anyascii
from nicknames import NickNamer
from rapidfuzz.distance import OSA

# Letters that romanisations use for one sound. X stands for all of "sh", "ch" and "zh".
_SOUNDS = {
    **dict.fromkeys(("shch", "tsch", "tch", "sch", "dzh", "sh", "ch", "zh", "sz", "cz"), "x"),
    **{"ph": "f", "th": "t", "gh": "g", "kh": "h", "ck": "k", "ts": "s", "tz": "s", "dj": "i"},
    **{"ae": "a", "oe": "o", "ue": "u", "ou": "u", "oo": "u", "ee": "i", "ce": "se", "ci": "si"},
    **{"c": "k", "q": "k", "w": "v", "x": "ks", "y": "i", "j": "i", "z": "s"},
}
_SPELLINGS = re.compile("|".join(_SOUNDS))


class Word(NamedTuple):
    text: str
    """In its own script, without case or accents."""
    latin: str
    sound: str
    """A spelling by sound, which the usual romanisations of the word share."""
    skeleton: str
    """The sound's first letter and its consonants."""

    @property
    def is_initial(self) -> bool:
        return len(self.latin) == 1


class Kinship(IntEnum):
    """The closest first."""

    SAME = auto()
    TRANSLITERATED = auto()
    NICKNAME = auto()
    MISSPELT = auto()
    INITIAL = auto()
    FAINT = auto()
    """Counts only beside a date of birth."""


@lru_cache(maxsize=100_000)
def word(text: str) -> Word:
    latin = re.sub("[^a-z0-9]", "", anyascii(text).lower()) or text
    sound = _SPELLINGS.sub(lambda found: _SOUNDS[found[0]], re.sub("ff$", "v", latin))
    sound = re.sub("^ie", "e", re.sub(r"(.)\1+", r"\1", sound))
    return Word(text, latin, sound, sound[0] + re.sub("[aeiouh]", "", sound[1:]))


@lru_cache(maxsize=100_000)
def full_forms(latin: str) -> frozenset[str]:
    """The word itself, and the given names that it is short for."""
    return frozenset({latin, *_nicknames().canonicals_of(latin)})


def kinship(one: Word, other: Word) -> Kinship | None:
    return plain_kinship(one, other) or (Kinship.FAINT if _is_faint(one, other) else None)


def plain_kinship(one: Word, other: Word) -> Kinship | None:
    if one.text == other.text:
        return Kinship.SAME
    if one.is_initial or other.is_initial:
        return Kinship.INITIAL if one.latin[0] == other.latin[0] else None
    if one.sound == other.sound:
        return Kinship.TRANSLITERATED
    if one.latin in full_forms(other.latin) or other.latin in full_forms(one.latin):
        return Kinship.NICKNAME
    longest = max(len(one.latin), len(other.latin))
    if longest > 2 and OSA.distance(one.latin, other.latin) == 1:
        return Kinship.MISSPELT
    allowed = (longest > 5) + (longest > 7)
    if one.skeleton == other.skeleton and OSA.distance(one.sound, other.sound) <= allowed:
        return Kinship.TRANSLITERATED
    return None


def _is_faint(one: Word, other: Word) -> bool:
    """Whether two words begin alike, differ little, shorten one name, or one ends the other."""
    if one.is_initial or other.is_initial:
        return False
    allowed = max(3, len(one.latin), len(other.latin)) // 3
    if one.sound[0] == other.sound[0] or OSA.distance(one.sound, other.sound) <= allowed:
        return True
    shorter, longer = sorted((one.latin, other.latin), key=len)
    is_ending = len(shorter) > 2 and longer.endswith(shorter)
    return is_ending or not full_forms(shorter).isdisjoint(full_forms(longer))


@cache
def _nicknames() -> NickNamer:
    return NickNamer()
