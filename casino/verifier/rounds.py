"""A round's row and its wagers, as its events tell them, and the house win that they add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.layout import Row
from games.released.bets import BetType, Outcomes

_STATUSES = {"round_settled": "settled", "round_voided": "void"}
_VOID_FIELDS = ("reason", "note", "voided_by", "approved_by", "would_be")


def round_row(entries: Sequence[Entry], shift: int | None) -> Row:
    opened, last = entries[0], entries[-1]
    dealt = next((entry for entry in entries if entry["kind"] == "round_dealt"), None)
    status = _STATUSES.get(last["kind"], layout.LIVE)
    ended = {} if status == layout.LIVE else last["data"]
    return {
        "table": opened["chain"],
        "round": opened["round"],
        "shift": shift,
        "status": status,
        "rule_set_hash": opened["data"]["rule_set_hash"],
        "limits": opened["data"]["limits"],
        "dealer": (dealt or opened)["actor"],
        "shuffle_version": opened["data"]["shuffle_version"],
        "commitment": opened["data"]["commitment"],
        "client_seed": dealt["data"]["client_seed"] if dealt else None,
        "seed": ended.get("seed"),
        "cards": ended.get("cards"),
        "void": {name: ended[name] for name in _VOID_FIELDS} if status == "void" else None,
        "opened_at": opened["at"],
        "ended_at": last["at"] if ended else None,
    }


def wager_rows(table: str, number: int, outcomes: Mapping[int, Outcomes]) -> list[Row]:
    return [
        {
            "table": table,
            "round": number,
            "seat": seat,
            "bet_type": bet.value,
            "stake": outcome.stake,
            "result": outcome.result.value,
            "net": outcome.net,
        }
        for seat, hand in sorted(outcomes.items())
        for bet, outcome in sorted(hand.items())
    ]


class Takings:
    """One table's settled bets, summed by bet type."""

    def __init__(self) -> None:
        self.count: Counter[str] = Counter()
        self.win: Counter[str] = Counter()
        self.wagered: dict[str, Counter[str]] = defaultdict(Counter)
        """By rule set hash first."""

    def add(self, rule_set_hash: str, wagers: Iterable[Row]) -> None:
        wagered = self.wagered[rule_set_hash]
        for wager in wagers:
            bet = wager["bet_type"]
            self.count[bet] += 1
            self.win[bet] -= wager["net"]
            wagered[bet] += wager["stake"]


def house_win_rows(
    table: str | None, takings: Sequence[Takings], rule_sets: Mapping[str, Row]
) -> Iterator[Row]:
    staked = [pair for each in takings for pair in each.wagered.items()]
    for bet in BetType:
        base = bet if bet is BetType.QUEENS_UP else BetType.ANTE
        expected = sum(
            wagered[base] * Fraction(rule_sets[rules]["edges"][bet]) for rules, wagered in staked
        )
        yield {
            "table": table,
            "bet_type": bet.value,
            "count": sum(each.count[bet] for each in takings),
            "wagered": sum(wagered[bet] for _, wagered in staked),
            "win": sum(each.win[bet] for each in takings),
            "theoretical_win": round(expected),
        }
