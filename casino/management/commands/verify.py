"""Check an audit bundle, or a run of days. Needs no database, settings or network.

Exits with 1, and names the place, if anything is off or cannot be proved.
"""

import json
import re
from argparse import ArgumentTypeError
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from casino.audit.stamp_reading import Authority
from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.management.options import whole_number
from casino.management.progress import progress_bar
from casino.verifier import verdict_json, verdict_words
from casino.verifier.checkpoints import read_kept
from casino.verifier.runs import verify_run
from casino.verifier.stamps import CLOCK_TOLERANCE, STAMP_TOLERANCE, StampTerms, minutes
from games.refusals import Invalid

_TOLERANCES = ("stamp_tolerance", "clock_tolerance")
_MOST_MINUTES = 100_000_000


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "bundle",
            type=Path,
            nargs="+",
            metavar="FILE.zip",
            help="one bundle, or those of consecutive days in any order, or a folder of them",
        )
        parser.add_argument(
            "--public-key",
            type=_public_key,
            action="append",
            required=True,
            metavar="HEX",
            help="the casino's key, from a source that you trust; repeat it for rotated keys",
        )
        parser.add_argument(
            "--since",
            type=Path,
            metavar="CHECKPOINT",
            help="a checkpoint file that you kept: prove that what it signed was not rewritten",
        )
        parser.add_argument(
            "--authority",
            type=Path,
            action="append",
            metavar="CERTIFICATE",
            help="the timestamp authority's root certificate: require every event to have been "
            "stamped in time; repeat it for several",
        )
        parser.add_argument(
            "--stamp-tolerance",
            type=_span,
            metavar="MINUTES",
            help=f"how long an event may wait for a stamp (default: {minutes(STAMP_TOLERANCE)})",
        )
        parser.add_argument(
            "--clock-tolerance",
            type=_span,
            metavar="MINUTES",
            help=f"how long after its stamp one may be dated (default: {minutes(CLOCK_TOLERANCE)})",
        )
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(
        self, bundle: list[Path], public_key: list[str], since: Path | None, **options: Any
    ) -> None:
        paths = [path for given in bundle for path in _bundles_in(given)]
        kept, terms = read_kept(since) if since else None, _stamp_terms(options)
        with progress_bar("Verifying") as progress:
            run = verify_run(paths, public_key, kept=kept, stamp_terms=terms, progress=progress)
            if run.verifies:
                progress(1, 1)
        is_one = len(paths) == 1
        if options["json"]:
            self.stdout.write(json.dumps(verdict_json.as_json(run, kept), indent=2))
        elif is_one:
            self.stdout.write("\n".join(verdict_words.of_one(run.bundles[0], kept)))
        else:
            self.stdout.write("\n".join(verdict_words.of_run(run, kept)))
        if not run.verifies:
            what = paths[0] if is_one else f"The run of {len(paths):,} bundles"
            raise CommandError(f"{what} does not verify.", returncode=FOUND_SOMETHING)


def _public_key(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{64}", key := text.strip().lower()):
        raise ArgumentTypeError("a public key is 64 hexadecimal digits")
    return key


def _span(text: str) -> timedelta:
    return timedelta(minutes=whole_number(0, _MOST_MINUTES)(text))


def _bundles_in(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    # A copy from a Mac has a hidden `._` file beside each.
    elif found := sorted(path.glob("[!.]*.[zZ][iI][pP]")):
        yield from found
    else:
        raise Invalid("no_bundles", f"There is no .zip file in {path}.")


def _stamp_terms(options: dict[str, Any]) -> StampTerms | None:
    tolerances = {name: options[name] for name in _TOLERANCES if options[name] is not None}
    if options["authority"]:
        return StampTerms(Authority(options["authority"]), datetime.now(UTC), **tolerances)
    if tolerances:
        raise Invalid("no_authority", "A tolerance checks nothing without --authority CERTIFICATE.")
    return None
