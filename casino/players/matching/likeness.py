"""Whether two records are surely one person, possibly one, or two.

The less the dates of birth prove, the more the names must.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from casino.players import spelling
from casino.players.matching import births
from casino.players.matching.births import Births
from casino.players.matching.names import Name, names_in
from casino.players.matching.pairing import Pairing, have_anything_in_common, pair_up
from casino.players.matching.words import Kinship

_OF_BIRTHS = {
    Births.SAME: "the same date of birth",
    Births.SWAPPED: "the day and month of birth swapped",
    Births.NEAR: "nearly the same date of birth",
    Births.SAME_YEAR: "the same year of birth",
    Births.UNKNOWN: "no date of birth to compare",
}
_OF_WORDS = {
    Kinship.TRANSLITERATED: "another spelling of the same sounds",
    Kinship.NICKNAME: "a nickname",
    Kinship.MISSPELT: "one letter different",
    Kinship.INITIAL: "an initial for a name",
}


class Person(NamedTuple):
    name: str | None
    born: date | int | None = None
    """A date, or a year alone."""
    card_key: str | None = None
    aliases: str | None = None

    @staticmethod
    def of(
        name: str | None,
        date_of_birth: date | None,
        card_key: str | None = None,
        birth_year: int | None = None,
        aliases: str | None = None,
    ) -> "Person":
        return Person(name, births.known(date_of_birth) or birth_year, card_key, aliases)

    @property
    def names(self) -> tuple[Name, ...]:
        return names_in(self.name or "", self.aliases or "")


class Likeness(NamedTuple):
    sure: bool
    why: tuple[str, ...]
    """Phrases that give no personal detail, so that an alert may hold them."""


def compare(listed: Person, player: Person) -> Likeness | None:
    if listed.card_key and listed.card_key == player.card_key:
        return Likeness(True, ("the same card",))
    born = births.compare(listed.born, player.born)
    if born is Births.DIFFERENT:
        return None
    worth_pairing = [
        (place, name, other_place, other)
        for place, name in enumerate(listed.names)
        for other_place, other in enumerate(player.names)
        if have_anything_in_common(name, other)
    ]
    if not worth_pairing:
        return None
    found, is_written_alike = [], _is_written_alike(listed, player, born)
    for place, name, other_place, other in worth_pairing:
        pairing = pair_up(name, other)
        sure = _is_sure(pairing, name, other, born, listed) or (is_written_alike and not place)
        if sure or (pairing.anchors and _is_possible(pairing, name, other, born)):
            why = (*_differences(pairing, name, other),) or ("the same name",)
            by_alias = ("an alias",) if place or other_place else ()
            found.append(Likeness(sure, (*by_alias, *why, _OF_BIRTHS[born])))
    return min(found, key=lambda each: (not each.sure, len(each.why)), default=None)


def _is_written_alike(listed: Person, player: Person, born: Births) -> bool:
    """Whether the names have the same words, titles and all, and the births do not differ.

    If the dates of birth are equal, either name may have more words.
    """
    one, other = (set(spelling.words(each.name or "")) for each in (listed, player))
    if born is Births.SAME:
        return bool(one and other) and (one <= other or other <= one)
    return born in (Births.UNKNOWN, Births.SAME_YEAR) and one == other


def _is_sure(pairing: Pairing, name: Name, other: Name, born: Births, listed: Person) -> bool:
    kinds = set(pairing.kinships) - {Kinship.FAINT}
    if pairing.anchors < 2 or not kinds <= {Kinship.SAME, Kinship.INITIAL}:
        return False
    if born is Births.SAME:
        return not pairing.conflicts or pairing.differs_by_middle_initial
    if (
        born in (Births.SWAPPED, Births.NEAR)
        or pairing.conflicts
        or _generations_differ(name, other)
    ):
        return False
    if kinds == {Kinship.SAME} and not any(pairing.left_over):
        return True
    # Where the list has a date, the player's own will settle it.
    can_be_settled = born is Births.UNKNOWN and listed.born is not None
    return pairing.ends_agree(Kinship.SAME) and not can_be_settled


def _is_possible(pairing: Pairing, name: Name, other: Name, born: Births) -> bool:
    has_gap = name.has_gap or other.has_gap
    if born in (Births.SAME, Births.SWAPPED):
        return (
            pairing.anchors >= min(2, pairing.fewest_whole_words)
            or has_gap
            or (Kinship.INITIAL in pairing.kinships and not pairing.conflicts)
            or (born is Births.SAME and pairing.ends_agree(Kinship.FAINT))
        )
    if pairing.conflicts and not pairing.differs_by_middle_initial:
        return False
    if pairing.anchors >= 2:
        return _is_close_without_a_date(pairing, born)
    # One word is all that a name gives: "J. Quibbet", "FNU Quibbet", or a person with one name.
    if pairing.slips or born is Births.NEAR or pairing.fewest_whole_words > 1:
        return False
    is_whole_name = len(pairing.left) == len(pairing.right) == 1
    has_initial = Kinship.INITIAL in pairing.kinships
    return is_whole_name or has_initial or (has_gap and pairing.last_words_agree)


def _is_close_without_a_date(pairing: Pairing, born: Births) -> bool:
    """Whether two names are close enough without equal dates of birth.

    Any common name is near some row of a list, so few differences are allowed.
    """
    is_cut_short = any(pairing.left_over)
    if is_cut_short and not (pairing.first_words_agree or pairing.ends_agree(Kinship.MISSPELT)):
        return born is Births.SAME_YEAR and not pairing.slips
    respelt = pairing.slips or Kinship.TRANSLITERATED in pairing.kinships
    return respelt + is_cut_short <= (2 if born is Births.SAME_YEAR else 1)


def _generations_differ(name: Name, other: Name) -> bool:
    return len({name.generation, other.generation} - {None}) > 1


def _differences(pairing: Pairing, name: Name, other: Name) -> Iterator[str]:
    yield from (phrase for kind, phrase in _OF_WORDS.items() if kind in pairing.kinships)
    if pairing.rejoined:
        yield "words joined or split"
    if pairing.conflicts:
        yield "part of the name different"
    elif any(pairing.left_over):
        yield "part of the name left out"
    if _generations_differ(name, other):
        yield "another suffix"
