"""A jackpot's meter: what stakes add to it, and what a hit takes. Paying and checking both use it.

A stake adds a fraction of a cent, so a meter is kept in units: a cent times a basis point.
"""

from fractions import Fraction
from math import floor
from typing import NamedTuple

UNITS = 10_000
"""How many of a meter's units make one cent."""


class Terms(NamedTuple):
    reset: int
    contribution_basis_points: int
    reserve_basis_points: int = 0
    """A hidden rate, which funds the next reset."""
    limit: int | None = None
    """The most that the meter shows. Anything above it is kept for the next meter."""


class Meter(NamedTuple):
    units: int = 0
    reserve_units: int = 0
    seed: int = 0
    """How many of the meter's cents the house put in. All the rest came from players."""

    def fed(self, units: int, reserve_units: int) -> "Meter":
        return Meter(self.units + units, self.reserve_units + reserve_units, self.seed)

    def shown(self, terms: Terms) -> int:
        return min(self.units // UNITS, terms.limit or self.units)

    def overflow(self, terms: Terms) -> int:
        return self.units // UNITS - self.shown(terms)

    @property
    def players_units(self) -> int:
        return self.units + self.reserve_units - self._seed_left * UNITS

    @property
    def _seed_left(self) -> int:
        return min(self.seed, (self.units + self.reserve_units) // UNITS)


class Change(NamedTuple):
    meter: Meter
    seeded: int = 0
    """The cents that the house put in. Negative if it took them back."""


class Hit(NamedTuple):
    """What a hit did to the meter, in cents. `restored` uses it to undo the hit."""

    award: int
    seed_won: int
    from_reserve: int
    seeded: int


def hit(meter: Meter, terms: Terms, share: Fraction) -> tuple[Change, Hit]:
    """Pay a share of the meter.

    A full hit starts the next meter from the reserve, which the house makes up to the reset.

    >>> change, won = hit(Meter(5_000_205_000, 0, 500_000), Terms(500_000, 2050), Fraction(1))
    >>> won.award, change.meter
    (500020, Meter(units=5000005000, reserve_units=0, seed=500000))
    """
    award = floor(meter.shown(terms) * share)
    from_reserve = meter.reserve_units // UNITS if share == 1 else 0
    seeded = max(0, terms.reset - from_reserve) if share == 1 else 0
    seed_won = min(meter.seed, award)
    after = Meter(
        meter.units + (from_reserve + seeded - award) * UNITS,
        meter.reserve_units - from_reserve * UNITS,
        meter.seed - seed_won + seeded,
    )
    return Change(after, seeded), Hit(award, seed_won, from_reserve, seeded)


def restored(meter: Meter, undone: Hit) -> Change:
    """Undo a hit, keeping what has been staked since.

    The house takes back no more of its seed than is still there, whatever has been won meanwhile.
    """
    unseeded = min(undone.seeded, meter.seed + undone.seed_won)
    to_reserve = max(0, min(undone.from_reserve, meter.units // UNITS + undone.award - unseeded))
    after = Meter(
        meter.units + (undone.award - to_reserve - unseeded) * UNITS,
        meter.reserve_units + to_reserve * UNITS,
        meter.seed + undone.seed_won - unseeded,
    )
    return Change(after, -unseeded)


def seeded_to(meter: Meter, reset: int) -> Change:
    """Top a meter up to its reset with the house's money.

    A meter above its reset is lowered only if it holds no players' money.
    """
    more = reset - meter.units // UNITS
    if more < 0 and meter.players_units:
        return Change(meter)
    return Change(Meter(meter.units + more * UNITS, meter.reserve_units, meter.seed + more), more)


def closed(meter: Meter) -> Change:
    """Empty a meter and return the house's seed. The caller moves `players_units` to another."""
    return Change(Meter(), (meter.players_units - meter.units - meter.reserve_units) // UNITS)
