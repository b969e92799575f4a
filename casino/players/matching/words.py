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
    """The same for the usual ways of putting it into Latin letters."""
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
    edits = OSA.distance(one.sound, other.sound)
    if one.skeleton == other.skeleton and edits <= (longest > 5) + (longest > 7):
        return Kinship.TRANSLITERATED
    if one.sound[0] == other.sound[0] or edits <= max(1, longest // 3) or _related(one, other):
        return Kinship.FAINT
    return None


def _related(one: Word, other: Word) -> bool:
    """Two nicknames for one name, or one word the end of the other, as Tina is of Martina."""
    shorter, longer = sorted((one.latin, other.latin), key=len)
    is_ending = len(shorter) > 2 and longer.endswith(shorter)
    return is_ending or not full_forms(shorter).isdisjoint(full_forms(longer))


@cache
def _nicknames() -> NickNamer:
    return NickNamer()
