"""The names that a person goes by, out of what a list or a clerk wrote.

>>> [str(name) for name in names_in('Dr Trumbald, Ezra "Ez" Jr. aka Rex Mallow')]
['ezra trumbald', 'ez trumbald', 'ezra ez', 'rex mallow']
"""

import re
from functools import lru_cache
from typing import NamedTuple

from casino.players import spelling
from casino.players.matching.words import Word, word

MOST_NAMES = 20
MOST_WORDS = 10

_GENERATIONS = {"jr": "jr", "jnr": "jr", "junior": "jr", "sr": "sr", "snr": "sr", "senior": "sr"}
_GENERATIONS |= {"ii": "jr", "2nd": "jr", "iii": "iii", "3rd": "iii", "iv": "iv", "4th": "iv"}
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "prof", "rev", "sir", "esq", "md", "phd", "dds"}
# First, middle or last name unknown, and no middle name or initial.
_UNKNOWN = {"fnu", "mnu", "lnu", "nfn", "nln", "unknown", "unk", "none", "xxx", "xxxx", "tbd"}
_NO_MIDDLE = {"nmn", "nmi"}
_UNKNOWN_PHRASE = re.compile(
    r"\b(n/a|(no|unknown) ((first|given|last) )?name|name unknown|not (known|given))\b", re.I
)
_ALSO = re.compile(
    r"\b(?:[af][./]?k[./]?a|also known as|known as|alias|formerly|n[eé]e)\b[.:]?", re.I
)
_SPECIAL = {*_GENERATIONS, *_TITLES, *_UNKNOWN, *_NO_MIDDLE, "name", "not", "known"}
_SPECIAL |= {"aka", "fka", "alias", "formerly", "nee"}
_ASIDE = re.compile(r'[(\["“](.*?)[)\]"”]')
# Chinese and Korean put no space after the family name, which is nearly always one character.
_FAMILY_NAME = re.compile(r"^([\u3400-\u9fff\uac00-\ud7a3])(?=\w{1,2}$)")


class Name(NamedTuple):
    words: tuple[Word, ...]
    """With the family name last, where a comma showed which that is."""
    generation: str | None = None
    has_gap: bool = False
    """A placeholder stood for part of it."""

    def __str__(self) -> str:
        return " ".join(each.text for each in self.words)

    @property
    def whole_words(self) -> list[Word]:
        return [each for each in self.words if not each.is_initial]


@lru_cache(maxsize=20_000)
def names_in(name: str, aliases: str = "") -> tuple[Name, ...]:
    """Every name in `name` and `aliases`, the main one first. Placeholders give none.

    `aliases` are divided by semicolons.
    """
    if not aliases and (plain := _plain_name(name)):
        return (plain,)
    own, *others = _ALSO.split(_ASIDE.sub(" ", name))
    if len(own.split()) < 2:
        own, others = name, []
    else:
        others[:0] = _ASIDE.findall(name)
    found = [main := _read(own)]
    for written in (*others, aliases):
        for alias in map(_read, split_aliases(written)):
            found += _completed(alias, main)
    return tuple(dict.fromkeys(each for each in found if each.words))[:MOST_NAMES]


def is_placeholder(name_key: str) -> bool:
    return not _SPECIAL.isdisjoint(name_key.split()) and not names_in(name_key)


def split_aliases(written: str) -> list[str]:
    """Split a list of aliases. A comma divides two whole names, but not "Mallow, Rex"."""
    aliases: list[str] = []
    for part in re.split(r"[;|/]", _ALSO.sub(";", _UNKNOWN_PHRASE.sub(" ", written))):
        halves = part.split(",")
        aliases += halves if all(len(half.split()) > 1 for half in halves) else [part]
    return [alias.strip() for alias in aliases if re.search(r"[^\W\d]", alias)]


def _plain_name(name: str) -> Name | None:
    """A fast path for a name of ordinary ASCII words. None if it needs the full parsing."""
    texts = name.lower().split()
    if name.isascii() and "".join(texts).isalpha() and _SPECIAL.isdisjoint(texts):
        return Name(tuple(map(word, texts[:MOST_WORDS])))
    return None


def _completed(alias: Name, main: Name) -> list[Name]:
    """Expand a one-word alias into two names: with it as the given name, and as the family name."""
    if len(alias.words) != 1 or alias.has_gap or len(main.words) < 2:
        return [alias]
    return [Name((*alias.words, main.words[-1])), Name((main.words[0], *alias.words))]


def _read(written: str) -> Name:
    family, _, given = _UNKNOWN_PHRASE.sub(" unknown ", written).partition(",")
    texts = spelling.words(_FAMILY_NAME.sub(r"\1 ", f"{given} {family}".strip()))
    known = [text for text in texts if text not in _UNKNOWN and text not in _NO_MIDDLE]
    generation = next((_GENERATIONS[text] for text in known if text in _GENERATIONS), None)
    bare = [text for text in known if text not in _GENERATIONS and text not in _TITLES]
    has_gap = not _UNKNOWN.isdisjoint(texts)
    if len(bare) < 2 and not has_gap:  # Junior and Senior are also names.
        bare, generation = known, None
    return Name(tuple(map(word, bare[:MOST_WORDS])), generation, has_gap)
