"""Add a manager, who can then add everyone else.

The password is asked for, or read from standard input when that is not a terminal.
"""

import re
import sys
from getpass import getpass
from typing import Any

from django.core.management.base import CommandParser
from django.utils import timezone

from casino.audit.actors import COMMAND_LINE
from casino.management.base import CasinoCommand
from casino.staff.models import USERNAME_PATTERN
from casino.staff.rights import Role
from casino.staff.roster import hire
from games.refusals import Invalid


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--name", help="their full name (default: the username)")

    def handle(self, username: str, name: str | None, **options: Any) -> None:
        if not re.fullmatch(USERNAME_PATTERN, username):
            raise Invalid(
                "invalid_username",
                "A username is up to 40 small letters, digits, dots, dashes or underscores.",
            )
        hire(
            username,
            name=name or username,
            role=Role.MANAGER,
            password=_password(),
            by=COMMAND_LINE,
            now=timezone.now(),
        )
        self.stdout.write(f"{username} is a manager.")


def _password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Again: ") != password:
        raise Invalid("passwords_differ", "The two passwords differ.")
    return password
