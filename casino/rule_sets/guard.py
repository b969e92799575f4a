"""Keeping a mistyped or unfair pay table off the floor."""

from django.conf import settings

from casino.rule_sets.models import RuleSet
from games.bets import MAX_SEATS
from games.game import Rules
from games.jackpot_odds import jackpot_odds
from games.refusals import Conflict

MINIMUM_PROGRESSIVE_RETURN = 0.5
_MOST_OTHERS = MAX_SEATS - 1


def objections(rule_set: RuleSet) -> list[str]:
    """Why a table should not play this. Empty while there is no par sheet to judge by."""
    sheet = rule_set.figures
    if sheet is None:
        return []
    floor = float(settings.CASINO_MINIMUM_RETURN)
    found = []
    ordinary = [bet for bet in sheet["side_bets"].values() if "break_even" not in bet]
    for game, edge, kept_of_wagered in (
        ("The main game", sheet["house_edge"], sheet["element_of_risk"]),
        *((bet["label"], bet["edge"], bet["edge"]) for bet in ordinary),
    ):
        if edge < 0:
            found.append(f"{game} favours the player: its house edge is {edge:.4%}.")
        elif 1 - kept_of_wagered < floor:
            found.append(
                f"{game} has a house edge of {edge:.4%} and returns {1 - kept_of_wagered:.2%} "
                f"of the money wagered, below the floor of {floor:.2%}."
            )
    for bet in sheet["side_bets"].values():
        # The rest of a progressive's return comes from its jackpot, and is judged with that.
        if bet not in ordinary and (edge := bet["edge"] - _MOST_OTHERS * bet["envy_return"]) < 0:
            found.append(
                f"{bet['label']} favours the player even without a meter: "
                f"its house edge at a full table is {edge:.4%}."
            )
    return found


def jackpot_objections(rules: Rules, *, reset: int, contribution_basis_points: int) -> list[str]:
    """Why this rule set's progressive bet should not be linked to a jackpot with these terms."""
    odds, floor = jackpot_odds(rules), float(MINIMUM_PROGRESSIVE_RETURN)
    alone, at_a_full_table = (
        float(odds.long_run_edge(reset, contribution_basis_points, others))
        for others in (0, _MOST_OTHERS)
    )
    subject = f"With this jackpot, the progressive bet of {rules.name}"
    if at_a_full_table < 0:
        edge = f"its long-run house edge at a full table is {at_a_full_table:.4%}"
        return [f"{subject} favours the player: {edge}."]
    if 1 - alone < floor:
        return [f"{subject} returns {1 - alone:.2%} of its stakes, below the floor of {floor:.2%}."]
    return []


def require_par_sheet(rule_set: RuleSet) -> None:
    if rule_set.par_sheet is None:
        raise Conflict(
            "par_sheet_pending",
            f"The par sheet of {rule_set.reference} is still being computed. Try again shortly.",
            "rule_set",
        )


def require_playable(rule_set: RuleSet, *, overridden: bool) -> None:
    require_par_sheet(rule_set)
    if (found := objections(rule_set)) and not overridden:
        raise Conflict(
            "rule_set_refused",
            f"{rule_set.reference} is refused. {' '.join(found)} "
            "A manager may override with a reason.",
            "rule_set",
        )
