"""Load the demo casino and print its credentials. `serve --demo` runs this."""

import json
from typing import Any

from django.core.management.base import CommandParser
from django.utils import timezone

from casino.management.base import CasinoCommand
from casino.management.progress import progress_bar
from casino.ops.demo.loading import load_demo


class Command(CasinoCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--url", required=True, help="where the API is served")

    def handle(self, url: str, **options: Any) -> None:
        with progress_bar("Playing the demo's past days") as progress:
            demo = load_demo(timezone.now, progress)
        self.stdout.write(json.dumps({"url": url, **demo}, indent=2))
