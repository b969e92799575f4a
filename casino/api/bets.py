"""Bets and limits in requests and answers. Their fields follow from the games that there are."""

import re
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import ConfigDict, Field, create_model, model_validator
from typing_extensions import TypeAliasType

from casino.api.shapes import Amount, Answer, Body, Money, PositiveAmount, SeatNumber
from games.bets import ANTE, MAX_SIDE_BETS, SIDE_BET_KEY, SIDE_BETS, Staking
from games.game import Rules
from games.limits import SMALLEST_CHIP, Limits, fit_limits, limit_names
from games.money import MAX_STAKE
from games.refusals import Invalid
from games.registry import BETS, DEFAULT_GAME
from games.rule_files import DEFAULT_RULES, shipped_rules

Stake = Annotated[PositiveAmount, Field(le=MAX_STAKE)]
_BetKey = Annotated[
    str,
    Field(
        title="BetType",
        description="A game's own bet, as in the examples, or the key of a rule set's side bet.",
        examples=list(BETS),
    ),
]
MOST_BETS = len(BETS) + MAX_SIDE_BETS
"""An upper bound on the bets that one seat makes."""

_OPENING_BETS = [bet.key for bet in BETS.values() if bet.staking is not Staking.DECISION]
_EVERY_GAMES = (f"{ANTE}_min", f"{ANTE}_max", SMALLEST_CHIP)
_RELEASED_LIMITS = limit_names(DEFAULT_GAME.bets)
_SIDE_STAKES: Any = Field({}, max_length=MOST_BETS, description="The rule set's own, by key.")

WAGER_EXAMPLE = {"seat": 1, **{bet.key: 1000 for bet in shipped_rules(DEFAULT_RULES).opening_bets}}
LIMITS_EXAMPLE = fit_limits(
    shipped_rules(DEFAULT_RULES), dict(zip(_EVERY_GAMES, (500, 10_000, 50), strict=True))
)


class _OfASeat(Body):
    seat: SeatNumber


class _WithSideBetLimits(Body):
    """A rule set's own side bet has `{key}_min` and `{key}_max`, whatever its key."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Stake | None]

    @model_validator(mode="before")
    @classmethod
    def _could_be_limits(cls, sent: object) -> object:
        for name in sent if isinstance(sent, dict) else ():
            if name != SMALLEST_CHIP and not re.fullmatch(f"{SIDE_BET_KEY}_(min|max)", name):
                raise _unknown_limit(name[:60])
        return sent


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
    BetType = TypeAliasType("BetType", _BetKey)
    SeatBets = _shape(
        "SeatBets",
        "Only the bets of the table's game may be above 0. One that is tied to the Ante equals it.",
        _OfASeat,
        {bet: (Amount, ... if bet == ANTE else 0) for bet in _OPENING_BETS}
        | {SIDE_BETS: (dict[str, Amount], _SIDE_STAKES)},
    )
    LimitsRequest = _shape(
        "LimitsRequest",
        "A side bet without limits takes the Ante's. Crazy 4's stand for another game's side bet. "
        "A rule set's own side bet has `{key}_min` and `{key}_max`.",
        _WithSideBetLimits,
        {
            name: (Stake, ...) if name in _EVERY_GAMES else (Stake | None, None)
            for name in limit_names(BETS.values())
        },
    )
    LimitsChange = _shape(
        "LimitsChange",
        "A limit that is left out stays as it is. "
        "A rule set's own side bet has `{key}_min` and `{key}_max`.",
        _WithSideBetLimits,
        dict.fromkeys(limit_names(BETS.values()), (Stake | None, None)),
    )
    TableLimits = _shape(
        "TableLimits",
        "Another game's side bet has limits under its own name, which Crazy 4's then repeat.",
        _AnyGamesLimits,
        dict.fromkeys(_RELEASED_LIMITS, (Money, ...)),
    )


def shown_limits(limits: Limits) -> Limits:
    """A table's limits, with the Crazy 4 fields that 1.0.0 promised, whatever the game."""
    return {**fit_limits(shipped_rules(DEFAULT_RULES), limits), **limits}


def asked_limits(rules: Rules, sent: Body, current: Limits) -> Limits:
    """The limits that a request asks for, under the rule set's own names.

    Crazy 4's side-bet fields stand for another game's first side bet, for clients of 1.0.0.
    """
    asked: dict[str, int] = sent.model_dump(exclude_none=True)
    own, side_bets = limit_names(rules.bets), rules.optional_bets
    for name in (name for name in sent.model_extra or () if name not in own):
        if (bet := rules.progressive) and name[:-4] == bet.key:
            detail = f"The {bet.label} bet has no limits: its rule set fixes the stake."
            raise Invalid("unknown_field", detail, f"limits.{name}")
        raise _unknown_limit(name)
    for name in (name for name in _RELEASED_LIMITS if name in asked and name not in own):
        amount, meant = asked.pop(name), f"{side_bets[0].key}{name[-4:]}" if side_bets else None
        # A form that is sent back whole holds both names. The one that was changed wins.
        if meant and asked.get(meant) in (None, current.get(meant)):
            asked[meant] = amount
    return asked


def _unknown_limit(name: str) -> Invalid:
    detail = f"There is no field “{name}”. Check its spelling."
    return Invalid("unknown_field", detail, f"limits.{name}")
