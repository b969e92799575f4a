"""What a table wrote down while the system was away, entered afterwards."""

from collections.abc import Iterator

from typing_extensions import TypedDict

from casino.audit.events.amendments import Amended, Belated
from casino.audit.events.declaring import AtTheTable, Cents
from casino.audit.events.paperwork import LoggedChips
from casino.audit.events.postings import Posting


class PaperLine(TypedDict):
    at: str
    what: str
    """`sat`, `bought` or `left`."""
    seat: int
    player: int
    buy_in: Cents


class PaperRecord(TypedDict):
    lines: list[PaperLine]
    counted_at: str
    chips: list[LoggedChips]
    unrecorded_win: Cents
    """The count, less what the tray should then have held."""


class PaperRecordEntered(Belated, AtTheTable):
    """What a table wrote down while the system was away. No stack is touched by it."""

    kind = "paper_record_entered"
    reference: str
    record: PaperRecord

    def figures(self) -> dict[str, int]:
        return {"unrecorded_win": self.record["unrecorded_win"]}

    def differences(self) -> Iterator[Posting]:
        return _on_paper(cash_in(self.record), self.record["unrecorded_win"])


class PaperRecordAmended(Amended, AtTheTable):
    kind = "paper_record_amended"
    was: PaperRecord
    now: PaperRecord

    def figures(self) -> dict[str, int]:
        return {"unrecorded_win": self.change_in("unrecorded_win")}

    def differences(self) -> Iterator[Posting]:
        return _on_paper(cash_in(self.now) - cash_in(self.was), self.change_in("unrecorded_win"))


def cash_in(record: PaperRecord) -> int:
    return sum(line["buy_in"] for line in record["lines"])


def _on_paper(cash: int, win: int) -> Iterator[Posting]:
    yield Posting("cash_in", cash, "outside", "drop")
    yield Posting("chips_sold", cash, "tray", "outside")
    yield Posting("unrecorded_play", win, "outside", "tray")
