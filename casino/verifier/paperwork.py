"""Counts and the master game report, as one table's events tell them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from casino.audit.events.paperwork import (
    DropCounted,
    LoggedChips,
    TrayCounted,
)
from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.faults import Fault, require
from casino.verifier.layout import Row

_DROP_COUNTS = ("first", "second", "recount")


@dataclass
class Shift:
    table: str
    number: int
    opened_at: str
    opener: int
    closed_at: str | None = None
    closer: int | None = None
    drop: int | None = None
    buy_ins: int = 0
    game_win: int = 0
    adjustments: int = 0
    rated: bool = False
    on_paper: Counter[str] = field(default_factory=Counter)
    """Markers and hand pays, by the name of their figure."""
    slips: list[Row] = field(default_factory=list)
    counts: list[Row] = field(default_factory=list)
    restated: Counter[str] = field(default_factory=Counter)

    def count_tray(self, kind: str, entry: Entry, count: TrayCounted) -> None:
        require_chips_add_up(entry, count.chips, count.amount)
        self._count(kind, entry, count.dealer, count.supervisor, count.amount, count.chips)

    def count_drop(self, entry: Entry, count: DropCounted) -> None:
        if self.drop is not None:
            raise Fault(
                layout.EVENTS, f"The agreed drop of shift {self.number} is counted again.", entry
            )
        self._judge_count(entry, count)
        self._count(count.count, entry, entry["actor"], count.approved_by, None, None)
        self.drop, amounts = count.drop, count.amounts or []
        if self.drop is not None:
            for row, amount in zip(self.counts[2:], amounts, strict=True):
                row["amount"] = amount
            if self.drop != amounts[-1]:
                raise Fault(layout.EVENTS, "The drop is not its last count.", entry)

    def _judge_count(self, entry: Entry, count: DropCounted) -> None:
        """Two people count blind. If they differ, a third count before a witness settles it."""
        require(self.closed_at, entry, "counts a box that is still on the table")
        earlier, amounts = self.counts[2:], count.amounts or []
        require(count.count == _DROP_COUNTS[len(earlier)], entry, "is out of turn")
        is_recount, is_agreed = count.count == "recount", count.drop is not None
        witnessed = [bool(count.approved_by), bool(count.reason)]
        require(witnessed == [is_recount] * 2, entry, "is witnessed only if it is a recount")
        if count.count == "second":
            require(
                entry["actor"] != earlier[0]["counted_by"], entry, "takes two people, and has one"
            )
        fits = len(amounts) == (len(earlier) + 1) * is_agreed and all(each >= 0 for each in amounts)
        require(fits and (is_agreed or not is_recount), entry, "has other amounts than counts")
        if is_agreed:
            fits = bool(earlier) and (amounts[0] != amounts[1]) == is_recount
            require(fits, entry, "agrees the box, but not by two equal counts or a recount")

    def report(self) -> Row:
        added = self.restated
        fills, credits_ = (
            added[f"{kind}s"]
            + sum(
                slip["amount"] for slip in self.slips if slip["kind"] == kind and not slip["void"]
            )
            for kind in ("fill", "credit")
        )
        opener, win = self.opener + added["opener"], None
        closer = None if self.closer is None else self.closer + added["closer"]
        drop = None if self.drop is None else self.drop + added["drop"]
        papers = {name: self.on_paper[name] + added[name] for name in layout.PAPER_FIGURES}
        lent, *others = papers.values()
        if closer is not None and drop is not None:
            win = closer + credits_ + drop + lent - sum(others) - opener - fills
        unrecorded = added["unrecorded_win"]
        return {
            "table": self.table,
            "shift": self.number,
            "opened_at": self.opened_at,
            "closed_at": self.closed_at,
            "opener": opener,
            "fills": fills,
            "credits": credits_,
            "buy_ins": self.buy_ins,
            "drop": drop,
            "closer": closer,
            "win": win,
            "hold": win / drop if win is not None and drop else None,
            "game_win": self.game_win,
            "over_short": None if win is None or self.rated else win - self.game_win - unrecorded,
            "adjustments": self.adjustments,
            **({"unrecorded_win": unrecorded} if unrecorded else {}),
            **(papers if any(papers.values()) else {}),
            **({"rated": True} if self.rated else {}),
        }

    def _count(
        self, kind: str, entry: Entry, by: str, witness: str | None, amount: int | None, chips: Any
    ) -> None:
        self.counts.append(
            {
                "table": self.table,
                "shift": self.number,
                "kind": kind,
                "amount": amount,
                "chips": chips,
                "counted_by": by,
                "approved_by": witness,
                "at": entry["at"],
            }
        )


def require_chips_add_up(entry: Entry, chips: Sequence[LoggedChips], amount: int) -> None:
    are_chips = all(line["denomination"] > 0 and line["count"] >= 0 for line in chips)
    require(are_chips, entry, "lists chips that cannot be")
    if sum(line["denomination"] * line["count"] for line in chips) != amount:
        raise Fault(layout.EVENTS, f"The chips of event {entry['number']} do not add up.", entry)


def require_gapless(paper: str, issued: Iterable[int], of_day: Iterable[int]) -> None:
    """From the day's first on, each number of a series must be in exactly one table's log."""
    if (first := min(of_day, default=None)) is None:
        return
    for due, number in enumerate(sorted(each for each in issued if each >= first), first):
        if number != due:
            fault = "missing" if number > due else "issued twice"
            raise Fault(layout.EVENTS, f"{paper} {min(number, due)} is {fault}.")
