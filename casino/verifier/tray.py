"""Holding a table's counts and credit slips to what its tray held at the time."""

from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.faults import fault_at, require


class Tray:
    """Gathers counts and credits to judge later, as an amendment can change the tray's past."""

    def __init__(self) -> None:
        self._counts: list[tuple[Entry, int]] = []
        """Each count, with how much more the books held than was counted."""
        self._credits: list[tuple[Entry, int]] = []
        """Each credit, with what it left in the tray."""

    def counted(self, entry: Entry, *, short_by: int) -> None:
        self._counts.append((entry, short_by))

    def credited(self, entry: Entry, *, leaving: int) -> None:
        self._credits.append((entry, leaving))

    def gained_earlier(self, amount: int) -> None:
        """Take an amendment to an earlier day out of the figures noted so far.

        The opening balance includes it, but the events before it were made without it.
        """
        self._counts = [(entry, short_by - amount) for entry, short_by in self._counts]
        self._credits = [(entry, left - amount) for entry, left in self._credits]

    def judge(self) -> None:
        for entry, short_by in self._counts:
            if short_by:
                tray = f"the tray, as {layout.BALANCES} opens it and the events move it"
                raise fault_at(entry, f"The count in event {entry['number']} does not fit {tray}.")
        for entry, left in self._credits:
            require(left >= 0, entry, "sends the cage more chips than the tray holds")
