"""Reading cases, noting them, closing and reopening them. None of it touches play or a log."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from casino.core.refusals import NotFound
from casino.players import identity
from casino.players.models import Player
from casino.protection.inquiries import Inquiry, inquiry_of
from casino.protection.models import Case, Note, Standing
from casino.protection.stories import Story
from casino.staff.models import Member
from games.refusals import Conflict


class Listed(NamedTuple):
    case: Case
    person: Player | None
    stands: bool
    """False once an amendment or an unmerge has taken an open case's evidence below its level."""


def visible_to(member: Member) -> QuerySet[Case]:
    """The cases that this person may see: all but those on hands that they dealt or signed for."""
    return Case.objects.exclude(concerns__contains=[member.username]).select_related("closing")


def find_case(number: int, member: Member, *, lock: bool = False) -> Case:
    cases = visible_to(member).filter(pk=number)
    if lock:
        list(Case.objects.filter(pk=number).select_for_update())
    if case := cases.first():
        return case
    raise NotFound("unknown_case", f"There is no case {number}.")


def listed(cases: Sequence[Case]) -> list[Listed]:
    people = identity.current_of(case.player for case in cases if case.player)
    persons = [people.get(case.player or 0) for case in cases]
    keys = [inquiry_of(c, p.pk if p else None).key for c, p in zip(cases, persons, strict=True)]
    fallen = {key for key, each in Standing.objects.in_bulk(keys).items() if each.peak < each.level}
    return [
        Listed(case, person, bool(case.closing) or key not in fallen)
        for case, person, key in zip(cases, persons, keys, strict=True)
    ]


def story_of(case: Case) -> Story:
    inquiry = _inquiry(case)
    earlier = Note.objects.filter(pk__in=inquiry.cases().values("closing"), pk__lte=case.after)
    return Story(inquiry, list(earlier), case.closing)


def notes_on(case: Case) -> QuerySet[Note]:
    return Note.objects.filter(Q(case=case) | Q(pk=case.closing_id)).order_by("pk")


@transaction.atomic
def add_note(number: int, text: str, *, by: Member, now: datetime) -> Case:
    case = find_case(number, by)
    case.notes.create(action=Note.Action.NOTED, text=text, by=by.username, at=now)
    return case


@transaction.atomic
def close(number: int, text: str, outcome: Note.Outcome, *, by: Member, now: datetime) -> Case:
    """Close a case. Its hands no longer count, so only new hands can open another."""
    case = find_case(number, by, lock=True)
    if case.closing:
        detail = f"{case.closing.by} has closed case {number}. Add a note, or reopen it."
        raise Conflict("case_closed", detail)
    inquiry = _inquiry(case)
    covers = inquiry.last_rounds()
    case.closing = case.notes.create(
        action=Note.Action.CLOSED, text=text, by=by.username, at=now, outcome=outcome, covers=covers
    )
    # After a merge, two cases can be about the same hands.
    visible_to(by).filter(pk__in=inquiry.cases(), closing=None).update(closing=case.closing)
    return case


@transaction.atomic
def reopen(number: int, text: str, *, by: Member, now: datetime) -> Case:
    case = find_case(number, by, lock=True)
    if not case.closing:
        raise Conflict("case_open", f"Case {number} is open.")
    inquiry = _inquiry(case)
    if inquiry.cases().filter(after__gte=case.closing.pk).exists():
        detail = "A later case has been opened on the same matter. Add a note to either."
        raise Conflict("later_case", detail)
    case.notes.create(action=Note.Action.REOPENED, text=text, by=by.username, at=now)
    inquiry.cases().filter(closing=case.closing).update(closing=None)
    case.closing = None
    Standing.objects.filter(inquiry=inquiry.key).delete()
    return case


def _inquiry(case: Case) -> Inquiry:
    return inquiry_of(case, identity.current(case.player).pk if case.player else None)
