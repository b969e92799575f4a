"""Rule sets and their par sheets."""

from datetime import datetime
from http import HTTPStatus
from typing import Any

from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import Report, Routes
from casino.api.paging import Page
from casino.api.shapes import Answer, Encoding, Money, Query, Ratio
from casino.rule_sets import catalogue, guard
from casino.rule_sets.models import RuleSet
from casino.staff.rights import Right
from casino.tasks.dispatch import send_or_run_on_commit
from casino.tasks.reports import compute_par_sheets
from games.bets import Staking
from games.felt import felt_of
from games.game import Rules
from games.rule_files import parse_rules

routes = Routes("Rule sets")


class RuleFileOptions(Query):
    encoding: Encoding | None = None


class PayLineAnswer(Answer):
    key: str
    hand: str
    odds: str = Field(description="For a progressive, an amount or a share of the meter.")


class SpotAnswer(Answer):
    key: str
    label: str
    short_label: str
    staking: Staking
    has_limits: bool
    in_side_bets: bool = Field(description="Whether a wager has its stake under `side_bets`.")
    fixed_stake: Money | None = Field(
        description="A progressive bet's stake, which is never returned."
    )
    pay_table_label: str
    pay_table: list[PayLineAnswer]
    envy: list[PayLineAnswer]


class FeltAnswer(Answer):
    """What is printed on the table: enough for a client to draw any game."""

    game: str
    label: str
    hand_size: int
    playing_size: int = Field(description="How many of a hand's cards count.")
    qualifier: str
    play_rule: str
    most_play: int = Field(description="In Antes.")
    bonus_cap: Money | None = Field(description="The most that one hand can win at odds.")
    spots: list[SpotAnswer] = Field(description="In the order in which they are bet.")


class SideBetEdge(Answer):
    label: str
    edge: Ratio = Field(
        description="Per unit staked on it. For a progressive: a lone player, without the meter."
    )


class AwardAnswer(Answer):
    line: str
    pays: str
    probability: Ratio


class SideBetFigures(SideBetEdge):
    """All but `label` and `edge` are null unless the bet is a progressive."""

    stake: Money | None = None
    fixed_return: Ratio | None = None
    envy_return: Ratio | None = Field(None, description="For each other hand in the round.")
    break_even: Money | None = Field(
        None, description="The meter above which the bet favours a lone player."
    )
    break_even_by_others: list[Money] | None = Field(
        None, description="`break_even` with no other hand in the round, with one, and so on."
    )
    awards: list[AwardAnswer] | None = None


class EdgesAtAStake(Answer):
    stake: Money = Field(description="On the Ante, and on each side bet that pays odds.")
    house_edge: Ratio
    side_bets: dict[str, Ratio]


class CapAnswer(Answer):
    amount: Money
    bites_above: Money = Field(
        description="The largest stake, the same on every bet, whose awards are never capped."
    )
    bites_alone_above: dict[str, Money] = Field(
        description="For each bet by itself, the largest stake whose awards are never capped."
    )
    edges: list[EdgesAtAStake]


class RuleSetAnswer(Answer):
    reference: str
    name: str
    version: int
    content_hash: str
    document: dict[str, Any]
    uploaded_by: str
    uploaded_at: datetime
    house_edge: Ratio | None = Field(description="Null until the par sheet is computed.")
    queens_up_edge: Ratio | None
    side_bets: dict[str, SideBetEdge]
    game: str
    felt: FeltAnswer
    objections: list[str] = Field(description="Why a table would refuse it without an override.")
    warnings: list[str]


class ReturnLine(Answer):
    outcome: str
    net: float
    deals: int
    probability: Ratio
    contribution: Ratio


class ParSheetAnswer(Answer):
    """Edges are plain fractions of 1, per Ante. A side bet goes by its own stake."""

    name: str
    content_hash: str
    deals: int
    house_edge: Ratio
    element_of_risk: Ratio
    standard_deviation: float
    queens_up_edge: Ratio | None = Field(description="Null in a game without that bet.")
    game: str
    side_bets: dict[str, SideBetFigures]
    bonus_cap: CapAnswer | None = Field(
        None, description="The cap on awards. All other figures are for stakes that it never cuts."
    )
    exact: dict[str, str]
    expected_win: dict[str, float]
    hit_rates: dict[str, float]
    decisions: dict[str, int]
    categories: dict[str, int]
    returns: list[ReturnLine]
    strategy: list[str]
    warnings: list[str]


@routes.get("rule-sets", Right.VIEW_RULE_SETS)
def list_rule_sets(call: Call) -> Page[RuleSetAnswer]:
    """List every version of every rule set."""
    return Page(results=[_answer(each) for each in RuleSet.objects.order_by("name", "version")])


def _read_rules(call: Call, content: bytes, query: RuleFileOptions) -> Rules:
    return parse_rules(content, query.encoding)


@routes.post("rule-sets", Right.MANAGE_RULE_SETS, status=HTTPStatus.CREATED, reads=_read_rules)
def upload_rule_set(call: Call, upload: Rules, query: RuleFileOptions) -> RuleSetAnswer:
    """Upload a rule set: the body is its TOML or JSON file.

    A worker computes its par sheet. The same content again is the same version.
    """
    rule_set = catalogue.upload(upload, by=call.actor, now=call.now)
    send_or_run_on_commit(compute_par_sheets)
    return _answer(rule_set)


@routes.get("rule-sets/{reference}", Right.VIEW_RULE_SETS)
def get_rule_set(call: Call, reference: str) -> RuleSetAnswer:
    """Read a rule set by name, `name@version` or content hash."""
    return _answer(catalogue.find_rule_set(reference))


@routes.get("rule-sets/{reference}/par-sheet", Right.VIEW_RULE_SETS, report=Report.FIGURES)
def get_par_sheet(call: Call, reference: str) -> ParSheetAnswer:
    """Read a rule set's exact par sheet."""
    rule_set = catalogue.find_rule_set(reference)
    guard.require_par_sheet(rule_set)
    return ParSheetAnswer.model_validate(rule_set.figures)


def _answer(rule_set: RuleSet) -> RuleSetAnswer:
    sheet = rule_set.figures or {}
    return RuleSetAnswer(
        **vars(rule_set),
        reference=rule_set.reference,
        house_edge=sheet.get("house_edge"),
        queens_up_edge=sheet.get("queens_up_edge"),
        side_bets=sheet.get("side_bets", {}),
        game=rule_set.game.key,
        felt=FeltAnswer.model_validate(felt_of(catalogue.rules_by_hash(rule_set.pk))),
        objections=guard.objections(rule_set),
        warnings=sheet.get("warnings", []),
    )
