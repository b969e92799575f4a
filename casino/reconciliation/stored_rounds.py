"""Ended rounds as they are stored, against their replay from the log.

Rows are read as plain values: it is quicker, and a corrupt one cannot stop the check.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounting.reconciliation.bets import EndedRound, Paid, SeatBet
from accounting.reconciliation.discrepancies import Check, Discrepancy
from accounting.stake_columns import HAND_COLUMNS, from_hand
from casino.audit.events.play import RoundSettled, RoundVoided
from casino.audit.hashing import Entry, canonical_json
from casino.audit.replay import BadLog, Replay, replay, steps_of
from casino.tables.models import Hand, Round, Settlement, Table
from games.bets import PLAY
from games.game import Rules

BATCH_ROUNDS = 200

_FIELDS = (
    *("id", "table_id", "number", "dealer", "status", "gaming_day", "rule_set_id", "limits"),
    *("shuffle_version", "commitment", "client_seed", "seed", "cards", "void", "table__kind"),
    "jackpot",
)


class StoredRound(NamedTuple):
    round: Mapping[str, Any]
    hands: Mapping[int, Mapping[str, int | None]]
    settled: Mapping[SeatBet, Paid]

    def check(
        self, entries: Sequence[Entry], rules_by_hash: Callable[[str], Rules]
    ) -> tuple[EndedRound, Discrepancy | None]:
        """The round, ready to be compared with the books, and what is wrong with it so far."""
        row = self.round
        ended = partial(EndedRound, row["number"], row["dealer"], row["rule_set_id"])
        fault = partial(Discrepancy, table=row["table_id"], round_number=row["number"])
        try:
            replayed = replay(steps_of(entries), rules_by_hash)
        except BadLog as error:
            return ended(None, self.settled), fault(
                Check.EVENT_LOG, detail=str(error), subject=_digest(entries)
            )
        paid: dict[SeatBet, Paid] = {
            (seat, bet): outcome[:3]
            for seat, hand in replayed.outcomes.items()
            for bet, outcome in hand.items()
        }
        game = rules_by_hash(replayed.opened.rule_set_hash).game.key if paid else None
        differing = " ".join(self._differences(entries[0], replayed))
        in_words = differing.replace(" ", ", ").replace("_", " ")
        detail = f"The round's record differs from the log in its {in_words}."
        return (
            ended(paid, self.settled, game),
            fault(Check.ROUND_RECORD, detail=detail, subject=differing) if differing else None,
        )

    def _differences(self, opening: Entry, replayed: Replay) -> list[str]:
        row, (opened, dealt, ended, outcomes) = self.round, replayed
        pairs: dict[str, tuple[object, object]] = {
            "gaming_day": (row["gaming_day"].isoformat(), opening["gaming_day"]),
            "rule_set": (row["rule_set_id"], opened.rule_set_hash),
            "jackpot": (row["jackpot"], opened.jackpot),
            "limits": (row["limits"], opened.limits),
            "shuffle_version": (row["shuffle_version"], opened.shuffle_version),
            "commitment": (row["commitment"], opened.commitment),
            "client_seed": (row["client_seed"], dealt.client_seed if dealt else None),
            "kind_of_deck": (row["table__kind"] == Table.Kind.RNG, opened.commitment is not None),
            "seed": (row["seed"], ended.seed),
            "cards": (row["cards"], ended.cards if isinstance(ended, RoundSettled) else None),
        }
        if isinstance(ended, RoundVoided):
            pairs["status"] = (row["status"], Round.Status.VOID)
            pairs["void"] = (row["void"], ended.record)
        else:
            staked = {
                seat: {PLAY: 0} | {bet: outcome.stake for bet, outcome in hand.items()}
                for seat, hand in outcomes.items()
            }
            pairs["status"] = (row["status"], Round.Status.SETTLED)
            pairs["hands"] = (self.hands, staked)
        return [name for name, (stored, logged) in pairs.items() if stored != logged]


def in_batches(rounds: QuerySet[Round]) -> Iterator[list[StoredRound]]:
    rows = rounds.order_by("number").values(*_FIELDS).iterator(BATCH_ROUNDS)
    while batch := list(islice(rows, BATCH_ROUNDS)):
        ids = [row["id"] for row in batch]
        hands: dict[int, dict[int, Mapping[str, int | None]]] = defaultdict(dict)
        unordered = Hand.objects.filter(round_id__in=ids).order_by()
        for round_id, seat, *stakes in unordered.values_list("round_id", "seat", *HAND_COLUMNS):
            hands[round_id][seat] = {**from_hand(*stakes), PLAY: stakes[-1]}
        settled: dict[int, dict[SeatBet, Paid]] = defaultdict(dict)
        for round_id, seat, bet, stake, result, net in Settlement.objects.filter(
            wager__hand__round_id__in=ids
        ).values_list(
            *("wager__hand__round_id", "wager__hand__seat", "wager__bet_type", "wager__stake"),
            *("result", "net"),
        ):
            settled[round_id][seat, bet] = (stake, result, net)
        yield [StoredRound(row, hands[row["id"]], settled[row["id"]]) for row in batch]


def _digest(entries: Sequence[Entry]) -> str:
    """A digest of a round's events, so that altering them again makes a new finding."""
    return hashlib.sha256(canonical_json(entries)).hexdigest()
