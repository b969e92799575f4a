"""The commands, settings, tasks and kinds of event that scripts and deployments rely on."""

import argparse
import ast
import re

from django.core.management import get_commands, load_command_class

from casino.tasks.app import app
from tests.compatibility.python_names import ROOT
from tests.compatibility.signatures import broken_calls

SETTING = re.compile(r"CASINO_[A-Z_]+|DATABASE_URL|REDIS_URL")


def promised():
    """Each name, with its arguments if it is a command."""
    return {
        **dict(_commands()),
        **{f"setting {name}": [] for name in _settings()},
        **{f"task {name}": [] for name in _tasks()},
        **{f"event {kind}": [] for kind in _documented_events()},
    }


def broken(released, current):
    for name, arguments in released.items():
        if name not in current:
            yield f"{name} is lost"
        else:
            yield from (f"{name}: {fault}" for fault in broken_calls(arguments, current[name]))


def _commands():
    for name, package in get_commands().items():
        if package.partition(".")[0] != "casino":
            continue
        command, arguments = load_command_class(package, name), []
        for action in command.create_parser("casino", name)._actions:
            if action.help == argparse.SUPPRESS:  # Django's own.
                continue
            left_out = "" if action.required and action.nargs != "*" else "="
            for word in action.option_strings or [f"/{action.dest}"]:
                # A flag's other spellings are never required as well.
                is_main = word not in action.option_strings[:-1]
                arguments.append(word + (left_out if is_main else "="))
                for choice in action.choices or ():
                    yield f"casino {name} {word} {choice}", []
        yield f"casino {name}", sorted(arguments, key=lambda word: word[0] != "/")


def _settings():
    """Those that the code asks the environment for, or that Compose passes on."""
    for path in ROOT.glob("casino/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(args=[ast.Constant(value=str(name)), *_]) if SETTING.fullmatch(name):
                    yield name
    yield from re.findall(r"\$\{(\w+)", (ROOT / "deploy/compose.yaml").read_text())


def _tasks():
    app.loader.import_default_modules()
    return [name for name in app.tasks if name.startswith("casino.")]


def _documented_events():
    text = (ROOT / "docs/events.md").read_text("utf-8")
    for table in re.findall(r"^\| Kind \|.*\n((?:\|.*\n)+)", text, re.MULTILINE):
        for row in table.splitlines():
            yield from re.findall(r"`(\w+)`", row.split("|")[1])
