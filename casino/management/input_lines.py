"""Reading a file or standard input one line at a time, in constant memory."""

import io
import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from games.refusals import Invalid

STANDARD_INPUT = "-"
MAX_LINE_CHARACTERS = 4096

_Item = TypeVar("_Item")


def add_file_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default=STANDARD_INPUT, metavar="FILE", help="default: standard input"
    )


def read_lines(source: str, parse: Callable[[str], _Item]) -> Iterator[_Item]:
    """Parse each line that is not blank. A refusal names its line and ends the reading."""
    from_pipe = source == STANDARD_INPUT
    raw = io.FileIO(sys.stdin.fileno() if from_pipe else source, closefd=not from_pipe)
    with io.BufferedReader(raw) as stream:
        # PowerShell and Notepad write UTF-16 and byte-order marks.
        encoding = json.detect_encoding(stream.peek(4)[:4])
        text = io.TextIOWrapper(stream, encoding, errors="replace")
        lines = iter(partial(text.readline, MAX_LINE_CHARACTERS + 1), "")
        for number, line in enumerate(lines, start=1):
            try:
                if len(line.removesuffix("\n")) > MAX_LINE_CHARACTERS:
                    raise Invalid(
                        "line_too_long", f"A line is at most {MAX_LINE_CHARACTERS:,} characters."
                    )
                if content := line.strip().strip("\ufeff\x1a"):
                    yield parse(content)
            except Invalid as fault:
                raise Invalid(fault.code, f"line {number}: {fault.detail}", fault.field) from None
