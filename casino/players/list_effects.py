"""Whom a change to a list stops or frees, and telling the pit of it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.events.players import ListReplaced
from casino.audit.log import record_for_casino
from casino.players import exclusions, identity, lookalikes, possible_matches, standing, terms
from casino.players.alerting import alert_about, alert_pit
from casino.players.matching.likeness import Likeness
from casino.players.models import Exclusion, ListImport, Namesake, Player, PossibleMatch
from games.refusals import Conflict

_BATCH_ROWS = 5_000


class Matched(NamedTuple):
    entry: Exclusion
    player: Player
    likeness: Likeness


class Freed(NamedTuple):
    entries: list[Exclusion]
    """The people who leave the list."""
    players: list[int]
    """Those enrolled who were excluded, and are not after it."""


def matched(entries: Sequence[Exclusion]) -> list[Matched]:
    """One for each entry and person, apart from those who were found to be someone else."""
    found = list(lookalikes.among_players([entry.as_person() for entry in entries]))
    ids = {entries[each.place].pk for each in found}
    namesakes = set(Namesake.objects.filter(exclusion__in=ids).values_list("exclusion", "player"))
    people = identity.current_of({each.record for each in found})
    surest = {
        (place, people[record].pk): Matched(entries[place], people[record], likeness)
        for place, record, likeness in sorted(found, key=lambda each: each.likeness.sure)
        if (entries[place].pk, record) not in namesakes
    }
    return [surest[key] for key in sorted(surest)]


def held_by(rows: list[Exclusion], now: datetime) -> set[int]:
    """The excluded players whom these rows mean. Ask before they are dropped."""
    held: set[int] = set()
    for start in range(0, len(rows), _BATCH_ROWS):
        meant = exclusions.players_meant_by(rows[start : start + _BATCH_ROWS])
        held |= exclusions.excluded_among(set().union(*meant.values()), now)
    return held


def freed(
    dropped: list[Exclusion], held: set[int], *, still_listed: Sequence[Exclusion], now: datetime
) -> Freed:
    """A person whose row has only changed, as with a new end date, does not leave the list."""
    staying = {(each.name_key, each.as_person().born) for each in still_listed} if dropped else ()
    leaving = [each for each in dropped if (each.name_key, each.as_person().born) not in staying]
    return Freed(leaving, sorted(held - exclusions.excluded_among(held, now)))


def head_count(those: Freed) -> int:
    return max(len(those.entries), len(those.players))


def require_seen(those: Freed, frees: int | None) -> None:
    """Nobody is freed by a request that has not seen them in a preview."""
    if head_count(those) != (frees or 0):
        raise Conflict(
            "preview_needed",
            "This frees people whom you may not have seen. Preview it, check who they are, and "
            "send the preview's `frees`.",
            "frees",
        )


def ask_the_pit(matches: list[Matched], *, by: Actor, now: datetime) -> None:
    """One alert for the whole list, and one for each player who is seated."""
    doubtful = [
        each for each in matches if not each.likeness.sure and not terms.is_over(each.entry, now)
    ]
    players = {each.player.pk for each in doubtful}
    standings = standing.of(players)
    asked = possible_matches.standing_questions().filter(
        player__in=identity.records_of(list(players))
    )
    decided = {
        (each.exclusion_id, each.player.person_id) for each in asked.select_related("player")
    }
    new = [
        PossibleMatch(exclusion_id=entry.pk, player=player, why=list(likeness.why), raised_at=now)
        for entry, player, likeness in doubtful
        if (entry.pk, player.pk) not in decided and not standings[player.pk].is_excluded(now)
    ]
    if not new:
        return
    PossibleMatch.objects.bulk_create(new, ignore_conflicts=True)
    by_player = defaultdict(list)
    for match in new:
        by_player[match.player_id].append(match)
    seated = identity.records_of(list(by_player)).filter(
        sittings__isnull=False, sittings__left_at=None
    )
    at_tables = {record.person_id for record in seated}
    for player in sorted(at_tables):
        detail = possible_matches.warning(by_player[player])
        alert_about(player, Alert.Kind.POSSIBLE_MATCH, detail, by=by, now=now)
    if others := len(by_player) - len(at_tables):
        detail = f"Enrolled players who may be on the new list: {others:,}. Confirm or clear each."
        alert_pit(Alert.Kind.POSSIBLE_MATCH, detail, by=by, now=now)


def report_replacement(record: ListImport, those: Freed, *, by: Actor, now: datetime) -> None:
    replaced = ListReplaced(
        list_import=record.pk, dropped=record.dropped, file_hash=record.file_hash
    )
    record_for_casino(replaced, by=by, now=now)
    report_freed(f"{by.username} replaced a list with import {record.pk}.", those, by=by, now=now)


def report_freed(cause: str, those: Freed, *, by: Actor, now: datetime) -> None:
    in_question = Exclusion.objects.filter(pk__in=possible_matches.undecided().values("exclusion"))
    gone = [each.pk for each in terms.with_listing(in_question) if not each.listed]
    possible_matches.lapse(PossibleMatch.objects.filter(exclusion__in=gone), by=by, now=now)
    if head_count(those):
        detail = (
            f"{cause} People off the list: {len(those.entries):,}. "
            f"Enrolled players freed: {len(those.players):,}."
        )
        alert_pit(Alert.Kind.LIST_CHANGED, detail, signers=[by.username], by=by, now=now)
