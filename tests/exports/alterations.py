"""The changes that an insider might make to one field of one event."""

from collections import defaultdict
from copy import deepcopy
from datetime import date, datetime, timedelta

from casino.audit.hashing import timestamp

ENVELOPE = ("kind", "at", "gaming_day", "actor", "terminal", "round")
"""The other fields outside `data` are the chain's own links."""
_A_FEW_CHIPS = 500
_BORROWED = 2


class Alterations:
    """Values that other events have in a field of the same name are the most plausible ones."""

    def __init__(self, events):
        self._seen = defaultdict(list)
        for event in events:
            self._gather("", {name: event[name] for name in ENVELOPE} | event["data"])

    def of(self, name, value):
        if isinstance(value, dict):
            for key, each in value.items():
                yield from ({**value, key: other} for other in self.of(key, each))
        elif isinstance(value, list):
            if value:
                yield value[:-1]
                yield from ([other, *value[1:]] for other in self.of(name, value[0]))
        else:
            yield from _near(value)
        if not isinstance(value, bool):
            others = (each for each in self._seen[name] if each != value)
            yield from map(deepcopy, [*others][:_BORROWED])
        if value is not None:
            yield None

    def _gather(self, name, value):
        if name and value is not None and value not in self._seen[name]:
            self._seen[name].append(deepcopy(value))
        for key, each in value.items() if isinstance(value, dict) else ():
            self._gather(key, each)
        for each in value if isinstance(value, list) else ():
            self._gather("", each)


def _near(value):
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield from (value + 1, value + _A_FEW_CHIPS)
    elif isinstance(value, str):
        yield _next_text(value)


def _next_text(text):
    try:
        if len(text) == len("2026-12-24"):
            return str(date.fromisoformat(text) + timedelta(days=1))
        return timestamp(datetime.fromisoformat(text) + timedelta(seconds=1))
    except ValueError:
        return text[:-1] + ("1" if text.endswith("0") else "0")
