"""What is wrong with a set-up file, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from games.refusals import Invalid


class Fault(NamedTuple):
    file: str
    line: int
    """In a spreadsheet, the row. 0 for the file as a whole."""
    detail: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.detail}"


class Faulty(Invalid):
    """Every fault that was found, in the order of the lines."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        many = len(self.faults)
        heading = f"Nothing was changed. {many} {'fault' if many == 1 else 'faults'}:"
        super().__init__("faulty_setup", "\n".join([heading, *map(str, self.faults)]))
