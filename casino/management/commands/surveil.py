"""Look for cheating in hands taken from video, with no database.

Reads the lines of `casino settle` in the order of play, each with the player's "name". "player" is
null for a fold that nobody saw. With "dealt_by", each dealer and player are also tested as a pair,
and with "table", so is that table's deck. A flag gives exit status 1.
"""

import json
from functools import partial
from typing import Any

import numpy as np
from django.core.management.base import CommandError, CommandParser

from casino.management.base import FOUND_SOMETHING, CasinoCommand
from casino.management.hand_lines import SMALLEST_CHIP, read_fields, read_hand, read_stakes
from casino.management.input_lines import add_file_argument, read_lines
from casino.management.options import add_rules_option, load_rules, whole_number
from casino.management.text_tables import text_table
from casino.par_sheets import showdowns_for
from games.bets import ANTE, PLAY
from games.cards import require_one_deck
from games.documents import quoted
from games.game import Rules
from games.protection.allowance import LEAST_ODDS, MOST_ODDS, USUAL_ODDS, Allowance
from games.protection.evidence import in_figures
from games.protection.footage import Footage, SeenHand, Subject
from games.refusals import Invalid

LABELS = ("name", "dealt_by", "table")
LONGEST_LABEL = 120


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add_rules_option(parser)
        parser.add_argument(
            "--odds",
            type=whole_number(LEAST_ODDS, MOST_ODDS),
            default=USUAL_ODDS,
            metavar="N",
            help="flag an honest player with chance at most 1 in N (default: %(default)s)",
        )
        parser.add_argument("--json", action="store_true", help="write JSON")
        add_file_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        rules, odds = load_rules(options["rules"]), options["odds"]
        # Seeded, so that one file always gives one answer.
        footage = Footage(rules, showdowns_for(rules), Allowance(odds), np.random.default_rng(0))
        footage.watch(read_lines(options["file"], partial(_seen_hand, rules)))
        people = [_result(name, "hands", each) for name, each in footage.people.items()]
        tables = [_result(name, "rounds", each) for name, each in footage.tables.items()]
        if options["json"]:
            self.stdout.write(json.dumps({"odds": odds, "results": people, "tables": tables}))
        else:
            self.stdout.write(_text(people, tables, odds))
        if flagged := sum(each["flagged_at"] is not None for each in (*people, *tables)):
            raise CommandError(f"{flagged:,} flagged.", returncode=FOUND_SOMETHING)


def _seen_hand(rules: Rules, line: str) -> SeenHand:
    fields = read_fields(rules, line, also=LABELS)
    name, dealt_by, table = (_label(fields, each) for each in LABELS)
    if name is None:
        raise Invalid("missing_field", "name is missing. Say whose hand this is.", "name")
    cards = None if fields["player"] is None else read_hand(rules, fields, "player")
    dealer, stakes = read_hand(rules, fields, "dealer"), read_stakes(rules, fields)
    require_one_deck({"the player": cards or (), "the dealer": dealer})
    if PLAY in stakes:
        if cards is None:
            raise Invalid("no_cards", "player may be null only for a fold, with play 0.", "player")
        rules.require_legal_play(stakes[ANTE], stakes[PLAY], cards, SMALLEST_CHIP)
    return SeenHand(name, cards, dealer, stakes, dealt_by, table)


def _label(fields: dict[str, Any], key: str) -> str | None:
    written = fields.get(key)
    if written is None:
        return None
    label = " ".join(written.split()) if isinstance(written, str) else ""
    if not 0 < len(label) <= LONGEST_LABEL:
        detail = f"{key} must be text of 1 to {LONGEST_LABEL} characters, not {quoted(written)}."
        raise Invalid("invalid_field", detail, key)
    return label


def _result(name: str, counted: str, subject: Subject) -> dict[str, Any]:
    dealt_by, lookout = subject.strongest
    is_flagged = subject.flagged_at is not None
    return {
        "name": name,
        counted: subject.seen,
        "flagged_at": subject.flagged_at,
        "peak": round(lookout.peak, 2),
        "level": round(lookout.level, 2),
        "suspicion": lookout.suspicion if is_flagged else None,
        "dealt_by": dealt_by if is_flagged else None,
    }


def _text(people: list[dict[str, Any]], tables: list[dict[str, Any]], odds: int) -> str:
    if not people:
        return "There were no hands to look at."
    findings = [
        f"{whose}{_printable(each['name'])} {each['suspicion']}"
        + (f", with {_printable(each['dealt_by'])} dealing." if each["dealt_by"] else ".")
        for whose, results in (("It looks as if ", people), ("It looks as if the deck at ", tables))
        for each in results
        if each["suspicion"]
    ]
    caution = (
        f"An honest player is ever flagged with chance at most 1 in {odds:,}. "
        "A flag is a reason to look, and no proof."
        if findings
        else "Nobody is flagged. That clears nobody: a careful cheat takes hundreds of hands."
    )
    listed = _table("Player", "hands", people) + _table("Table", "rounds", tables)
    return listed + "\n".join([*findings, caution])


def _table(heading: str, counted: str, results: list[dict[str, Any]]) -> str:
    rows = [
        (
            _printable(each["name"]),
            f"{each[counted]:,}",
            in_figures(each["peak"]),
            in_figures(each["level"]),
            f"{each['flagged_at']:,}" if each["flagged_at"] else "",
        )
        for each in results
    ]
    headings = (heading, counted.capitalize(), "Evidence at its peak", "Flags at", "Flagged after")
    return text_table([headings, *rows]) if rows else ""


def _printable(label: str) -> str:
    """Escape a name that has control characters, so that it cannot steer the terminal."""
    return label if label.isprintable() else ascii(label)
