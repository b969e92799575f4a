"""The list of writes that the random floor picks from, and what those writes share.

Each `floor_*.py` beside this one adds its own with `@write`. A new route must join one of them, or
`test_random_floor.py` fails and names it. Their arguments are random, so many are refused.
"""

WRITES = []
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
ROUND = "tables/{table}/rounds/{number}"
SEAT = "tables/{table}/seats/{seat}"


def write(weight):
    """Add a function to `WRITES`, so many times over."""

    def add(function):
        WRITES.extend([function] * weight)
        # Sorted, so that a seed makes the same run whichever test imported these modules first.
        WRITES.sort(key=lambda each: (each.__module__, each.__name__))
        return function

    return add


def hundreds(floor, least, most):
    return 100 * floor.chance.randint(least, most)
