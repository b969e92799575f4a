"""Print the public key that checks bundles and checkpoints."""

from typing import Any

from django.core.management.base import CommandParser

from casino.audit import checkpoints
from casino.management.base import CasinoCommand


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--all", action="store_true", dest="every_key", help="earlier keys too, newest first"
        )

    def handle(self, every_key: bool, **options: Any) -> None:
        if every_key:
            self.stdout.write("\n".join(key.public_key for key in checkpoints.public_keys()))
        else:
            self.stdout.write(checkpoints.public_key())
