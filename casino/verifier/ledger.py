"""Holding one table's transfers to its events, one by one, while keeping its balances."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from casino.audit.events.postings import Posting
from casino.audit.hashing import Entry
from casino.verifier.archive import Rows
from casino.verifier.layout import Row

_NEVER_NEGATIVE = ("stack", "escrow", "drop", "tips")


class Ledger:
    def __init__(self, table: str, opening: Mapping[str, int], transfers: Rows) -> None:
        self.table = table
        self.transfers = 0
        self._rows = transfers
        self._opening = Counter(opening)
        self._debits: Counter[str] = Counter()
        self._credits: Counter[str] = Counter()
        self._last_id = 0

    @property
    def transferred(self) -> int:
        return self._debits.total()

    def balance(self, account: str) -> int:
        return self._opening[account] + self._debits[account] - self._credits[account]

    def post(self, entry: Entry, postings: Sequence[Posting]) -> None:
        """The file's next rows must be these postings. Reversals of a bet come first."""
        others = []
        for posting in postings:
            if posting.reversal and posting.bet_type:
                self._undo_bet(entry, posting)
            else:
                others.append(posting)
        self._post_in_any_order(entry, others)

    def _post_in_any_order(self, entry: Entry, postings: Sequence[Posting]) -> None:
        due = [posting.as_posted() for posting in postings if posting.amount]
        about = {"table": self.table, "round": entry["round"]}
        while due:
            found = self._rows.take(about)
            if found != self._row(entry, due[0], found):
                matches = (each for each in due if found == self._row(entry, each, found))
                match = next(matches, due[0])
                self._rows.compare(found, self._row(entry, match, found))
                due.remove(match)
            else:
                match = due.pop(0)
            self._book(found, match)

    def _undo_bet(self, entry: Entry, whole: Posting) -> None:
        """Undo all that was posted for a bet, of which only the sum may be known."""
        bet = {"table": self.table, "round": entry["round"], "seat": whole.seat}
        left = whole.amount
        while True:
            found = self._rows.peek() or {}
            same_bet = (bet | {"bet_type": whole.bet_type}).items() <= found.items()
            if not (same_bet and found["reverses"] and found["amount"]):
                break
            part = found["amount"] if found["source"] == whole.source else -found["amount"]
            self._post_in_any_order(entry, [whole._replace(amount=part)])
            left -= part
        if left:
            raise self._rows.fault("The reversals do not undo what the bet had paid.", bet)

    def balance_rows(self) -> Iterator[Row]:
        for account in sorted({*self._opening, *self._debits, *self._credits}):
            yield {
                "table": self.table,
                "account": account,
                "opening": self._opening[account],
                "debits": self._debits[account],
                "credits": self._credits[account],
                "closing": self.balance(account),
            }

    def _row(self, entry: Entry, posting: Posting, found: Row) -> Row:
        # The ledger's own numbering is in no event.
        return {
            "id": found.get("id"),
            "table": self.table,
            "shift": posting.shift,
            "round": entry["round"],
            "at": entry["at"],
            "kind": posting.kind,
            "source": posting.source,
            "destination": posting.destination,
            "amount": posting.amount,
            "seat": posting.seat,
            "bet_type": posting.bet_type,
            "slip": posting.slip,
            "reverses": (found.get("reverses") or "an id") if posting.reversal else None,
            **({"amends": posting.amends} if posting.amends else {}),
        }

    def _book(self, found: Row, posting: Posting) -> None:
        if not isinstance(found["id"], int) or found["id"] <= self._last_id:
            raise self._rows.fault("A table's transfer ids must rise.", found)
        self._last_id = found["id"]
        self.transfers += 1
        self._credits[posting.source] += posting.amount
        self._debits[posting.destination] += posting.amount

    def overdrawn(self) -> str | None:
        accounts = (each for each in self._credits if each.startswith(_NEVER_NEGATIVE))
        return next((account for account in accounts if self.balance(account) < 0), None)
