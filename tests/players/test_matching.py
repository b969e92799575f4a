"""The matcher alone, with no database."""

from collections import defaultdict
from datetime import date

import pytest

from casino.players.matching.keys import keys_of
from casino.players.matching.likeness import Person, compare
from tests.players.crowd import DIFFERENCES, Crowd, some_differences

BORN, SWAPPED, OTHER = date(1971, 3, 4), date(1971, 4, 3), date(1988, 10, 25)
SURE, POSSIBLE, NOBODY = "sure", "possible", None


def verdict(listed, player):
    """As the casino would find it: a pair that shares no key is never compared, from either end."""
    likeness = compare(listed, player)
    if likeness:
        assert set(keys_of(listed).stored) & set(keys_of(player).sought)
        assert set(keys_of(player).stored) & set(keys_of(listed).sought)
    return likeness and (SURE if likeness.sure else POSSIBLE)


@pytest.mark.parametrize(
    ("listed", "player", "expected"),
    [
        ("Corwin B Haldane", "Corwin Bertram Haldane", SURE),
        ("Corwin Bertram Haldane", "Corwin B. Haldane", SURE),
        ("Corwin B Haldane", "Corwin P Haldane", SURE),
        ("HALDANE CORWIN", "Dr. Corwin Haldane III", SURE),
        ("Haldane, Corwin Jr.", "Corwin Lee Haldane", SURE),
        ("Saskia Van Der Holm", "Saskia Vanderholm", SURE),
        ("Mary-Beth Mc Aulder", "Marybeth McAulder", SURE),
        ("Inés Robledo Quintana", "Ines Robledo", SURE),
        ("Dorian Vesk a.k.a. Rex Tullow", "Rex Tullow", SURE),
        ("Greta Ullman (née Forsk)", "Greta Forsk", SURE),
        ('Algernon "Spike" Dray', "Spike Dray", SURE),
        ("Haldane", "Corwin Haldane", SURE),
        ("Robert Haldane", "Bob Haldane", POSSIBLE),
        ("Bill Haldane", "Will Haldane", POSSIBLE),
        ("Corwin Haldane", "Corwin Haldame", POSSIBLE),
        ("Corwin Haldane", "Crowin Aldane", POSSIBLE),
        ("Corwin Haldane", "C. Haldane", POSSIBLE),
        ("FNU Haldane", "Corwin Haldane", POSSIBLE),
        ("Jörg Müller", "Joerg Mueller", POSSIBLE),
        ("Евгений Хрущёв", "Yevgeny Khrushchev", POSSIBLE),
        ("Mohammed Al-Husayn", "Muhammad Hussein", POSSIBLE),
        ("王小明", "Xiaoming Wang", POSSIBLE),
        ("Ana Maria Robledo Paz", "Ana Lucia Robledo Paz", POSSIBLE),
        ("Corwin Haldane", "Lydia Haldane", NOBODY),
        ("Maria de la Cruz", "Jorge de la Torre", NOBODY),
        ("Unknown", "Unknown", NOBODY),
        ("FNU LNU", "Corwin Haldane", NOBODY),
    ],
)
def test_with_the_same_date_of_birth(listed, player, expected):
    assert verdict(Person(listed, BORN), Person(player, BORN)) == expected
    assert verdict(Person(listed, BORN), Person(player, OTHER)) is NOBODY


@pytest.mark.parametrize(
    ("listed", "player", "expected"),
    [
        ("HALDANE, Corwin", "Corwin Haldane", SURE),
        ("Corwin Bertram Haldane", "Corwin Haldane", SURE),
        ("Mary Beth Mc Aulder", "Marybeth McAulder", SURE),
        ("Cher", "Cher", SURE),
        ("Corwin Haldane Jr", "Corwin Haldane Sr", POSSIBLE),
        ("Corwin B Haldane", "Corwin P Haldane", POSSIBLE),
        ("Inés Robledo Quintana", "Ines Robledo", POSSIBLE),
        ("Robert Haldane", "Bob Haldane", POSSIBLE),
        ("John Haldane", "Jhon Haldane", POSSIBLE),
        ("C Haldane", "Corwin Haldane", POSSIBLE),
        ("Corwin Bertram Haldane", "Corwin Philip Haldane", NOBODY),
        ("Robert Haldane", "Bob Haldame", NOBODY),
        ("Corwin", "Corwin Haldane", NOBODY),
        ("Unknown", "Unknown", NOBODY),
    ],
)
def test_where_the_list_has_no_date_or_only_a_year(listed, player, expected):
    assert verdict(Person(listed), Person(player, BORN)) == expected
    assert verdict(Person.of(listed, date(1900, 1, 1)), Person(player, BORN)) == expected
    assert verdict(Person(listed, OTHER.year), Person(player, BORN)) is NOBODY
    if expected:
        assert verdict(Person(listed, BORN.year), Person(player, BORN)) == expected


@pytest.mark.parametrize(
    ("born", "why"),
    [
        (SWAPPED, "the day and month of birth swapped"),
        (date(1971, 3, 14), "nearly the same date of birth"),
        (date(1961, 3, 4), "nearly the same date of birth"),
        (date(1971, 1, 1), "nearly the same date of birth"),
    ],
)
def test_a_date_that_may_be_a_slip_is_only_queried(born, why):
    listed, player = Person("Corwin Haldane", born), Person("Corwin Haldane", BORN)
    assert verdict(listed, player) == POSSIBLE
    assert compare(listed, player).why == ("the same name", why)


def test_a_player_who_could_still_give_a_date_is_queried_unless_the_name_is_the_same():
    listed = Person("Corwin Bertram Haldane", BORN)
    assert verdict(listed, Person("Corwin Haldane")) == POSSIBLE
    assert verdict(listed, Person("Haldane, Corwin Bertram")) == SURE


def as_stored(record):
    if isinstance(record.born, int):
        return Person.of(record.name, None, birth_year=record.born, aliases=record.aliases)
    return Person.of(record.name, record.born, aliases=record.aliases)


@pytest.fixture(scope="module")
def crowd():
    return Crowd(seed=2026)


def test_of_listed_people_written_down_differently_99_in_100_are_caught(crowd):
    tried, caught = defaultdict(int), defaultdict(int)
    for _ in range(5_000):
        kinds = some_differences(crowd.chance)
        listed, player = map(as_stored, crowd.twice(kinds))
        is_found = not set(keys_of(listed).stored).isdisjoint(keys_of(player).sought)
        for each in ("all", *(kind.__name__ for kind in kinds)):
            tried[each] += 1
            caught[each] += bool(is_found and compare(listed, player))
    shares = {each: caught[each] / tried[each] for each in tried}
    print(*(f"Caught, {each}: {share:.2%}" for each, share in shares.items()), sep="\n")
    assert len(shares) == 1 + len(DIFFERENCES)
    assert shares["all"] >= 0.99
    assert min(shares.values()) >= 0.95


def test_under_1_in_100_strangers_is_queried_against_a_list_of_50_000(crowd):
    crowd.chance.seed(1)
    index = defaultdict(list)
    for _ in range(50_000):
        listed = as_stored(crowd.listed())
        for key in keys_of(listed).stored:
            index[key].append(listed)
    strangers, queried, stopped = 10_000, 0, 0
    for _ in range(strangers):
        stranger = as_stored(crowd.person())
        candidates = {each for key in keys_of(stranger).sought for each in index.get(key, ())}
        found = [likeness for each in candidates if (likeness := compare(each, stranger))]
        queried, stopped = queried + bool(found), stopped + any(each.sure for each in found)
    print(f"Queried or stopped: {queried / strangers:.2%}. Stopped: {stopped / strangers:.2%}")
    assert 0 < queried < strangers / 100
