"""One table's rounds of the day: each is opened, replayed at its end, and found in the files."""

from casino.audit.events.play import (
    InPlay,
    RoundEnded,
    RoundOpened,
    RoundSettled,
    SecretLost,
)
from casino.audit.hashing import Entry
from casino.audit.replay import BadLog, replay
from casino.verifier import layout
from casino.verifier.day import Day
from casino.verifier.faults import Fault, fault_at
from casino.verifier.paperwork import Shift
from casino.verifier.round_in_play import RoundInPlay
from casino.verifier.rounds import Takings, round_row, wager_rows
from casino.verifier.settled_bets import SettledBets
from casino.verifier.standing import TableStanding
from games.resolution import Outcomes


class TableRounds:
    def __init__(
        self, day: Day, standing: TableStanding, takings: Takings, settled: SettledBets
    ) -> None:
        self.live: RoundInPlay | None = None
        self._day, self._standing, self._takings, self._settled = day, standing, takings, settled

    def follow(self, entry: Entry, event: InPlay, shift: Shift) -> None:
        if isinstance(event, RoundOpened):
            self.live = self._open(entry, event)
            return
        if not self.live or self.live.first["round"] != entry["round"]:
            raise fault_at(entry, "The round's commitment does not come before its bets.")
        self.live.follow(entry, event)
        self._day.seen["secrets_lost"] += isinstance(event, SecretLost)
        if isinstance(event, RoundEnded):
            self.record(self.live, self._replay(entry, self.live, event), shift)
            self.live = None

    def _open(self, entry: Entry, opened: RoundOpened) -> RoundInPlay:
        if self.live:
            raise fault_at(self.live.first, "The round never ends.")
        if (rules := self._day.rules_by_hash(opened.rule_set_hash)) is None:
            raise Fault(layout.RULE_SETS, "The round's rule set is missing.", entry)
        standing = self._standing if self._day.casino.is_complete else None
        return RoundInPlay(entry, opened, rules, standing)

    def _replay(self, entry: Entry, played: RoundInPlay, ending: RoundEnded) -> dict[int, Outcomes]:
        try:
            outcomes = replay(played.steps, lambda _: played.rules).outcomes
        except BadLog as error:
            if isinstance(ending, RoundSettled):
                raise fault_at(entry, str(error)) from None
            # A void round moves the same chips whatever its seed, so checking can go on.
            self._day.faults.append(fault_at(entry, str(error)))
            return {}
        played.judge_ending(entry, ending)
        return outcomes

    def record(self, played: RoundInPlay, outcomes: dict[int, Outcomes], shift: Shift) -> None:
        """Require that the round's rows come next in the files, and add it to the totals."""
        day, row = self._day, round_row(played.steps, shift.number)
        day.rounds.expect(row)
        day.rule_sets_used.add(row["rule_set_hash"])
        day.seen.update(("rounds", row["status"]))
        if row["commitment"]:
            day.seen["shuffles"] += bool(outcomes)
            day.seen["client_seeded"] += bool(outcomes and row["client_seed"])
            day.seen["abandoned"] += row["status"] == "void"
        wagers = wager_rows(row["table"], row["round"], outcomes)
        for wager in wagers:
            day.wagers.expect(wager)
            shift.game_win -= wager["net"]
        self._takings.add(row["rule_set_hash"], wagers)
        self._settled.round_ends(played, shift.number)
