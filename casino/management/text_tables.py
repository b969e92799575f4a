"""Plain aligned columns, which read the same in a terminal, a file and an email."""

from collections.abc import Iterable, Sequence


def text_table(rows: Iterable[Sequence[str]]) -> str:
    """The first column is set left and the others right. A blank line follows."""
    listed = list(rows)
    first, *others = (max(map(len, column)) for column in zip(*listed, strict=True))
    lines = (
        "  ".join([label.ljust(first), *map(str.rjust, cells, others)]).rstrip()
        for label, *cells in listed
    )
    return "\n".join(lines) + "\n\n"


def as_label(key: str) -> str:
    return key.replace("_", " ").capitalize()
