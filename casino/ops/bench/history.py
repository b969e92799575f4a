"""Past gaming days of real, replayable rounds, loaded far faster than they could be played."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta

from django.db import connection, transaction
from django.db.models import F

from accounting import totals
from accounting.models import Account
from accounting.prepared import insert_statement
from casino.core import house
from casino.core.progress import Progress
from casino.ops.bench import pit
from casino.ops.bench.rows import RoundRows, RowMaker

_BATCH_ROUNDS = 500
_PLAYING_HOURS = timedelta(hours=20)


def load_day(
    gaming_day: date,
    tables: Sequence[str],
    rounds_each: int,
    progress: Progress = lambda *_: None,
) -> None:
    """Open each table, play six-seat rounds, close it and count its drop. Load days in order.

    The triggers are off for the rounds, so this needs a throw-away database and its superuser.
    """
    opening = house.calendar().start_of(gaming_day)
    pace = _PLAYING_HOURS / max(rounds_each, 1)
    for place, code in enumerate(tables):
        pit.open_full_table(code, opening)
        maker = RowMaker(code, opening, most_rounds=rounds_each)
        for first in range(0, rounds_each, _BATCH_ROUNDS):
            numbers = range(first, min(first + _BATCH_ROUNDS, rounds_each))
            write_rounds(maker, [maker.next_round(opening + number * pace) for number in numbers])
            progress(place * rounds_each + numbers.stop, len(tables) * rounds_each)
        pit.close_and_count(code, opening + _PLAYING_HOURS)
    vacuum()


def vacuum() -> None:
    """Vacuum now, since autovacuum cannot keep up with days that are loaded in seconds."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


@transaction.atomic
def write_rounds(maker: RowMaker, rounds: list[RoundRows]) -> None:
    table, chain = maker.table, maker.table.chain
    transfers = [row for each in rounds for row in (*each.stakes, *each.plays, *each.payments)]
    changes: Counter[int] = Counter()
    for transfer in transfers:
        changes[transfer["source_id"]] -= transfer["amount"]
        changes[transfer["destination_id"]] += transfer["amount"]
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        for name, rows in {
            "tables_round": [each.round for each in rounds],
            "tables_hand": [row for each in rounds for row in each.hands],
            "tables_wager": [row for each in rounds for row in each.wagers],
            "tables_settlement": [row for each in rounds for row in each.settlements],
            "audit_event": [row for each in rounds for row in each.events],
            "accounting_transfer": transfers,
        }.items():
            cursor.execute(*insert_statement(name, rows))
    for account, change in changes.items():
        Account.objects.filter(pk=account).update(balance=F("balance") + change)
    chain.save(update_fields=["length", "head"])
    table.round_id = rounds[-1].round["id"]
    table.save(update_fields=["round"])
    totals.add_rounds(
        maker.shift,
        [each.outcomes.values() for each in rounds],
        dealer=table.dealer_id or "",
        rule_set_hash=str(table.rule_set_id),
    )
