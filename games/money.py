"""Money is an integer of minor units (cents), a hundred to the major unit."""

MAX_AMOUNT = 10_000_000_000
"""The most that one request may name. Sums of these stay far inside a 64-bit column."""
MAX_STAKE = 100_000_000


def round_up(cents: int, smallest_chip: int) -> int:
    return -(-cents // smallest_chip) * smallest_chip


def format_amount(cents: int) -> str:
    """Write an amount for a message that a person reads: 123450 is `1,234.50`."""
    units, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{units:,}.{rest:02d}"
