"""Laying two names side by side: which word answers to which, and what is left over."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import OSA

from casino.players.matching.names import Name
from casino.players.matching.words import Kinship, Word, kinship, plain_kinship, word

_LONGEST_RUN = 4
# Inside a name, these say too little to tell people apart.
_PARTICLES = {"de", "del", "della", "di", "da", "do", "dos", "das", "du", "la", "las", "le", "los"}
_PARTICLES |= {"van", "von", "der", "den", "ter", "al", "el", "bin", "ibn", "bint", "thi", "mc"}


class Pair(NamedTuple):
    kinship: Kinship
    left: int
    right: int


@dataclass(frozen=True)
class Pairing:
    left: Sequence[Word]
    right: Sequence[Word]
    pairs: list[Pair]
    rejoined: bool

    @cached_property
    def kinships(self) -> list[Kinship]:
        return [pair.kinship for pair in self.pairs]

    @cached_property
    def anchors(self) -> int:
        """How many pairs of whole words are plainly alike."""
        return sum(
            kind <= Kinship.MISSPELT and not self.left[at].is_initial for kind, at, _ in self.pairs
        )

    @cached_property
    def left_over(self) -> tuple[list[Word], list[Word]]:
        """Each name's unpaired words. A faint likeness does not count as a pair."""
        firm = [pair for pair in self.pairs if pair.kinship != Kinship.FAINT]
        lefts, rights = {pair.left for pair in firm}, {pair.right for pair in firm}
        return (
            [each for at, each in enumerate(self.left) if at not in lefts],
            [each for at, each in enumerate(self.right) if at not in rights],
        )

    @property
    def conflicts(self) -> bool:
        """Whether each name has a word that the other lacks."""
        return all(self.left_over)

    @property
    def differs_by_middle_initial(self) -> bool:
        by_initial = any(all(each.is_initial for each in words) for words in self.left_over)
        return self.conflicts and by_initial and self.ends_agree(Kinship.MISSPELT)

    @property
    def fewest_whole_words(self) -> int:
        return min(sum(not each.is_initial for each in words) for words in (self.left, self.right))

    @property
    def slips(self) -> int:
        return self.kinships.count(Kinship.NICKNAME) + self.kinships.count(Kinship.MISSPELT)

    @property
    def first_words_agree(self) -> bool:
        return Pair(Kinship.SAME, 0, 0) in self.pairs

    @property
    def last_words_agree(self) -> bool:
        return Pair(Kinship.SAME, len(self.left) - 1, len(self.right) - 1) in self.pairs

    def ends_agree(self, within: Kinship) -> bool:
        """Whether the names' first and last words pair up, either way round, this closely."""
        lefts, rights = (0, len(self.left) - 1), (0, len(self.right) - 1)
        ends = [kind for kind, left, right in self.pairs if left in lefts and right in rights]
        return len(ends) == 2 and max(ends) <= within


def have_anything_in_common(one: Name, other: Name) -> bool:
    """Whether any two words are alike. A quick test, which spares most names the pairing."""
    return any(
        plain_kinship(each, its) or each.latin in its.latin or its.latin in each.latin
        for each in one.words
        for its in other.words
    )


def pair_up(one: Name, other: Name) -> Pairing:
    joined = _rejoined(one.words, other.words), _rejoined(other.words, one.words)
    left, right = map(_without_particles, joined)
    options = [
        Pair(kind, at, other_at)
        for at, each in enumerate(left)
        for other_at, its in enumerate(right)
        if (kind := kinship(each, its))
    ]
    pairs: list[Pair] = []
    for option in sorted(options):
        if all(option.left != pair.left and option.right != pair.right for pair in pairs):
            pairs.append(option)
    return Pairing(left, right, pairs, rejoined=joined != (one.words, other.words))


def _rejoined(words: tuple[Word, ...], others: tuple[Word, ...]) -> tuple[Word, ...]:
    """Runs of words become one where the other name writes them as one."""
    fits = [
        (edits, start, end)
        for start in range(len(words))
        for end in range(start + 2, min(start + _LONGEST_RUN, len(words)) + 1)
        if (edits := _edits_to_join(words[start:end], others)) is not None
    ]
    if not fits:
        return words
    _, start, end = min(fits)
    joined = word("".join(each.text for each in words[start:end]))
    return _rejoined((*words[:start], joined, *words[end:]), others)


def _edits_to_join(run: tuple[Word, ...], others: tuple[Word, ...]) -> int | None:
    whole = "".join([each.latin for each in run])
    allowed = (len(whole) > 4) + (len(whole) > 9)
    for other in others:
        edits = OSA.distance(other.latin, whole)
        if edits <= allowed and all(OSA.distance(other.latin, part.latin) > edits for part in run):
            return edits
    return None


def _without_particles(words: tuple[Word, ...]) -> list[Word]:
    ends = (0, len(words) - 1)
    return [each for at, each in enumerate(words) if at in ends or each.text not in _PARTICLES]
