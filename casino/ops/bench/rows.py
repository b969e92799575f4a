"""The rows that the product writes for a round, as plain data, for bare SQL to write.

Reconciliation replays them like any others, which is what shows that they are the same rows.
"""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import Any

from django.db import connection

from accounting.ledger import ESCROW, TRAY, Place, stack
from accounting.models import Account
from accounting.stake_columns import HAND_COLUMNS, to_hand
from casino.audit.actors import RESOLVER
from casino.audit.events import play
from casino.audit.hashing import Entry, digest_of, timestamp
from casino.audit.replay import nets_of, show
from casino.audit.rng import draw_client_seed
from casino.ops.bench.pit import ANTE, BETS, DECISIONS, SEATS, WAGER
from casino.rule_sets.catalogue import rules_by_hash
from casino.tables.state import TableState
from games.bets import PLAY
from games.resolution import Outcomes, Result
from games.shuffle import SEED_BYTES, SHUFFLE_VERSION, commitment_to, shuffle

Row = dict[str, Any]

_STAKES = {seat: {**WAGER, PLAY: ANTE} for seat in SEATS}
_HAND = dict(zip(HAND_COLUMNS, (*to_hand(WAGER), ANTE), strict=True))


@dataclass
class RoundRows:
    round: Row
    outcomes: dict[int, Outcomes]
    events: list[Row]
    """Opened, wagers, dealt, decisions, settled."""
    hands: list[Row] = field(default_factory=list)
    wagers: list[Row] = field(default_factory=list)
    settlements: list[Row] = field(default_factory=list)
    stakes: list[Row] = field(default_factory=list)
    plays: list[Row] = field(default_factory=list)
    payments: list[Row] = field(default_factory=list)


class RowMaker:
    """Makes the next rounds of one full table, in which every seat bets alike and plays 1x."""

    def __init__(self, code: str, now: datetime, *, most_rounds: int) -> None:
        state = TableState(code, now)
        self.table, self.shift = state.table, state.shift
        self._rules = rules_by_hash(self.table.rule_set_id)
        self._sittings = {each.seat_number: each.pk for each in state.sittings}
        accounts = Account.objects.filter(tray_id=self.table.tray_id)
        self._accounts = {Place(each.kind, each.seat): each.pk for each in accounts}
        self._numbers = count(self.table.round.number + 1 if self.table.round else 1)
        self._round_ids = _reserve_ids("tables_round", most_rounds)
        self._hand_ids = _reserve_ids("tables_hand", most_rounds * len(SEATS))
        self._wager_ids = _reserve_ids("tables_wager", most_rounds * len(SEATS) * 4)

    def next_round(self, now: datetime) -> RoundRows:
        table, number, seed = self.table, next(self._numbers), secrets.token_bytes(SEED_BYTES)
        client_seed = draw_client_seed()
        deal = self._rules.deal(shuffle(seed, table.code, number, client_seed), SEATS)
        outcomes = self._rules.resolve(deal, _STAKES, table.limits["smallest_chip"])
        pinned = {
            "commitment": commitment_to(seed),
            "shuffle_version": SHUFFLE_VERSION,
            "limits": table.limits,
        }
        revealed = {"seed": seed.hex(), "cards": show(deal)}
        story: dict[str, Row] = {
            play.RoundOpened.kind: {**pinned, "rule_set_hash": table.rule_set_id},
            play.WagersPlaced.kind: {"wagers": BETS},
            play.RoundDealt.kind: {"client_seed": client_seed, "seats": list(SEATS)},
            play.DecisionsMade.kind: {"decisions": DECISIONS, "by_timer": False},
            play.RoundSettled.kind: {**revealed, "nets": nets_of(outcomes), "entries": []},
        }
        rows = RoundRows(
            round={
                "id": next(self._round_ids),
                "table_id": table.code,
                "number": number,
                "status": "settled",
                "shift_id": self.shift.pk,
                "gaming_day": self.shift.gaming_day,
                "rule_set_id": table.rule_set_id,
                "dealer": table.dealer_id,
                "client_seed": client_seed,
                **pinned,
                **revealed,
                **dict.fromkeys(("opened_at", "dealt_at", "ready_at", "ended_at"), now),
            },
            outcomes=outcomes,
            events=[self._event(kind, data, number, now) for kind, data in story.items()],
        )
        for seat, hand in outcomes.items():
            self._add_hand(rows, seat, hand)
        return rows

    def _add_hand(self, rows: RoundRows, seat: int, outcomes: Outcomes) -> None:
        def transfer(
            kind: str, amount: int, source: Place, to: Place, bet: str | None = None
        ) -> list[Row]:
            row = {
                "tray_id": self.table.tray_id,
                "shift_id": self.shift.pk,
                "gaming_day": self.shift.gaming_day,
                "at": rows.round["opened_at"],
                "kind": kind,
                "amount": amount,
                "source_id": self._accounts[source],
                "destination_id": self._accounts[to],
                "round_number": rows.round["number"],
                "seat": seat,
                "bet_type": bet,
            }
            return [row] if amount else []

        hand_id, own = next(self._hand_ids), stack(seat)
        rows.hands.append(
            {
                "id": hand_id,
                "round_id": rows.round["id"],
                "seat": seat,
                "sitting_id": self._sittings[seat],
                "by_timer": False,
                **_HAND,
            }
        )
        rows.stakes += transfer("stake", sum(WAGER.values()), own, ESCROW)
        rows.plays += transfer("stake", ANTE, own, ESCROW)
        for bet, (stake, result, net, reason) in outcomes.items():
            wager_id = next(self._wager_ids)
            rows.wagers.append(
                {"id": wager_id, "hand_id": hand_id, "bet_type": bet, "stake": stake}
            )
            rows.settlements.append(
                {"wager_id": wager_id, "result": result, "net": net, "reason": reason}
            )
            source, to = (ESCROW, TRAY) if result is Result.LOSE else (TRAY, own)
            rows.payments += transfer("settlement", abs(net), source, to, bet)
        kept = sum(each.stake for each in outcomes.values() if each.result is not Result.LOSE)
        rows.payments += transfer("stake_returned", kept, ESCROW, own)

    def _event(self, kind: str, data: Row, round_number: int, now: datetime) -> Row:
        chain = self.table.chain
        actor = RESOLVER.username if kind == play.RoundSettled.kind else self.table.dealer_id
        entry: Entry = {
            "chain": chain.name,
            "number": chain.length + 1,
            "previous": chain.head,
            "kind": kind,
            "at": timestamp(now),
            "gaming_day": self.shift.gaming_day.isoformat(),
            "actor": actor or "",
            "terminal": None,
            "round": round_number,
            "data": data,
        }
        chain.length, chain.head = entry["number"], digest_of(entry)
        row = {**entry, "digest": chain.head}
        row["chain_id"], row["round_number"] = row.pop("chain"), row.pop("round")
        return row


def _reserve_ids(table: str, many: int) -> Iterator[int]:
    """Take a block of ids from a table's sequence. Nothing else may be inserting meanwhile."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT setval(name, nextval(name) + %s) FROM pg_get_serial_sequence(%s, 'id') name",
            [many, table],
        )
        (last,) = cursor.fetchone()
    return iter(range(last - many, last))
