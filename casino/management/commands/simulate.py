"""Simulate a table: its edge beside the exact figure, and the tray that a shift needs."""

import json
from argparse import ArgumentTypeError
from fractions import Fraction
from math import ceil
from typing import Any

from django.core.management.base import CommandParser

from casino.management.base import CasinoCommand
from casino.management.options import add_rules_option, load_rules, share, whole_number
from casino.management.progress import progress_bar
from casino.management.text_tables import text_table
from casino.par_sheets import par_sheet_for, showdowns_for
from games.analysis.array_table import ArrayTable
from games.analysis.simulation import (
    LEAST_BAD_SHIFTS,
    LEAST_ROUNDS,
    Estimate,
    Session,
    play_session,
)
from games.analysis.strategies import Strategy
from games.bets import MAX_SEATS, Bet
from games.documents import quoted
from games.game import Rules
from games.limits import require_fixed_stake, with_side_bets
from games.money import MAX_AMOUNT, format_amount
from games.registry import BETS, find_bet

_OPTIONAL = {key: bet for key, bet in BETS.items() if bet.is_optional}
_SETTINGS = (
    ("rounds", whole_number(LEAST_ROUNDS, 10**12), 1_000_000, "rounds to play"),
    ("seats", whole_number(1, MAX_SEATS), 6, "seats in play"),
    ("seed", whole_number(0, 2**64 - 1), 1, "the same seed and options give the same result"),
    ("confidence", share(0.5, 0.9999), 0.99, "of the interval"),
    ("ante", whole_number(1, MAX_AMOUNT), 1000, "each seat's Ante, in cents"),
    *(
        (key, whole_number(0, MAX_AMOUNT), 0, f"each seat's {bet.label} bet, in cents")
        for key, bet in _OPTIONAL.items()
    ),
    ("shift_rounds", whole_number(1, 50_000), 300, "rounds in a shift"),
    ("risk", share(0.000001, 0.5), 0.01, "the share of shifts that may empty the tray"),
)


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        add_rules_option(parser)
        parser.add_argument(
            "--strategy",
            choices=[strategy.value for strategy in Strategy],
            default=Strategy.BEST.value,
            help="how every seat plays (default: %(default)s)",
        )
        for name, reader, default, meaning in _SETTINGS:
            parser.add_argument(
                f"--{name.replace('_', '-')}",
                type=reader,
                default=default,
                help=f"{meaning} (default: %(default)s)",
            )
        parser.add_argument(
            "--side-bet",
            action="append",
            type=_side_stake,
            metavar="KEY=CENTS",
            help="each seat's stake on one of the rule set's own side bets",
        )
        parser.add_argument("--json", action="store_true", help="print JSON, with fractions of 1")

    def handle(self, *args: Any, **options: Any) -> str:
        rules, strategy = load_rules(options["rules"]), Strategy(options["strategy"])
        stakes = _optional_stakes(rules, options)
        session = Session(
            rounds=options["rounds"],
            seats=options["seats"],
            seed=options["seed"],
            shift_rounds=options["shift_rounds"],
            side_stakes=[stake / options["ante"] for stake in stakes.values()],
        )
        with progress_bar("Simulating") as progress:
            table = ArrayTable(rules, showdowns_for(rules), strategy)
            result = play_session(table, session, progress)

        sheet, confidence = par_sheet_for(rules, strategy), options["confidence"]
        tray_antes = result.tray_needed(options["risk"])
        summary = {
            "rule_set": rules.name,
            "strategy": strategy,
            **{name: options[name] for name, *_ in _SETTINGS},
            "side_bets": {bet.key: stake for bet, stake in stakes.items()},
            "hands": session.rounds * session.seats,
            "house_edge": _beside(result.house_edge, sheet.house_edge, confidence),
            **{
                f"{bet.key}_edge": _beside(estimate, sheet.side_edges[bet], confidence)
                for bet, estimate in zip(stakes, result.side_edges, strict=True)
            },
            "shifts": result.shifts_by_depth.total(),
            "tray_antes": tray_antes,
            "tray": None if tray_antes is None else tray_antes * options["ante"],
        }
        return json.dumps(summary, indent=2) if options["json"] else _as_text(summary, stakes)


def _side_stake(text: str) -> tuple[str, int]:
    key, equals, cents = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{quoted(text)} is not a key and a stake, such as high_five=500")
    return key, whole_number(0, MAX_AMOUNT)(cents)


def _optional_stakes(rules: Rules, options: dict[str, Any]) -> dict[Bet, int]:
    own = {key: options[key] for key in _OPTIONAL if options[key]}
    asked = with_side_bets(own, dict(options["side_bet"] or ()))
    for key, stake in asked.items():
        require_fixed_stake(find_bet(rules, key), stake)
    return {bet: asked.get(bet.key, 0) for bet in rules.optional_bets}


def _beside(estimate: Estimate, exact: Fraction, confidence: float) -> dict[str, float]:
    low, high = estimate.interval(confidence)
    return {"simulated": estimate.value, "low": low, "high": high, "exact": float(exact)}


def _as_text(summary: dict[str, Any], stakes: dict[Bet, int]) -> str:
    heading = (
        "{hands:,} hands under {rule_set}: {rounds:,} rounds, seats {seats}, "
        "strategy {strategy}, seed {seed}\n\n"
    ).format_map(summary)
    edges = {"House edge per Ante": "house_edge"}
    edges |= {f"{bet.label} edge": f"{bet.key}_edge" for bet in stakes}
    columns = ("{simulated:.4%}", "{low:.4%} to {high:.4%}", "{exact:.4%}")
    rows = [
        (label, *(column.format_map(summary[key]) for column in columns))
        for label, key in edges.items()
    ]
    table = text_table(
        [("", "Simulated", f"{summary['confidence'] * 100:g}% interval", "Exact"), *rows]
    )
    return heading + table + _tray_advice(summary, stakes)


def _tray_advice(summary: dict[str, Any], stakes: dict[Bet, int]) -> str:
    risk = f"{summary['risk'] * 100:g}%"
    if summary["tray"] is None:
        rounds = ceil(LEAST_BAD_SHIFTS / summary["risk"]) * summary["shift_rounds"]
        return (
            f"Too few shifts to size the tray at a risk of {risk}. Use --rounds {rounds} or more."
        )
    sides = (f" and {bet.label} bets of {format_amount(stake)}" for bet, stake in stakes.items())
    return (
        f"A tray of {format_amount(summary['tray'])} ({summary['tray_antes']:,} Antes) lasted in "
        f"all but {risk} of {summary['shifts']:,} shifts of {summary['shift_rounds']:,} rounds,\n"
        f"with Antes of {format_amount(summary['ante'])}{''.join(sides)}."
    )
