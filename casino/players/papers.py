"""The details that an identity check recorded, and whether it is all that a currency report needs.

It is all sealed. Without the key, only what it lacks and a masked note of the document show.
"""

import re
from collections.abc import Iterator
from datetime import date, datetime
from enum import StrEnum, auto

from pydantic import BaseModel, ConfigDict

from casino.audit.sealing import SealBroken, seal, unseal
from casino.players import spelling
from casino.players.matching import births
from casino.players.matching.names import names_in
from casino.players.models import IdentityCheck
from games.refusals import Invalid

_REFUSAL = re.compile(r"\b(refus\w*|declin\w*|(would|will) not|wont|wouldnt)\b")
_NOTHING = re.compile(r"(n a|na|no|none|nil|null|unknown|tbd|x+|(no|not|none) \D*)?")
_FOREIGNERS_DOCUMENT = re.compile(r"passport|alien|national id|consular")
_FEWEST_DIGITS = 5


class Part(StrEnum):
    NAME = auto()
    DATE_OF_BIRTH = auto()
    ADDRESS = auto()
    DOCUMENT = auto()
    TAX_NUMBER = auto()


class Completeness(StrEnum):
    COMPLETE = auto()
    INCOMPLETE = auto()
    REFUSED = auto()


class Papers(BaseModel):
    """Its JSON is what is sealed, so a field is never renamed."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str | None = None
    date_of_birth: date | None = None
    address: str | None = None
    occupation: str | None = None
    document: str | None = None
    document_issuer: str | None = None
    document_number: str | None = None
    document_expires_on: date | None = None
    tax_number: str | None = None
    has_no_tax_number: bool | None = None

    @property
    def tell_of_refusal(self) -> bool:
        """Whether a clerk wrote "refused", or the like, in place of an answer."""
        written = (self.address, self.document, self.document_number, self.tax_number)
        return any(_REFUSAL.search(_plain(each)) and not _digits(each) for each in written)

    def lacks(self, gaming_day: date) -> list[Part]:
        names = names_in(self.name or "")
        is_expired = (self.document_expires_on or gaming_day) < gaming_day
        has_number = _digits(self.document_number) or len(_digits(self.document)) >= _FEWEST_DIGITS
        is_exempt = self.has_no_tax_number and _FOREIGNERS_DOCUMENT.search(_plain(self.document))
        given = {
            # Papers put FNU before the name of someone who has only one.
            Part.NAME: names and len(names[0].whole_words) >= 2 - names[0].has_gap,
            Part.DATE_OF_BIRTH: births.known(self.date_of_birth),
            Part.ADDRESS: _says_something(self.address) and len(_plain(self.address).split()) > 2,
            Part.DOCUMENT: _says_something(self.document) and has_number and not is_expired,
            Part.TAX_NUMBER: _digits(self.tax_number) or is_exempt,
        }
        return [part for part in Part if not given[part]]

    def masked_document(self) -> str:
        kind = re.sub(r"\S*\d\S*", "…", self.document or "")
        ending = self.document_number and f"…{_ending(self.document_number)}"
        return " ".join(filter(None, (self.document_issuer, kind, ending)))

    def require_believable(self) -> None:
        """Refuse a made-up tax number, which would pass for a whole record. It is never quoted."""
        digits = _digits(self.tax_number)
        if digits and (
            len(digits) < _FEWEST_DIGITS or len(set(digits)) == 1 or digits in "0123456789"
        ):
            detail = "That cannot be a tax number. If it is not known, leave it out."
            raise Invalid("invalid_tax_number", detail, "tax_number")
        if digits and self.has_no_tax_number:
            detail = "Give a tax number, or say that they have none, and not both."
            raise Invalid("invalid_tax_number", detail, "tax_number")


def seal_into(check: IdentityCheck, papers: Papers) -> None:
    check.sealed = seal(papers.model_dump_json(exclude_none=True).encode(), owner=_owner(check))
    check.document, check.lacks = papers.masked_document(), papers.lacks(check.gaming_day)


def opened(check: IdentityCheck) -> Papers | None:
    """Unseal a check's papers. None if the key that sealed them is lost."""
    if check.sealed is None:
        return Papers(document=check.document)
    try:
        return Papers.model_validate_json(unseal(check.sealed, owner=_owner(check)))
    except SealBroken:
        return None


def document_for_the_floor(check: IdentityCheck) -> str:
    """The document as it was described, with any `document_number` masked."""
    papers = opened(check)
    if papers and papers.document and not papers.document_number:
        return papers.document
    return check.document


def lacks_of(check: IdentityCheck) -> list[Part]:
    if check.lacks is None:
        return [Part.ADDRESS, Part.TAX_NUMBER]
    return [Part(each) for each in check.lacks]


def completeness(check: IdentityCheck) -> Completeness:
    if check.refused or (check.sealed is None and Papers(document=check.document).tell_of_refusal):
        return Completeness.REFUSED
    return Completeness.INCOMPLETE if lacks_of(check) else Completeness.COMPLETE


def unopened() -> Iterator[tuple[str, datetime]]:
    """The name and time of sealed checks that no key opens, for the start-up check.

    Keys follow each other in time, so one check from each day is tried.
    """
    sealed = IdentityCheck.objects.filter(sealed__isnull=False)
    for check in sealed.order_by("checked_at__date", "pk").distinct("checked_at__date"):
        if opened(check) is None:
            yield "the players' identity records", check.checked_at


def _owner(check: IdentityCheck) -> str:
    return f"the identity of player {check.player_id} for {check.gaming_day}"


def _says_something(written: str | None) -> bool:
    return not _NOTHING.fullmatch(_plain(written)) and not (
        _REFUSAL.search(_plain(written)) and not _digits(written)
    )


def _plain(written: str | None) -> str:
    return " ".join(spelling.words(written or ""))


def _digits(written: str | None) -> str:
    return re.sub(r"\D", "", written or "")


def _ending(number: str) -> str:
    """The last four characters of a number, but never more than half of it."""
    bare = "".join(spelling.words(number)).upper()
    return bare[len(bare) - min(4, len(bare) // 2) :]
