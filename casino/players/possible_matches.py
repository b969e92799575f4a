"""Players who may be an excluded person. The pit is asked once, and confirms or clears each."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from casino.alerts.models import Alert
from casino.alerts.reviewing import review_all, unreviewed
from casino.audit.actors import Actor
from casino.audit.events.players import MatchDecided, MatchReopened
from casino.audit.log import record_for_casino
from casino.core.refusals import Forbidden, NotFound
from casino.players import identity, lookalikes, standing, terms
from casino.players.alerting import alert_about
from casino.players.models import Exclusion, PossibleMatch
from casino.players.standing import Standing
from casino.staff.models import Member
from casino.staff.rights import Right
from games.refusals import Conflict

Verdict = PossibleMatch.Verdict


class Questions(NamedTuple):
    undecided: list[PossibleMatch]
    new: list[PossibleMatch]


def standing_questions() -> QuerySet[PossibleMatch]:
    """Matches that have neither lapsed nor been reopened: one at most a player and exclusion."""
    return PossibleMatch.objects.filter(reopened_at=None).exclude(verdict=Verdict.LAPSED)


def undecided() -> QuerySet[PossibleMatch]:
    return PossibleMatch.objects.filter(verdict=None)


def is_in_question(player_id: int, theirs: Standing, now: datetime) -> bool:
    """Whether the pit has a match to decide, or will have as soon as they sit or cash out."""
    if not theirs.particulars or theirs.is_excluded(now):
        return False
    verdicts = dict(_asked_about(player_id).values_list("exclusion", "verdict"))
    return None in verdicts.values() or bool(_suspected(player_id, theirs, now).keys() - verdicts)


def open_for(player_id: int, now: datetime) -> Questions:
    """Store the player's new possible matches, and return those and all that are undecided.

    There are none for someone who is excluded anyway.
    """
    theirs = standing.of_one(player_id)
    if not theirs.particulars or theirs.is_excluded(now):
        return Questions([], [])
    person = identity.current(player_id).pk
    asked = list(_asked_about(person))
    new = [
        PossibleMatch(exclusion_id=exclusion_id, player_id=person, why=list(why), raised_at=now)
        for exclusion_id, why in _suspected(person, theirs, now).items()
        if all(each.exclusion_id != exclusion_id for each in asked)
    ]
    PossibleMatch.objects.bulk_create(new, ignore_conflicts=True)
    return Questions([*(each for each in asked if each.verdict is None), *new], new)


def ask_about(player_id: int, *, may_lapse: bool = False, by: Actor, now: datetime) -> None:
    """Store the player's new possible matches, and alert the pit to them.

    With `may_lapse`, undecided matches that no longer fit lapse. Give it only when details were
    added, and none rewritten.
    """
    if may_lapse:
        suspected = _suspected(player_id, standing.of_one(player_id), now)
        lapse(_asked_about(player_id).exclude(exclusion__in=suspected), by=by, now=now)
    if new := open_for(player_id, now).new:
        alert_about(player_id, Alert.Kind.POSSIBLE_MATCH, warning(new), by=by, now=now)


def warning(matches: Sequence[PossibleMatch]) -> str:
    first, others = matches[0], len(matches) - 1
    return (
        f"This player may be the person in exclusion {first.exclusion_id}: {', '.join(first.why)}. "
        + bool(others) * f"They also resemble {others} more. "
        + "Confirm or clear the match."
    )


@transaction.atomic
def decide(
    match_id: int, *, confirmed: bool, reason: str, by: Actor, now: datetime
) -> PossibleMatch:
    match = _lock(match_id)
    if match.verdict == Verdict.LAPSED:
        raise Conflict("already_decided", "This match has lapsed, and needs no answer.")
    if match.verdict:
        raise Conflict("already_decided", f"{match.decided_by} has already {match.verdict} this.")
    match.verdict = Verdict.CONFIRMED if confirmed else Verdict.CLEARED
    match.decided_by, match.decided_at, match.reason = by.username, now, reason
    match.save(update_fields=["verdict", "decided_by", "decided_at", "reason"])
    _review_answered([match.player_id], by, now)
    ids = {"match": match.pk, "exclusion": match.exclusion_id, "player": match.player_id}
    record_for_casino(MatchDecided(**ids, confirmed=confirmed), by=by, now=now)
    return match


@transaction.atomic
def reopen(
    match_id: int, *, reason: str, member: Member, by: Actor, now: datetime
) -> PossibleMatch:
    """Take back a verdict, which stays on record. Returns the question, asked anew."""
    match = _lock(match_id)
    if match.reopened_at:
        raise Conflict("already_reopened", f"{match.reopened_by} has already reopened this.")
    if match.verdict not in (Verdict.CONFIRMED, Verdict.CLEARED):
        raise Conflict("not_decided", "Nobody has confirmed or cleared this match.")
    if match.verdict == Verdict.CONFIRMED and not member.may(Right.LIFT_EXCLUSIONS):
        raise Forbidden("manager_needed", "This would free a player, so a manager must do it.")
    match.reopened_by, match.reopened_at, match.reopen_reason = by.username, now, reason
    match.save(update_fields=["reopened_by", "reopened_at", "reopen_reason"])
    anew = PossibleMatch.objects.create(
        exclusion_id=match.exclusion_id, player_id=match.player_id, why=match.why, raised_at=now
    )
    record_for_casino(MatchReopened(match=match.pk), by=by, now=now)
    detail = f"{by.username} reopened a match that was {match.verdict}. {warning([anew])}"
    person = identity.current(match.player_id).pk
    alert_about(person, Alert.Kind.POSSIBLE_MATCH, detail, by=by, now=now)
    return anew


def lapse(matches: QuerySet[PossibleMatch], *, by: Actor, now: datetime) -> None:
    """Mark the undecided ones among these matches as needing no answer any more."""
    moot = matches.filter(verdict=None)
    if players := set(moot.values_list("player", flat=True)):
        moot.update(verdict=Verdict.LAPSED, decided_by=by.username, decided_at=now)
        _review_answered(players, by, now)


def _asked_about(player_id: int) -> QuerySet[PossibleMatch]:
    person = identity.current(player_id).pk
    return standing_questions().filter(player__in=identity.records_of([person])).order_by("pk")


def _suspected(player_id: int, theirs: Standing, now: datetime) -> dict[int, tuple[str, ...]]:
    """The exclusions that may mean this player, by id, each with the reasons.

    They include those of similar players, since someone excluded may enrol afresh.
    """
    person = identity.current(player_id).pk
    alike = {
        other: likeness.why
        for particulars in theirs.particulars
        for other, likeness in lookalikes.enrolled_like(particulars).items()
        if other != person
    }
    if not alike and not theirs.resembles:
        return {}
    records = list(identity.records_of(list(alike)).values_list("pk", flat=True))
    confirmed = standing_questions().filter(verdict=Verdict.CONFIRMED, player__in=records)
    held = [
        *Exclusion.objects.filter(player__in=records).values_list("pk", "player"),
        *confirmed.values_list("exclusion", "player"),
    ]
    people = identity.current_of(record for _, record in held)
    whys = {each: alike[people[record].pk] for each, record in held} | theirs.resembles
    rows = terms.with_listing(Exclusion.objects.filter(pk__in=whys)).order_by("pk")
    sure = {each.pk for each in theirs.exclusions}
    return {
        row.pk: whys[row.pk] for row in rows if row.pk not in sure and not terms.is_over(row, now)
    }


def _review_answered(player_ids: Collection[int], by: Actor, now: datetime) -> None:
    """Review the possible-match alerts whose player, or import, has nothing left to decide."""
    waiting = unreviewed().filter(kind=Alert.Kind.POSSIBLE_MATCH)
    asked_of = identity.current_of(undecided().values_list("player", flat=True)).values()
    answered = {each.pk for each in identity.current_of(player_ids).values()}
    answered -= {each.pk for each in asked_of}
    theirs = Q(player_id__in=identity.records_of(list(answered)).values("pk"))
    note = "No possible match is left to decide."
    review_all(waiting.filter(theirs) if asked_of else waiting, note=note, by=by, now=now)


def _lock(match_id: int) -> PossibleMatch:
    try:
        return PossibleMatch.objects.select_for_update(no_key=True).get(pk=match_id)
    except PossibleMatch.DoesNotExist:
        raise NotFound("unknown_match", f"There is no possible match {match_id}.") from None
