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
from casino.audit.hashing import Entry, canonical_json
from casino.audit.replay import BadLog, Replay, replay
from casino.tables.models import Hand, Round, Settlement
from games.game import Rules
from games.released.bets import BetType, Outcomes

BATCH_ROUNDS = 200

_FIELDS = (
    *("id", "table_id", "number", "dealer", "status", "gaming_day", "rule_set_id", "limits"),
    *("shuffle_version", "commitment", "client_seed", "seed", "cards", "void", "table__kind"),
)
_HAND_BETS = (BetType.ANTE, BetType.QUEENS_UP, BetType.PLAY)


class StoredRound(NamedTuple):
    round: Mapping[str, Any]
    hands: Mapping[int, tuple[int | None, ...]]
    settled: Mapping[SeatBet, Paid]

    def check(
        self, entries: Sequence[Entry], rules_by_hash: Callable[[str], Rules]
    ) -> tuple[EndedRound, Discrepancy | None]:
        """The round, ready to be compared with the books, and what is wrong with it so far."""
        row = self.round
        ended = partial(EndedRound, row["number"], row["dealer"], row["rule_set_id"])
        fault = partial(Discrepancy, table=row["table_id"], round_number=row["number"])
        try:
            replayed = replay(entries, rules_by_hash)
        except BadLog as error:
            return ended(None, self.settled), fault(
                Check.EVENT_LOG, detail=str(error), subject=_digest(entries)
            )
        paid: dict[SeatBet, Paid] = {
            (seat, bet): outcome[:3]
            for seat, hand in replayed.outcomes.items()
            for bet, outcome in hand.items()
        }
        game = rules_by_hash(replayed.rule_set_hash).game.key if paid else None
        differing = " ".join(self._differences(entries, replayed))
        in_words = differing.replace(" ", ", ").replace("_", " ")
        detail = f"The round's record differs from the log in its {in_words}."
        return (
            ended(paid, self.settled, game),
            fault(Check.ROUND_RECORD, detail=detail, subject=differing) if differing else None,
        )

    def _differences(self, entries: Sequence[Entry], replayed: Replay) -> list[str]:
        row, events = self.round, {entry["kind"]: entry for entry in entries}
        opened = events["round_opened"]
        dealt = events["round_dealt"]["data"] if "round_dealt" in events else {}
        pairs: dict[str, tuple[object, object]] = {
            "gaming_day": (row["gaming_day"].isoformat(), opened["gaming_day"]),
            "rule_set": (row["rule_set_id"], replayed.rule_set_hash),
            "limits": (row["limits"], opened["data"].get("limits")),
            "shuffle_version": (row["shuffle_version"], opened["data"].get("shuffle_version")),
            "commitment": (row["commitment"], replayed.commitment),
            "client_seed": (row["client_seed"], dealt.get("client_seed")),
            "kind_of_deck": (row["table__kind"] == "rng", replayed.commitment is not None),
            "seed": (row["seed"], replayed.seed),
            "cards": (row["cards"], replayed.cards),
        }
        if "round_voided" in events:
            logged = events["round_voided"]["data"]
            void = {name: logged[name] for name in logged if name not in ("seed", "entries")}
            pairs["status"] = (row["status"], Round.Status.VOID)
            pairs["void"] = (row["void"], void)
        else:
            staked = {seat: _stakes(hand) for seat, hand in replayed.outcomes.items()}
            pairs["status"] = (row["status"], Round.Status.SETTLED)
            pairs["hands"] = (self.hands, staked)
        return [name for name, (stored, logged) in pairs.items() if stored != logged]


def in_batches(rounds: QuerySet[Round]) -> Iterator[list[StoredRound]]:
    rows = rounds.order_by("number").values(*_FIELDS).iterator(BATCH_ROUNDS)
    while batch := list(islice(rows, BATCH_ROUNDS)):
        ids = [row["id"] for row in batch]
        hands: dict[int, dict[int, tuple[int | None, ...]]] = defaultdict(dict)
        unordered = Hand.objects.filter(round_id__in=ids).order_by()
        for round_id, seat, *stakes in unordered.values_list("round_id", "seat", *_HAND_BETS):
            hands[round_id][seat] = tuple(stakes)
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
    """Events that are altered a second time are a new finding, which needs its own explanation."""
    return hashlib.sha256(canonical_json(entries)).hexdigest()


def _stakes(hand: Outcomes) -> tuple[int, ...]:
    return tuple(hand[bet].stake if bet in hand else 0 for bet in _HAND_BETS)
