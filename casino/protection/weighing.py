"""Bringing inquiries' evidence up to date, and opening a case when it reaches its level."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime

from django.conf import settings
from django.db.models import Q

from casino.players import identity
from casino.protection import wording
from casino.protection.inquiries import Hands, Inquiry, in_rounds, inquiry_of
from casino.protection.models import Case, Note, Standing, WatchedHand
from casino.protection.stories import Story
from games.protection.allowance import Allowance
from games.protection.evidence import Evidence

METHOD = 1
"""Raise this when a test's suspicions or factors change, and evidence is worked out again."""

Due = Mapping[Inquiry, list[WatchedHand] | None]
"""Each inquiry's new hands, or None where its earlier ones have changed."""


def allowance() -> Allowance:
    return Allowance(settings.CASINO_FALSE_FLAG_ODDS)


def cases_of(people: Collection[int], decks: Q | None = None) -> dict[Inquiry, list[Case]]:
    records = identity.records_of(list(people)).values_list("pk", "merged_into")
    person = {record: into or record for record, into in records}
    chosen = Q(player__in=person) | Q(decks, player=None) if decks else Q(player__in=person)
    cases = defaultdict(list)
    for case in Case.objects.filter(chosen).select_related("closing"):
        cases[inquiry_of(case, person.get(case.player or 0))].append(case)
    return cases


def weigh(due: Due, now: datetime) -> None:
    people = {each.player for each in due if each.player}
    cases = cases_of(people, Q(gaming_day__in={each.gaming_day for each in due} - {None}))
    kept = Standing.objects.in_bulk([each.key for each in due])
    standings = [
        _weigh(inquiry, new, kept.get(inquiry.key), cases.get(inquiry, []), now)
        for inquiry, new in due.items()
    ]
    changing = [field.name for field in Standing._meta.fields if not field.primary_key]
    Standing.objects.bulk_create(
        standings, update_conflicts=True, unique_fields=["inquiry"], update_fields=changing
    )


def _weigh(
    inquiry: Inquiry,
    new: list[WatchedHand] | None,
    standing: Standing | None,
    cases: list[Case],
    now: datetime,
) -> Standing:
    closings = [case.closing for case in cases if case.closing]
    basis = [METHOD, allowance().odds, *sorted({note.pk for note in closings})]
    ordered = sorted(new or (), key=inquiry.place_of)
    rounds: Iterable[Hands]
    # The guarantee needs rounds in the order of play, so one that comes late starts it all again.
    if (
        standing
        and standing.basis == basis
        and ordered
        and inquiry.place_of(ordered[0]) > standing.last_round
    ):
        rounds = in_rounds(ordered)
    else:
        standing = Standing(inquiry=inquiry.key, player=inquiry.player, basis=basis, peak=0)
        standing.level, rounds = inquiry.level(allowance()), inquiry.rounds(closings)

    evidence = Evidence(inquiry.test, standing.evidence)
    for hands, factors in inquiry.weigh(rounds):
        evidence.add(factors)
        standing.peak = max(standing.peak, evidence.strength)
        standing.last_round = inquiry.place_of(hands[0])
    standing.evidence = evidence.saved()
    if standing.peak >= standing.level and len(closings) == len(cases):
        _open_case(inquiry, closings, standing.level, now)
    return standing


def _open_case(inquiry: Inquiry, closings: list[Note], level: float, now: datetime) -> None:
    story = Story(inquiry, closings)
    Case.objects.create(
        kind=inquiry.kind,
        **vars(inquiry),
        # A long catch-up reads rounds that ended after it began.
        opened_at=max([now, *(hand.ended_at for hand in story.run())]),
        first_showed=" ".join(wording.finding(story, level)),
        concerns=story.staff(),
        after=max((note.pk for note in closings), default=0),
    )
