"""What the tables of one bundle share."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from casino.verifier.archive import Rows
from casino.verifier.casino_log import CasinoLog
from casino.verifier.conduct import Moves
from casino.verifier.faults import Fault
from casino.verifier.markers import Markers
from casino.verifier.meters import Meters
from casino.verifier.rounds import RuleSetRow
from games.game import Rules


@dataclass
class Day:
    gaming_day: str
    rule_sets: Mapping[str, RuleSetRow]
    rounds: Rows
    wagers: Rows
    adjusted_rounds: set[tuple[str, int]]
    may_have_amendments: bool
    faults: list[Fault]
    """The faults found so far that did not stop the checking."""
    markers: Markers
    meters: Meters
    seen: Counter[str]
    casino: CasinoLog
    moves: Moves = field(default_factory=Moves)
    rule_sets_used: set[str] = field(default_factory=set)

    def rules_by_hash(self, name: str) -> Rules | None:
        return self.rule_sets[name].rules if name in self.rule_sets else None
