"""Command-line values that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from games.documents import quoted
from games.game import Rules
from games.refusals import Invalid
from games.registry import SHIPPED
from games.rule_files import (
    DEFAULT_RULES,
    MAX_FILE_BYTES,
    parse_rules,
    shipped_rules,
)

RULES_HELP = f"{', '.join(SHIPPED)}, or a TOML or JSON file"


def add_rules_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", default=DEFAULT_RULES, metavar="R", help=f"{RULES_HELP} (default: %(default)s)"
    )


def load_rules(name_or_path: str) -> Rules:
    if name_or_path.lower() in SHIPPED:
        return shipped_rules(name_or_path.lower())
    try:
        with Path(name_or_path).open("rb") as file:
            return parse_rules(file.read(MAX_FILE_BYTES + 1))
    except FileNotFoundError:
        raise Invalid(
            "unknown_rule_set", f"No rule set or file is called {name_or_path!r}. Use {RULES_HELP}."
        ) from None
    except Invalid as fault:
        raise Invalid(fault.code, f"{name_or_path}: {fault.detail}", fault.field) from None


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most}")

    return read


def share(least: float, most: float) -> Callable[[str], float]:
    """Read 0.01 or 1%."""

    def read(text: str) -> float:
        try:
            number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
            if least <= round(number, 12) <= most:
                return round(number, 12)
        except ValueError:
            pass
        raise ArgumentTypeError(
            f"{quoted(text)} is not a share from {least:g} to {most:g} (0.05 and 5% are the same)"
        )

    return read
