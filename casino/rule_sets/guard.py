"""Keeping a mistyped or unfair pay table off the floor."""

from django.conf import settings

from casino.rule_sets.models import RuleSet
from games.refusals import Conflict


def objections(rule_set: RuleSet) -> list[str]:
    """Why a table should not play this. Empty while there is no par sheet to judge by."""
    sheet = rule_set.figures
    if sheet is None:
        return []
    floor = float(settings.CASINO_MINIMUM_RETURN)
    found = []
    for game, edge, kept_of_wagered in (
        ("The main game", sheet["house_edge"], sheet["element_of_risk"]),
        *((bet["label"], bet["edge"], bet["edge"]) for bet in sheet["side_bets"].values()),
    ):
        if edge < 0:
            found.append(f"{game} favours the player: its house edge is {edge:.4%}.")
        elif 1 - kept_of_wagered < floor:
            found.append(
                f"{game} has a house edge of {edge:.4%} and returns {1 - kept_of_wagered:.2%} "
                f"of the money wagered, below the floor of {floor:.2%}."
            )
    return found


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
