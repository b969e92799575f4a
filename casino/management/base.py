"""What all commands share. Exit status: 0 fine, 1 a check found something, 2 bad usage or input."""

import os
import sys
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from casino.core.garbage import collect_less
from games.refusals import Refusal

FOUND_SOMETHING = 1
BAD_INPUT = 2


class CasinoCommand(BaseCommand):
    finds_its_own_casino = False
    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        *("--force-color", "--no-color", "--pythonpath", "--settings"),
        *("--traceback", "--verbosity", "--version"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand.replace("_", "-"), **kwargs)
        parser.description = sys.modules[type(self).__module__].__doc__
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        # Commands that need no casino never load the settings.
        if settings.configured and not (settings.DATABASE_URL or self.finds_its_own_casino):
            raise CommandError(
                f"There is no casino in {settings.DATA_DIR}. Set CASINO_DATA_DIR or DATABASE_URL.",
                returncode=BAD_INPUT,
            )
        collect_less()
        try:
            return super().execute(*args, **options)
        except BrokenPipeError:
            # The reader (`head`, say) has had enough. Keep the exit from flushing into the pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return None
        except (Refusal, ImproperlyConfigured, OSError) as error:
            raise CommandError(str(error), returncode=BAD_INPUT) from error
        except OperationalError as error:
            raise CommandError(
                "The database does not answer. Start the casino, or check CASINO_DATA_DIR or "
                f"DATABASE_URL. ({str(error).splitlines()[0]})",
                returncode=BAD_INPUT,
            ) from error
