"""Who did something, and at which terminal."""

from typing import NamedTuple


class Actor(NamedTuple):
    username: str
    terminal: str | None = None


# No username has a colon, so these cannot be mistaken for people.
RESOLVER = Actor("system:resolver")
DECISION_TIMER = Actor("system:timer")
SCHEDULER = Actor("system:scheduler")
COMMAND_LINE = Actor("system:command")
SIGN_IN = Actor("system:sign-in")
KEY_PREFIX = "key:"
"""A service key acts under this prefix followed by the key's name."""
