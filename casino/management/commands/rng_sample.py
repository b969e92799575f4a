"""Stream shuffled decks for a test lab, or test a sample for randomness.

Each deck comes from the shuffle that tables use, with a new seed from the operating system.
A report that fails gives exit status 1.
"""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any

from django.core.management.base import CommandError, CommandParser

from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.management.input_lines import read_lines
from casino.management.options import whole_number
from casino.management.progress import progress_bar
from casino.management.randomness_text import randomness_text
from games.analysis.randomness import Grade, examine_decks
from games.cards import DECK, Cards, card_names, parse_card, require_one_deck
from games.documents import read_json
from games.refusals import Invalid
from games.shuffle import SEED_BYTES, shuffle

SAMPLE_TABLE = "SAMPLE"
_PROGRESS_EVERY = 1000
_CARDS_BY_NAME = dict(zip(card_names(DECK), DECK, strict=True))


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--count",
            type=whole_number(1, 10**12),
            default=100_000,
            help="decks to shuffle (default: %(default)s)",
        )
        parser.add_argument(
            "--report",
            nargs="?",
            const="",
            metavar="FILE",
            help="test the decks in FILE (- for standard input), or new ones without it",
        )
        parser.add_argument(
            "--json", action="store_true", help="write JSON; decks then come with their seeds"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["report"] is None:
            self._stream(options["count"], as_json=options["json"])
            return
        report = examine_decks(
            _read_decks(options["report"])
            if options["report"]
            else (deck for _, _, deck in _shuffles(options["count"]))
        )
        if not report["decks"]:
            raise Invalid("empty_sample", "The sample holds no decks.")
        self.stdout.write(
            json.dumps(report, indent=2) if options["json"] else randomness_text(report)
        )
        if report["verdict"] is Grade.FAIL:
            raise CommandError("The sample failed a randomness test.", returncode=FOUND_SOMETHING)

    def _stream(self, count: int, *, as_json: bool) -> None:
        for number, seed, deck in _shuffles(count, quietly=self.stdout.isatty()):
            line = " ".join(card_names(deck))
            if as_json:
                inputs = {"seed": seed.hex(), "table": SAMPLE_TABLE, "round": number}
                line = json.dumps({**inputs, "deck": line})
            self.stdout.write(line)


def _shuffles(count: int, *, quietly: bool = False) -> Iterator[tuple[int, bytes, Cards]]:
    """`quietly` leaves out the progress bar, which would be drawn over decks on a terminal."""
    with nullcontext() if quietly else progress_bar("Shuffling") as progress:
        for number in range(1, count + 1):
            seed = secrets.token_bytes(SEED_BYTES)
            yield number, seed, shuffle(seed, SAMPLE_TABLE, number)
            if progress and (number % _PROGRESS_EVERY == 0 or number == count):
                progress(number, count)


def _read_decks(source: str) -> Iterator[Cards]:
    # A pipe has no length, so the bar only shows that work goes on.
    with progress_bar("Reading decks") as progress:
        yield from read_lines(source, _parse_deck)
        progress(1, 1)


def _parse_deck(line: str) -> Cards:
    if line.startswith("{"):
        try:
            line = str(read_json(line)["deck"])
        except (ValueError, KeyError):
            raise Invalid("invalid_deck", 'This is not a JSON object with a "deck".') from None
    words = re.findall(r"""[^\s,;|"'\[\]]+""", line)
    deck = tuple(_CARDS_BY_NAME.get(word) or parse_card(word) for word in words)
    if len(deck) != len(DECK):
        raise Invalid("invalid_deck", f"A deck has {len(DECK)} cards, not {len(deck)}.")
    if len(set(deck)) != len(DECK):
        require_one_deck({"this deck": deck})
    return deck
