"""Jackpots, and the signs that show their meters."""

from hmac import compare_digest
from http import HTTPStatus
from typing import Annotated, Any

from django.conf import settings
from pydantic import Field

from accounting import jackpots
from accounting.models import Jackpot
from casino.api.calls import Call
from casino.api.operations import PUBLIC, Key, Routes
from casino.api.paging import Page, given
from casino.api.shapes import (
    Amount,
    Answer,
    Body,
    Cosigned,
    JackpotName,
    Money,
    Note,
    PositiveAmount,
    Query,
    Ratio,
    TableCode,
    example,
    example_cosigner,
)
from casino.core.refusals import Unauthenticated
from casino.rule_sets.catalogue import rules_by_hash
from casino.staff.rights import Right
from casino.staff.tokens import digest_secret
from casino.tables.jackpots import linking, managing
from casino.tables.jackpots.meters import find_jackpot
from casino.tables.jackpots.watching import break_even_of
from casino.tables.models import Table
from games.jackpot_odds import BASIS_POINTS, jackpot_odds
from games.meter import UNITS, Terms
from games.progressive import Award

routes = Routes("Jackpots")

Rate = Annotated[int, Field(ge=0, le=BASIS_POINTS, description="Of each stake. 100 is 1%.")]
_SIGNED = {"reason": "Approved", "cosigner": example_cosigner("ada")}


class NewJackpot(Body):
    model_config = example(name="main", reset=500000, contribution_basis_points=2000)

    name: JackpotName
    reset: Amount
    contribution_basis_points: Rate
    reserve_basis_points: Rate = 0
    limit: PositiveAmount | None = Field(
        None, description="The most that the meter shows. Any excess is kept for the next meter."
    )


class TwoPeople(Cosigned):
    """The co-signer is another supervisor or an auditor."""

    reason: Note


class JackpotChange(TwoPeople):
    model_config = example(contribution_basis_points=2500, **_SIGNED)

    reset: Amount | None = None
    contribution_basis_points: Rate | None = None
    reserve_basis_points: Rate | None = None
    limit: PositiveAmount | None = Field(None, description="Null removes it.")
    override: bool = Field(
        False, description="Accept terms that favour the player, or that return too little."
    )


class JackpotMove(TwoPeople):
    model_config = example(into="main", amount=100000, **_SIGNED)

    into: JackpotName
    amount: PositiveAmount


class JackpotClosing(TwoPeople):
    model_config = example(into="main", **_SIGNED)

    into: JackpotName | None = Field(None, description="Needed if it holds any players' money.")


class JackpotAnswer(Answer):
    """A jackpot and its meter. The reserve, overflow, seed and odds need `view_floor`."""

    name: str
    meter: Money
    reset: Money
    limit: Money | None
    closed: bool
    moved_into: str | None
    tables: list[str]
    contribution_basis_points: int
    reserve_basis_points: int | None = None
    reserve: Money | None = None
    overflow: Money | None = None
    seed: Money | None = Field(default=None, description="The house's own part of the meter.")
    break_even: Money | None = Field(
        default=None, description="The meter above which the bet favours a lone player."
    )
    long_run_edge: Ratio | None = Field(
        default=None, description="The house's edge against a lone player: the least of any table."
    )


class SignKey(Answer):
    key: str = Field(description="Shown once. It reads this jackpot's sign, and nothing else.")


class SignLine(Answer):
    hand: str
    amount: Money = Field(description="What it pays now.")
    share: Ratio | None = Field(description="The share of the meter that it pays.")


class SignAnswer(Answer):
    name: str
    currency: str
    meter: Money
    stake: Money | None = Field(description="Null until a table is linked.")
    awards: list[SignLine]
    envy: list[SignLine]


class SignQuery(Query):
    table: TableCode | None = Field(
        None, description="The table whose awards to show. Default: the first linked, by code."
    )


@routes.get("jackpots", Right.VIEW_RULE_SETS)
def list_jackpots(call: Call) -> Page[JackpotAnswer]:
    """List the jackpots."""
    return Page(results=[_answer(call, each) for each in jackpots.with_feeds().order_by("name")])


@routes.post("jackpots", Right.MANAGE_JACKPOTS, status=HTTPStatus.CREATED)
def open_jackpot(call: Call, body: NewJackpot) -> JackpotAnswer:
    """Open a jackpot, which the house seeds with its reset amount."""
    terms = Terms(**body.model_dump(exclude={"name"}))
    managing.open_jackpot(body.name, terms, by=call.actor, now=call.now)
    return get_jackpot(call, body.name)


@routes.get("jackpots/{jackpot}", Right.VIEW_RULE_SETS)
def get_jackpot(call: Call, jackpot: str) -> JackpotAnswer:
    """Read a jackpot and its meter."""
    return _answer(call, find_jackpot(jackpot))


@routes.patch("jackpots/{jackpot}", Right.MANAGE_JACKPOTS)
def change_jackpot(call: Call, jackpot: str, body: JackpotChange) -> JackpotAnswer:
    """Change a jackpot's terms. The house makes the meter up to a higher reset."""
    sent = body.model_dump(include=set(Terms._fields), exclude_unset=True)
    managing.change_terms(
        jackpot,
        {name: value for name, value in sent.items() if value is not None or name == "limit"},
        overridden=body.override,
        **_signed(call, body),
    )
    return get_jackpot(call, jackpot)


@routes.post("jackpots/{jackpot}/move", Right.MANAGE_JACKPOTS, key=Key.REQUIRED)
def move_jackpot(call: Call, jackpot: str, body: JackpotMove) -> JackpotAnswer:
    """Move some of a meter to another jackpot's."""
    managing.move_money(jackpot, body.into, body.amount, **_signed(call, body))
    return get_jackpot(call, jackpot)


@routes.post("jackpots/{jackpot}/close", Right.MANAGE_JACKPOTS)
def close_jackpot(call: Call, jackpot: str, body: JackpotClosing) -> JackpotAnswer:
    """Close a jackpot. The house takes back its seed, and all the rest goes to another's meter."""
    managing.move_money(jackpot, body.into, None, **_signed(call, body))
    return get_jackpot(call, jackpot)


@routes.post("jackpots/{jackpot}/sign-key", Right.MANAGE_JACKPOTS, key=Key.EXEMPT)
def issue_sign_key(call: Call, jackpot: str) -> SignKey:
    """Issue the key for a jackpot's signs. The last one stops working."""
    return SignKey(key=managing.issue_sign_key(jackpot, by=call.actor, now=call.now))


@routes.get("jackpots/{jackpot}/sign", PUBLIC)
def read_sign(call: Call, jackpot: str, query: SignQuery) -> SignAnswer:
    """Read the meter and the pay table, with the sign's key as the bearer token."""
    key = call.request.headers.get("Authorization", "").partition(" ")[2].strip()
    digest = Jackpot.objects.filter(name=jackpot.lower()).values_list("sign_key_digest", flat=True)
    if not compare_digest(digest.first() or "", digest_secret(key)):
        raise Unauthenticated("invalid_sign_key", "This is not the sign's key. Ask a manager.")
    row = find_jackpot(jackpot)
    meter = jackpots.meter_of(row).shown(row.terms)
    linked = Table.objects.filter(jackpot=row.name, **given(code=query.table)).order_by("code")
    rule_set = linked.values_list("rule_set", flat=True).first()
    bet = rules_by_hash(rule_set).progressive if rule_set else None
    return SignAnswer(
        name=row.name,
        currency=settings.CASINO_CURRENCY,
        meter=meter,
        stake=bet.stake if bet else None,
        awards=[_line(each, meter) for each in bet.awards] if bet else [],
        envy=[_line(each, meter) for each in bet.envy] if bet else [],
    )


def _line(line: Award, meter: int) -> SignLine:
    amount = int(line.share * meter) or line.amount
    return SignLine(hand=line.hands, amount=amount, share=float(line.share) or None)


def _signed(call: Call, body: TwoPeople) -> dict[str, Any]:
    return {"reason": body.reason, "signers": call.signers, "by": call.actor, "now": call.now}


def _answer(call: Call, row: Any) -> JackpotAnswer:
    meter, linked = jackpots.meter_of(row), Table.objects.filter(jackpot=row.name)
    public = ("name", "reset", "limit", "closed", "moved_into", "contribution_basis_points")
    answer = JackpotAnswer(
        **{name: getattr(row, name) for name in public},
        meter=meter.shown(row.terms),
        tables=list(linked.order_by("code").values_list("code", flat=True)),
    )
    if call.may(Right.VIEW_FLOOR):
        answer.reserve_basis_points, answer.seed = row.reserve_basis_points, meter.seed
        answer.reserve, answer.overflow = meter.reserve_units // UNITS, meter.overflow(row.terms)
        answer.break_even = break_even_of(row.name)
        answer.long_run_edge = min(
            (
                float(
                    jackpot_odds(rules).long_run_edge(*linking.cost_to_the_house(rules, row.terms))
                )
                for rules in linking.rules_linked_to(row.name)
            ),
            default=None,
        )
    return answer
