"""The `casino` command: Django's management commands, some of which run without settings."""

import ast
import os
import sys
from importlib.metadata import version
from pathlib import Path

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class

from casino.management.base import BAD_INPUT

COMMANDS = Path(__file__).parent / "management" / "commands"
WITHOUT_SETTINGS = {
    "advise",
    "bench",
    "par_sheet",
    "restore",
    "rng_sample",
    "serve",
    "settle",
    "simulate",
    "surveil",
    "verify",
}


def main() -> None:
    name, *arguments = sys.argv[1:] or ["help"]
    if name == "help" and arguments:
        name, arguments = arguments[0], ["--help"]
    name = name if name.startswith("-") else name.replace("-", "_")
    if name in ("help", "-h", "--help"):
        print(_overview())
    elif name in ("version", "--version"):
        print(version("crazy4-casino"))
    elif name in WITHOUT_SETTINGS:
        load_command_class("casino", name).run_from_argv(["casino", name, *arguments])
    else:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")
        django.setup()
        if name not in get_commands():
            print(f"There is no command {name!r}.\n\n{_overview()}", file=sys.stderr)
            sys.exit(BAD_INPUT)
        execute_from_command_line(["casino", name, *arguments])


def _overview() -> str:
    """Summaries are read from source, because importing a command may need a database."""
    lines = ["usage: casino COMMAND [options]", ""]
    for path in sorted(COMMANDS.glob("[a-z]*.py")):
        summary = ast.get_docstring(ast.parse(path.read_text("utf-8"))) or ""
        lines.append(f"  {path.stem.replace('_', '-'):<16}{summary.splitlines()[0]}")
    lines += ["", "`casino COMMAND --help` explains one. Django's own commands work too."]
    return "\n".join(lines)
