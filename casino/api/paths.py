"""What may stand in a path. Anything else is an unknown route, and never reaches a query."""

from datetime import date
from typing import Any

from django.urls import register_converter
from django.urls.converters import IntConverter, StringConverter

from casino.api.operations import Operation


class Number(IntConverter):
    regex = "[0-9]{1,9}"
    schema = {"type": "integer", "minimum": 1, "maximum": 999_999_999}


class Word(StringConverter):
    regex = "[A-Za-z0-9@._-]{1,80}"
    schema = {"type": "string", "pattern": f"^{regex}$"}


class Day(StringConverter):
    regex = "2[01][0-9]{2}-[0-9]{2}-[0-9]{2}"
    schema = {"type": "string", "format": "date"}

    def to_python(self, value: str) -> Any:
        return date.fromisoformat(value)


CONVERTERS: dict[type, Any] = {int: Number, str: Word, date: Day}
for converter in CONVERTERS.values():
    register_converter(converter, converter.__name__)


def django_route(operation: Operation) -> str:
    converted = {
        name: f"<{CONVERTERS[operation.hints[name]].__name__}:{name}>"
        for name in operation.path_arguments
    }
    return operation.address.format(**converted)
