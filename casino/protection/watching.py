"""The watch: reads what has been logged since it last looked, and weighs it.

It runs behind play and takes no table's lock. A batch commits with its cursors, so each event
counts once whichever process dies.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Min

from casino.audit.events.amendments import BuyInAmended, RoundAmended
from casino.audit.replay import ENDINGS
from casino.players import identity
from casino.protection import changes, hands, logs, weighing
from casino.protection.inquiries import Deck, Favours, HoleCards, Inquiry, KeyedHands
from casino.protection.models import Pair, Standing, WatchedHand
from casino.tables.models import Sitting

LATE = timedelta(seconds=30)
_A_READERS_SECONDS = 2


def catch_up(now: datetime, seconds: float = float("inf")) -> None:
    """Weigh the unread events. Stop after `seconds`, or if another process is reading them."""
    deadline = time.monotonic() + seconds
    while watch_batch(now) and time.monotonic() < deadline:
        pass


def stand_in_for_worker(now: datetime) -> None:
    """Catch up briefly in the caller's own process, if there is no worker or it is late."""
    if not settings.REDIS_URL or behind_since(now):
        catch_up(now, _A_READERS_SECONDS)


def behind_since(now: datetime) -> datetime | None:
    oldest = logs.oldest_unread()
    return oldest if oldest and now - oldest > LATE else None


@transaction.atomic
def watch_batch(now: datetime) -> bool:
    """Read and weigh one batch. Return False if there was none, or another process has the turn."""
    if not logs.oldest_unread() or not logs.take_turn() or not (events := logs.next_events()):
        return False
    with connection.cursor() as cursor:
        # A new rule set's odds take seconds to compute. Nothing that play needs is locked
        # meanwhile.
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '5min'")

    def rounds_with(kinds: Collection[str]) -> set[hands.RoundKey]:
        return {(each.chain, each.round_number or 0) for each in events if each.kind in kinds}

    ended, amended = rounds_with(ENDINGS), rounds_with([RoundAmended.kind])
    read = hands.read_rounds(ended | rounds_with(changes.KINDS))
    sittings = Sitting.objects.filter(pk__in={hand.sitting_id for hand in read})
    record = dict(sittings.values_list("pk", "player_id"))
    people = identity.current_of(record.values())
    _note_pairs((hand.dealer, record[hand.sitting_id]) for hand in read)

    new, afresh = defaultdict[Inquiry, list[WatchedHand]](list), set[Inquiry]()
    for hand in read:
        person, key = people[record[hand.sitting_id]].pk, (hand.table, hand.round_number)
        if key in amended:
            afresh.update(_weighing_cards(hand, person))
        elif key in ended and hand.settled:
            for inquiry in _weighing_cards(hand, person):
                new[inquiry].append(hand)
        if hand.changes:
            afresh.add(Favours(person, hand.dealer))
    afresh.update(_start_again(_records_named(events)))
    weighing.weigh({**new, **dict.fromkeys(afresh)}, now)
    logs.move_cursors({event.chain: event.number for event in events})
    return True


def _weighing_cards(hand: WatchedHand, person: int) -> Iterator[Inquiry]:
    yield HoleCards(person)
    if hand.real_cards:
        yield KeyedHands(person, hand.dealer)
        yield Deck(table=hand.table, gaming_day=hand.gaming_day)


def _note_pairs(pairs: Iterable[tuple[str, int]]) -> None:
    listed = dict.fromkeys(pairs)
    known = Pair.objects.filter(player__in={player for _, player in listed})
    seen = set(known.values_list("dealer", "player"))
    Pair.objects.bulk_create(
        Pair(dealer=dealer, player=player)
        for dealer, player in listed
        if (dealer, player) not in seen
    )


def _records_named(events: Iterable[logs.Unread]) -> set[int]:
    """The player ids that gained or lost hands by a merge, an unmerge or an amended buy-in."""
    named = set()
    for event in events:
        if event.kind == BuyInAmended.kind:
            both = {event.data[each]["player"] for each in ("was", "now")}
            named |= both if len(both) > 1 else set()
        elif event.kind in logs.ABOUT_PEOPLE:
            named |= {event.data["player"], event.data.get("into") or event.data["parted_from"]}
    return named


def _start_again(records: set[int]) -> Iterator[Inquiry]:
    """Delete these people's stored evidence, and yield every inquiry into them."""
    if not records:
        return
    people = {each.pk for each in identity.current_of(records).values()}
    Standing.objects.filter(player__in=records | people).delete()
    yield from weighing.cases_of(people)
    for person in people:
        theirs = WatchedHand.objects.filter(sitting__player__in=identity.ids_of(person))
        met = theirs.values_list("dealer", "sitting__player").annotate(first=Min("ended_at"))
        pairs = [(dealer, record) for dealer, record, _ in met.order_by("first")]
        _note_pairs(pairs)
        yield HoleCards(person)
        for dealer, _ in pairs:
            yield from (KeyedHands(person, dealer), Favours(person, dealer))
