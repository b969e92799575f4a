"""Check an audit bundle. Needs no database, settings or network.

Exits with 1, and names the place, if anything is off or cannot be proved.
"""

import re
from argparse import ArgumentTypeError
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.management.progress import progress_bar
from casino.verifier import layout
from casino.verifier.checkpoints import read_kept
from casino.verifier.verifying import Verification, verify
from games.money import format_amount


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bundle", type=Path, metavar="FILE.zip")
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

    def handle(self, bundle: Path, public_key: list[str], since: Path | None, **_: Any) -> None:
        kept = read_kept(since) if since else None
        with bundle.open("rb") as file, progress_bar("Verifying") as progress:
            verdict = verify(file, public_key, kept=kept, progress=progress)
            if not verdict.faults:
                progress(1, 1)
        for fault in verdict.faults:
            self.stdout.write(f"FAILED {fault}")
        if verdict.faults:
            raise CommandError(f"{bundle} does not verify.", returncode=FOUND_SOMETHING)
        self.stdout.write("\n".join(_what_was_checked(verdict, kept)))


def _public_key(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{64}", key := text.strip().lower()):
        raise ArgumentTypeError("a public key is 64 hexadecimal digits")
    return key


def _what_was_checked(verdict: Verification, kept: layout.Row | None) -> Iterator[str]:
    manifest, totals = verdict.manifest, verdict.manifest["totals"]
    lines = {
        "Signature": f"by {verdict.public_key}",
        "Digests": f"{len(layout.DATA_FILES)} files",
        "Logs": "{events:,} events in {chains:,} chains, {checkpoints:,} checkpoints",
        "Rounds": "{settled:,} settled, {void:,} void, {live:,} live; no gap in their numbers",
        "Shuffles": "{shuffles:,} dealt again from seeds committed before the bets",
        "Payouts": f"{totals['wagers']:,} bets replayed; house win {format_amount(totals['win'])}",
        "Ledger": f"{totals['transfers']:,} transfers, each called for by an event",
        "Paperwork": "{slips:,} slips, {counts:,} counts, {adjustments:,} adjustments",
        "Reports": "balances, master game, house win and control totals agree",
        "Findings": "{findings:,} from reconciliation, {unexplained:,} unexplained",
    }
    yield f"Verified: gaming day {manifest['gaming_day']} ({manifest['status']})."
    for name, line in lines.items():
        yield f"  {name:<11}{line.format_map(verdict.checked)}"
    if verdict.checked["markers"] or verdict.checked["hand_pays"]:
        papers = "{markers:,} markers and {hand_pays:,} hand pays; no gap in their numbers"
        yield f"  {'Owed':<11}{papers.format_map(verdict.checked)}"
    for name, meter in verdict.meters.items():
        yield f"  {'Jackpot':<11}{name} stood at {format_amount(meter)} at its last entry"
    if tables := verdict.real_card_tables:
        yield f"Real cards, which no seed vouches for, were dealt at: {', '.join(tables)}."
    if lost := verdict.checked["secrets_lost"]:
        rounds = "1 void round" if lost == 1 else f"{lost:,} void rounds"
        yield f"Not proved: the casino says that it lost the seed or cards of {rounds}."
    for check in verdict.unsupported:
        yield f"Not checked, because the log does not hold what it takes: {check}."
    if manifest["status"] == layout.PROVISIONAL:
        yield "Provisional: the day was not closed, so its figures may still change."
    if kept is None:
        yield "Not checked: a complete rewrite by the key's holder. That takes --since CHECKPOINT."
        return
    fixed, in_all = verdict.checked["events_fixed"], verdict.checked["events_of_day"]
    later = "" if fixed == in_all else " The others came after it, and follow on from it."
    yield (
        f"Checkpoint {kept['number']} of {kept['at']}: nothing that it signed up to this bundle's "
        f"end has been rewritten. It fixes {fixed:,} of the day's {in_all:,} events.{later}"
    )
