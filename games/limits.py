"""A table's limits, and the stakes that they allow before the deal."""

from collections.abc import Iterable, Mapping

from games.bets import ANTE, SIDE_BETS, Bet, Staking, require_whole_chips
from games.game import Rules, Stakes
from games.money import format_amount
from games.refusals import Invalid
from games.registry import BETS, find_bet

Limits = Mapping[str, int]
"""In cents: `{bet}_min` and `{bet}_max` for each bet that has limits, and `smallest_chip`."""

SMALLEST_CHIP = "smallest_chip"
_ENDS = ("_min", "_max")


def limit_names(bets: Iterable[Bet]) -> list[str]:
    return [*(bet.key + end for bet in bets if bet.has_limits for end in _ENDS), SMALLEST_CHIP]


def fit_limits(rules: Rules, limits: Limits) -> dict[str, int]:
    """Exactly the limits that this rule set needs, made from limits that may be another game's.

    An optional bet with no limits borrows another optional bet's (preferring one that belongs to a
    game over one added by a rule set), or else the Ante's.
    """

    def borrowed(end: str) -> int:
        others = sorted({name.removesuffix(end) for name in limits if name.endswith(end)} - {ANTE})
        return limits[min(others, key=lambda bet: bet not in BETS, default=ANTE) + end]

    return {
        name: limits[name] if name in limits else borrowed(name[name.rindex("_") :])
        for name in limit_names(rules.bets)
    }


def with_side_bets(stakes: Stakes, side_bets: Stakes) -> dict[str, int]:
    """Merge a wager's own fields with its `side_bets`. A game's own side bet may be in either."""
    for key in side_bets.keys() & BETS.keys():
        if not BETS[key].is_optional:
            detail = f"The {BETS[key].label} is not a side bet. Give it as {key}."
            raise Invalid("unknown_bet", detail, f"{SIDE_BETS}.{key}")
        if stakes.get(key):
            detail = f"The {BETS[key].label} bet is given twice."
            raise Invalid("repeated_bet", detail, f"{SIDE_BETS}.{key}")
    return {**stakes, **{key: stake for key, stake in side_bets.items() if stake}}


def opening_stakes(rules: Rules, wager: Stakes, limits: Limits) -> dict[str, int]:
    """Check the bets that a seat makes before the deal, and return those that are not 0."""
    stakes = rules.stakes(wager)
    for key in wager:
        if wager[key] and key not in stakes:
            find_bet(rules, key)
    ante = wager.get(ANTE, 0)
    for bet in rules.bets:
        stake = wager.get(bet.key, 0)
        if bet.staking is Staking.TIED and stake != ante:
            detail = f"The {bet.label} must equal the Ante of {format_amount(ante)}."
            raise Invalid(f"unequal_{bet.key}", detail, bet.key)
        if bet.staking is Staking.DECISION and stake:
            raise Invalid("bet_too_early", f"The {bet.label} bet is made after the deal.", bet.key)
    for bet in rules.bets:
        if bet.staking is Staking.REQUIRED or (bet.is_optional and bet.key in stakes):
            _require_within(bet, stakes.get(bet.key, 0), limits)
    return stakes


def require_fixed_stake(bet: Bet, stake: int) -> None:
    if bet.fixed_stake is not None and stake not in (0, bet.fixed_stake):
        raise Invalid(
            "wrong_stake",
            f"The {bet.label} bet is always {format_amount(bet.fixed_stake)}, "
            f"not {format_amount(stake)}.",
            bet.field,
        )


def _require_within(bet: Bet, stake: int, limits: Limits) -> None:
    require_fixed_stake(bet, stake)
    if bet.has_limits:
        _require_between(bet, stake, limits)
    require_whole_chips(stake, limits[SMALLEST_CHIP], bet.field)


def _require_between(bet: Bet, stake: int, limits: Limits) -> None:
    least, most = limits[f"{bet.key}_min"], limits[f"{bet.key}_max"]
    if not least <= stake <= most:
        raise Invalid(
            "below_minimum" if stake < least else "above_maximum",
            f"The {bet.label} must be from {format_amount(least)} to {format_amount(most)}, "
            f"not {format_amount(stake)}.",
            bet.field,
        )
