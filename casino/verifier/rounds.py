"""A round's row and its wagers, as its events tell them, and the house win that they add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from casino.audit.events.play import RoundDealt, RoundEnded, RoundOpened, RoundSettled, RoundVoided
from casino.audit.replay import Step
from casino.verifier import layout
from casino.verifier.layout import Row
from games.game import Rules
from games.jackpot_odds import expected_envy
from games.registry import DEFAULT_GAME
from games.resolution import Outcomes

_FIGURES = ("count", "wagered", "win")


class RuleSetRow(NamedTuple):
    rules: Rules
    edges: Mapping[str, str]
    """Exact fractions, by bet."""


def round_row(steps: Sequence[Step], shift: int | None) -> Row:
    (first, opened), (last, ended) = steps[0], steps[-1]
    if not isinstance(opened, RoundOpened):
        raise LookupError("The round has no opening.")
    dealing = next((each for each in steps if isinstance(each.event, RoundDealt)), steps[0])
    statuses: Mapping[type, str] = {RoundSettled: "settled", RoundVoided: "void"}
    return {
        "table": first["chain"],
        "round": first["round"],
        "shift": shift,
        "status": statuses.get(type(ended), layout.LIVE),
        **opened.as_logged(),
        "dealer": dealing.entry["actor"],
        "client_seed": dealing.event.client_seed if isinstance(dealing.event, RoundDealt) else None,
        "seed": ended.seed if isinstance(ended, RoundEnded) else None,
        "cards": ended.cards if isinstance(ended, RoundSettled) else None,
        "void": ended.record if isinstance(ended, RoundVoided) else None,
        "opened_at": first["at"],
        "ended_at": last["at"] if isinstance(ended, RoundEnded) else None,
    }


def wager_rows(table: str, number: int, outcomes: Mapping[int, Outcomes]) -> list[Row]:
    return [
        {
            "table": table,
            "round": number,
            "seat": seat,
            "bet_type": bet,
            "stake": outcome.stake,
            "result": outcome.result.value,
            "net": outcome.net,
        }
        for seat, hand in sorted(outcomes.items())
        for bet, outcome in sorted(hand.items())
    ]


class Takings:
    """Settled bets, summed by rule set hash, then by bet and figure."""

    def __init__(self) -> None:
        self.sums: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)

    def add(self, rule_set_hash: str, wagers: Sequence[Row]) -> None:
        """Add one round's wagers."""
        others = len({wager["seat"] for wager in wagers}) - 1
        for wager in wagers:
            sums, bet = self.sums[rule_set_hash], wager["bet_type"]
            sums[bet, "count"] += 1
            sums[bet, "wagered"] += wager["stake"]
            sums[bet, "win"] -= wager["net"]
            sums[bet, "other_hands"] += others


def house_win_rows(
    table: str | None,
    takings: Sequence[Takings],
    rule_sets: Mapping[str, RuleSetRow],
    *,
    by_game: bool,
) -> Iterator[Row]:
    """The rows that the house win file must have for these takings.

    `by_game` is the second format's layout, which names the game and sorts by it and the bet.
    """
    lines: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    expected: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    for rule_set_hash, sums in (pair for each in takings for pair in each.sums.items()):
        rules, edges = rule_sets[rule_set_hash]
        for bet in rules.bets:
            key = rules.game.key, bet.key
            lines[key].update({figure: sums[bet.key, figure] for figure in _FIGURES})
            expected[key] += sums[bet.base, "wagered"] * Fraction(edges[bet.key])
            expected[key] -= sums[bet.key, "other_hands"] * expected_envy(rules).get(bet.key, 0)
    of_first_format = [(DEFAULT_GAME.key, bet.key) for bet in DEFAULT_GAME.bets]
    for key in sorted(lines) if by_game else of_first_format:
        yield {
            "table": table,
            **({"game": key[0]} if by_game else {}),
            "bet_type": key[1],
            **{figure: lines[key][figure] for figure in _FIGURES},
            "theoretical_win": round(expected[key]),
        }
