"""Secrets that a person reads from a slip of paper and types once."""

import secrets
import unicodedata

ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
"""Only one of each set of characters that look alike."""
_LOOK_ALIKES = str.maketrans("OQILZSGBU", "00112568V")
_UNMISTAKABLE = "3479acdefhjkmnprtwxy"
"""For passwords, which are compared as typed: no character here looks like another."""


def new_code() -> str:
    """Such as `7KD-X4M-9TC`, of 42 bits."""
    return _in_groups(ALPHABET, groups=3, size=3)


def new_password() -> str:
    """Such as `kp7m-4xhd-r9tw`, of 51 bits."""
    return _in_groups(_UNMISTAKABLE, groups=3, size=4)


def plain_code(typed: str) -> str:
    """A typed code in its standard form: capitals, no spaces or dashes, 0 for O and the like."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())
    return "".join(letters).translate(_LOOK_ALIKES)


def could_be_code(plain: str) -> bool:
    return len(plain) == 9 and set(plain) <= set(ALPHABET)


def _in_groups(alphabet: str, *, groups: int, size: int) -> str:
    return "-".join("".join(secrets.choice(alphabet) for _ in range(size)) for _ in range(groups))
