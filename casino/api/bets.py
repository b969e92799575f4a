"""Bets and limits in requests and answers. Their fields follow from the games that there are."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import ConfigDict, Field, create_model

from casino.api.shapes import Amount, Answer, Body, Money, PositiveAmount, SeatNumber
from games.bets import ANTE, Staking
from games.game import Rules
from games.limits import SMALLEST_CHIP, Limits, fit_limits, limit_names
from games.registry import BETS, DEFAULT_GAME
from games.rule_files import DEFAULT_RULES, shipped_rules

MAX_STAKE = 100_000_000

Stake = Annotated[PositiveAmount, Field(le=MAX_STAKE)]

_OPENING_BETS = [bet.key for bet in BETS.values() if bet.staking is not Staking.DECISION]
_EVERY_GAMES = (f"{ANTE}_min", f"{ANTE}_max", SMALLEST_CHIP)
_RELEASED_LIMITS = limit_names(DEFAULT_GAME.bets)

WAGER_EXAMPLE = {"seat": 1, **{bet.key: 1000 for bet in shipped_rules(DEFAULT_RULES).opening_bets}}
LIMITS_EXAMPLE = fit_limits(
    shipped_rules(DEFAULT_RULES), dict(zip(_EVERY_GAMES, (500, 10_000, 50), strict=True))
)


class _OfASeat(Body):
    seat: SeatNumber


class _AnyGamesLimits(Answer):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Money]


def _shape(name: str, doc: str, base: Any, fields: dict[str, tuple[Any, Any]]) -> Any:
    return create_model(name, __base__=base, __doc__=doc, **fields)  # type: ignore[call-overload]


if TYPE_CHECKING:
    BetType = str
    SeatBets = _OfASeat
    LimitsRequest = Body
    LimitsChange = Body
    TableLimits = Limits
else:
    BetType = StrEnum("BetType", list(BETS))
    SeatBets = _shape(
        "SeatBets",
        "Only the bets of the table's game may be above 0. One that is tied to the Ante equals it.",
        _OfASeat,
        {bet: (Amount, ... if bet == ANTE else 0) for bet in _OPENING_BETS},
    )
    LimitsRequest = _shape(
        "LimitsRequest",
        "A side bet without limits takes the Ante's. Crazy 4's stand for another game's side bet.",
        Body,
        {
            name: (Stake, ...) if name in _EVERY_GAMES else (Stake | None, None)
            for name in limit_names(BETS.values())
        },
    )
    LimitsChange = _shape(
        "LimitsChange",
        "A limit that is left out stays as it is.",
        Body,
        dict.fromkeys(limit_names(BETS.values()), (Stake | None, None)),
    )
    TableLimits = _shape(
        "TableLimits",
        "Another game's side bet has limits under its own name, which Crazy 4's then repeat.",
        _AnyGamesLimits,
        dict.fromkeys(_RELEASED_LIMITS, (Money, ...)),
    )


def shown_limits(limits: Limits) -> Limits:
    """With the fields that 1.0.0 promised, whatever the game."""
    return {**fit_limits(shipped_rules(DEFAULT_RULES), limits), **limits}


def asked_limits(rules: Rules, sent: Body, current: Limits) -> Limits:
    """A client that knows only 1.0.0's fields sets any game's first side bet through them."""
    asked: dict[str, int] = sent.model_dump(exclude_none=True)
    own, side_bets = limit_names(rules.bets), rules.optional_bets
    for name in (name for name in _RELEASED_LIMITS if name in asked and name not in own):
        amount, meant = asked.pop(name), f"{side_bets[0].key}{name[-4:]}" if side_bets else None
        # A form that is sent back whole holds both names. The one that was changed wins.
        if meant and asked.get(meant) in (None, current.get(meant)):
            asked[meant] = amount
    return asked
