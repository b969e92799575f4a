"""Invented people, and the ways in which two clerks come to write one of them differently.

Nothing here uses the matcher or its libraries. Names are Faker's, at its frequencies, and the
nicknames, romanisations and slips of the finger are this file's own.
"""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import wraps
from random import Random

from faker import Faker

LOCALES = {"en_US": 60, "es_MX": 12, "en_IN": 4, "en_IE": 4, "de_DE": 4, "fr_FR": 4, "it_IT": 3}
LOCALES |= {"nl_NL": 3, "pl_PL": 2, "tr_TR": 2, "ru_RU": 2}
_NICKNAMES = """
Michael:Mike James:Jim John:Jack Robert:Bob David:Dave William:Bill Richard:Dick Joseph:Joe
Thomas:Tom Christopher:Chris Charles:Chuck Daniel:Danny Matthew:Matt Anthony:Tony Steven:Steve
Andrew:Drew Joshua:Josh Kenneth:Ken Timothy:Tim Ronald:Ron Edward:Ted Jacob:Jake Jeffrey:Jeff
Nicholas:Nick Benjamin:Ben Samuel:Sam Gregory:Greg Alexander:Alex Henry:Hank Jennifer:Jenny
Elizabeth:Beth Patricia:Trish Barbara:Barb Susan:Sue Jessica:Jess Sarah:Sally Margaret:Peggy
Kimberly:Kim Rebecca:Becky Deborah:Debbie Stephanie:Steph Katherine:Kate Cynthia:Cindy Amanda:Mandy
Melissa:Missy Victoria:Vicky Christina:Tina Mary:Molly Francisco:Paco Guadalupe:Lupe José:Pepe
Ignacio:Nacho Giuseppe:Beppe
"""
NICKNAMES = dict(pair.split(":") for pair in _NICKNAMES.split())
_ROMANISED = """
а:a б:b в:v г:g д:d е:e ё:yo ж:zh з:z и:i й:y к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:kh ц:ts
ч:ch ш:sh щ:shch ъ: ы:y ь: э:e ю:yu я:ya ä:ae ö:oe ü:ue ß:ss é:e è:e á:a í:i ó:o ú:u ñ:n ç:c ł:l
ş:sh ğ:g ı:i ń:n ś:s ż:z ź:z ć:c ą:a ę:e
"""
ROMANISED = dict(pair.split(":") for pair in _ROMANISED.split())
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "йцукенгшщзх", "фывапролджэ", "ячсмитьбю")


@dataclass(frozen=True)
class Record:
    given: str
    family: str
    born: date | int | None
    middle: str = ""
    suffix: str = ""
    order: str = "{given} {middle} {family} {suffix}"
    aka: str = ""
    aliases: str = ""

    @property
    def name(self):
        return " ".join(f"{self.order.format(**vars(self))} {self.aka}".split())


class Crowd:
    def __init__(self, seed):
        self.chance = Random(seed)
        self._pools = []
        for locale, share in LOCALES.items():
            invent = Faker(locale)
            invent.seed_instance(seed)
            # Faker's weighted draws are slow, so each locale is drawn from once.
            many = range(max(1500, share * 100))
            self._pools += share * [
                ([invent.first_name() for _ in many], [invent.last_name() for _ in many])
            ]

    def person(self):
        pick = self.chance.choice
        givens, families = pick(self._pools)
        born = date(1940, 1, 1) + timedelta(days=self.chance.randrange(65 * 365))
        middle = pick(givens) if self.chance.random() < 0.3 else ""
        return Record(pick(givens), pick(families), born, middle)

    def listed(self):
        """As a regulator has them: 2% with only a year of birth, and 1% with no date at all."""
        person, luck = self.person(), self.chance.random()
        if luck < 0.03:
            return replace(person, born=None if luck < 0.01 else person.born.year)
        return person

    def twice(self, kinds):
        """One person as listed and as enrolled, with each of these differences."""
        while True:
            records = 2 * [self.person()]
            for kind in kinds:
                changed = kind(self, *records)
                if not changed or list(changed) == records:
                    break
                records = list(changed)
            else:
                return records


def either(change):
    """A difference that the list or the casino may have made."""

    @wraps(change)
    def difference(crowd, listed, player):
        on_list = crowd.chance.random() < 0.5
        changed = change(crowd, listed if on_list else player)
        return changed and ((changed, player) if on_list else (listed, changed))

    return difference


@either
def middle_name(crowd, record):
    middle = record.middle or crowd.person().given
    return replace(record, middle=crowd.chance.choice(["", f"{middle[0]}.", middle]))


@either
def first_initial(crowd, record):
    return replace(record, given=f"{record.given[0]}.")


@either
def joined_or_split(crowd, record):
    part = crowd.chance.choice(["given", "family"])
    written = getattr(record, part)
    if " " in written or "-" in written:
        return replace(record, **{part: written.replace(" ", "").replace("-", "")})
    if written.startswith(("Mc", "Mac", "O'", "Fitz", "De", "Van")) and len(written) > 5:
        at = next(len(p) for p in ("Mc", "Mac", "O'", "Fitz", "De", "Van") if written.startswith(p))
        return replace(record, **{part: f"{written[:at]} {written[at:]}"})
    return None


@either
def suffix(crowd, record):
    return replace(record, suffix=crowd.chance.choice(["Jr.", "Sr", "III", "II"]))


@either
def word_order(crowd, record):
    comma = crowd.chance.choice([",", ""])
    return replace(record, order="{family}" + comma + " {given} {middle} {suffix}")


@either
def double_surname(crowd, record):
    both = crowd.chance.sample([record.family, crowd.person().family], 2)
    return replace(record, family=crowd.chance.choice("- ").join(both))


def alias(crowd, listed, player):
    other = replace(crowd.person(), born=listed.born)
    if crowd.chance.random() < 0.5:
        return replace(other, aliases=f"{crowd.person().name}; {listed.name}"), player
    return replace(other, aka=f"{crowd.chance.choice(['aka', 'a/k/a'])} {listed.name}"), player


@either
def nickname(crowd, record):
    return record.given in NICKNAMES and replace(record, given=NICKNAMES[record.given])


@either
def transliteration(crowd, record):
    def romanised(text):
        return "".join(ROMANISED.get(letter, letter) for letter in text.lower())

    if record.name.isascii():
        return None
    parts = ("given", "middle", "family")
    return replace(record, **{part: romanised(getattr(record, part)).title() for part in parts})


@either
def mistyped_letter(crowd, record):
    chance = crowd.chance
    part = chance.choice(["given", "family"])
    text = getattr(record, part).lower()
    at = chance.randrange(len(text))
    row = next((row for row in KEYBOARD if text[at] in row), None)
    if len(text) < 3 or row is None:
        return None
    place = row.index(text[at])
    beside = chance.choice(row[max(place - 1, 0) : place] + row[place + 1 : place + 2])
    slips = (beside + text[at + 1 :], text[at + 1 :], beside + text[at:])
    swapped = text[at + 1 : at + 2] + text[at] + text[at + 2 :]
    typed = text[:at] + chance.choice([*slips, swapped])
    return typed != text and replace(record, **{part: typed.title()})


@either
def day_and_month(crowd, record):
    born = record.born
    return born.day <= 12 and replace(record, born=date(born.year, born.day, born.month))


def year_alone(crowd, listed, player):
    return replace(listed, born=listed.born.year), player


@either
def unknown_date(crowd, record):
    return replace(record, born=crowd.chance.choice([None, date(1900, 1, 1)]))


@either
def unknown_given_name(crowd, record):
    return replace(record, given=crowd.chance.choice(["FNU", "Unknown"]), middle="")


DIFFERENCES = (
    nickname,
    transliteration,
    joined_or_split,
    middle_name,
    double_surname,
    first_initial,
    unknown_given_name,
    mistyped_letter,
    suffix,
    word_order,
    alias,
    day_and_month,
    year_alone,
    unknown_date,
)
"""In the order in which they are made."""
_RIVALS = (
    {day_and_month, year_alone, unknown_date},
    {nickname, first_initial, unknown_given_name},
)


def some_differences(chance):
    """One or two, as often as each other, and every kind as often as any."""
    while True:
        kinds = chance.sample(DIFFERENCES, chance.choice([1, 2]))
        if all(len(rivals.intersection(kinds)) < 2 for rivals in _RIVALS):
            return sorted(kinds, key=DIFFERENCES.index)
