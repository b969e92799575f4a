"""Testing the decks that tables really dealt. Real cards have no seed, and are left out."""

from collections.abc import Iterator
from typing import NamedTuple

from accounting.models import Shift
from accounting.periods import Period
from casino.audit.replay import show
from casino.core.pacing import paced
from casino.core.progress import Progress
from casino.core.snapshots import snapshot
from casino.rule_sets.catalogue import rules_by_hash
from casino.tables.models import Round
from games.analysis.randomness import Grade, RandomnessReport, examine_decks
from games.cards import Cards
from games.shuffle import commitment_to, shuffle

MAX_NAMED = 20
_CHUNK = 1000


class DealtDecks(NamedTuple):
    rounds: int
    """How many rounds were dealt in the period. The report may cover only the latest."""
    report: RandomnessReport
    not_from_seed: list[str]
    """The first rounds whose cards or commitment do not follow from the seed."""


def examine_dealt(
    period: Period, *, latest: int | None = None, progress: Progress | None = None
) -> DealtDecks:
    """Deal the period's decks again from their seeds, and test them for randomness.

    Void rounds count, or voiding could hide a bias. Unfinished rounds have not shown their seeds.
    """
    rounds = Round.objects.filter(
        shift__in=Shift.objects.filter(period.covers("tray__code")),
        dealt_at__isnull=False,
        seed__isnull=False,
    )
    not_from_seed: list[str] = []

    def decks(in_all: int) -> Iterator[Cards]:
        columns = rounds.order_by("id").values_list(
            "table_id", "number", "seed", "client_seed", "commitment", "cards", "rule_set_id"
        )
        chosen = columns[max(0, in_all - latest) :] if latest else columns
        for done, row in enumerate(paced(chosen.iterator(_CHUNK)), 1):
            table, number, written, client_seed, commitment, cards, rule_set = row
            seed = bytes.fromhex(written or "")
            deck = shuffle(seed, table, number, client_seed or "")
            deal = rules_by_hash(rule_set).deal
            as_dealt = not cards or cards == show(deal(deck, map(int, cards["hands"])))
            if (
                not (as_dealt and commitment == commitment_to(seed))
                and len(not_from_seed) < MAX_NAMED
            ):
                not_from_seed.append(f"{table} round {number}")
            if progress and (done % _CHUNK == 0 or done == in_all):
                progress(done, in_all)
            yield deck

    with snapshot():
        in_all = rounds.count()
        report = examine_decks(decks(in_all))
    if not_from_seed:
        report["verdict"] = Grade.FAIL
    return DealtDecks(in_all, report, not_from_seed)
