"""Creating tables, reading them, and changing their terms."""

from http import HTTPStatus
from typing import Annotated, Any, Self, cast

from pydantic import Field, model_validator

from casino.api.answers.tables import TableAnswer, TableSummary, table_answer, table_summary
from casino.api.bets import LIMITS_EXAMPLE, LimitsChange, LimitsRequest, asked_limits
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import (
    Amount,
    Body,
    Credentials,
    GameKey,
    JackpotName,
    Label,
    Name,
    Note,
    PlaceNumber,
    TableCode,
    example,
)
from casino.core.refusals import Forbidden
from casino.core.snapshots import snapshot
from casino.rule_sets.catalogue import find_rule_set, rules_by_hash
from casino.rule_sets.models import RuleSet
from casino.staff.rights import Right
from casino.tables import placing, setup
from casino.tables.jackpots import linking
from casino.tables.jackpots.meters import LockedJackpot
from casino.tables.models import Table
from casino.tables.state import LockedTable, TableState
from games.limits import Limits
from games.refusals import Invalid
from games.rule_files import DEFAULT_RULES

routes = Routes("Tables")

_NULL_IS_OFF: Any = Field(None, description="Null switches it off. Leave it out to keep it.")


class TableOptions(Body):
    decision_seconds: Annotated[int, Field(ge=1, le=3600)] | None = _NULL_IS_OFF
    hold_awards_above: Amount | None = _NULL_IS_OFF
    low_tray: Amount | None = _NULL_IS_OFF
    pocket_chips: bool = Field(False, description="At a live table: bets need no declared stack.")
    pit: Label | None = Field(None, description="The table's pit. A new name creates one.")
    game: GameKey | None = Field(None, description="For a rated table: one of `/rated-games`.")
    jackpot: JackpotName | None = Field(
        None, description="The jackpot that the table's progressive bet feeds."
    )
    override_reason: Note | None = Field(
        None, description="A manager's reason for using a rule set that would be refused."
    )

    def options(self) -> setup.Options:
        sent = self.model_dump(include=set(setup.Options.__optional_keys__), exclude_unset=True)
        return cast(setup.Options, sent)

    def override(self, call: Call) -> str | None:
        if self.override_reason and not call.may(Right.MANAGE_RULE_SETS):
            raise Forbidden(
                "forbidden", "Only a manager may override the guard.", "override_reason"
            )
        return self.override_reason


class NewTable(TableOptions):
    model_config = example(code="C4-07", kind="rng", seats=6, limits=LIMITS_EXAMPLE)

    code: TableCode
    kind: Table.Kind = Table.Kind.RNG
    seats: PlaceNumber = Field(
        6, description="Above 7 only at a rated table, whose default is its game's number of seats."
    )
    limits: LimitsRequest | None = Field(None, description="Needed unless the table is rated.")
    rule_set: Name = Field(f"{DEFAULT_RULES}@1", description="Default: `standard` as shipped.")


class TableChange(TableOptions):
    """Send only what is to change. Null switches an option off, or takes away a pit or jackpot."""

    model_config = example(limits={"ante_min": 1500}, spare_seated=True)

    limits: LimitsChange | None = None
    spare_seated: bool = Field(False, description="Seated players keep their minimums.")
    rule_set: Name | None = Field(None, description="A name, `name@version` or a content hash.")
    retired: bool | None = Field(
        None, description="To retire, a table must be closed with an empty tray."
    )
    cosigner: Credentials | None = Field(None, description="To unlink a jackpot's last table.")
    seen_event: Annotated[int, Field(ge=0, lt=10**18)] | None = Field(
        None,
        description="The table's `last_event` when you read its terms. If they have changed "
        "since, the answer is 409 `terms_changed`.",
    )

    @model_validator(mode="after")
    def _nothing_dangles(self) -> Self:
        if self.spare_seated and not self.limits:
            raise ValueError("Seated players can be spared only when the limits change")
        if self.override_reason and not (self.rule_set or self.jackpot):
            raise ValueError("A reason to override goes with a change of rule set or jackpot")
        return self


class TableFilter(Paged):
    status: Table.Status | None = None
    pit: Label | None = None
    retired: bool = Field(False, description="List the retired tables instead.")


@routes.get("tables", Right.VIEW_FLOOR)
def list_tables(call: Call, query: TableFilter) -> Page[TableSummary]:
    """List the tables."""
    chosen = given(status=query.status, pit=placing.find_pit(query.pit), retired=query.retired)
    tables = Table.objects.filter(**chosen).select_related("chain", "shift")
    rows, following = page_of(call, query, tables, "code")
    return Page(results=[table_summary(table) for table in rows], next=following)


@routes.post("tables", Right.SUPERVISE, status=HTTPStatus.CREATED)
def create_table(call: Call, body: NewTable) -> TableAnswer:
    """Create a table.

    It is closed until a dealer and a supervisor count its tray.
    """
    if body.jackpot:
        # Lock the jackpot first: it comes before the casino's log, where an override is written.
        LockedJackpot(body.jackpot, call.actor, call.now, "jackpot")
    (_create_rated if body.kind == Table.Kind.RATED else _create_dealt)(call, body)
    with call.at_table(body.code) as locked:
        placing.place(locked, body.pit)
        if body.jackpot:
            linking.link(locked, body.jackpot, locked.rules, overridden=bool(body.override(call)))
            linking.require_stake_in_chips(locked)
    return get_table(call, body.code)


@routes.get("tables/{table}", Right.VIEW_TABLE)
def get_table(call: Call, table: str) -> TableAnswer:
    """Read a table."""
    with snapshot():
        return table_answer(call, TableState(table, call.now))


@routes.patch("tables/{table}", Right.SUPERVISE)
def change_table(call: Call, table: str, body: TableChange) -> TableAnswer:
    """Change a table's limits, options, game, jackpot or pit, or retire it.

    A round in progress keeps the limits and rule set that it opened with. A table changes game
    only while it is closed.
    """
    with call.at_table(table) as locked:
        if body.seen_event is not None:
            setup.require_terms_as_seen(locked, body.seen_event)
        rule_set = find_rule_set(body.rule_set, "rule_set") if body.rule_set else None
        _relink(call, locked, body, rule_set)
        if rule_set:
            setup.set_rule_set(locked, rule_set, override_reason=body.override(call))
        if body.game:
            setup.set_rated_game(locked, body.game)
        if body.limits:
            limits: Limits = body.limits.model_dump(exclude_none=True)
            if not locked.table.is_rated:
                limits = asked_limits(locked.rules, body.limits, locked.table.limits)
            setup.set_limits(locked, limits, spare_seated=body.spare_seated)
        if options := body.options():
            setup.set_options(locked, **options)
        linking.require_stake_in_chips(locked)
        if "pit" in body.model_fields_set:
            placing.place(locked, body.pit)
        if body.retired is not None:
            placing.set_retired(locked, retired=body.retired)
    return table_answer(call, locked)


def _relink(call: Call, locked: LockedTable, body: TableChange, rule_set: RuleSet | None) -> None:
    """Link or unlink the jackpot as asked, and check that a new rule set suits a linked one."""
    linked = locked.table.jackpot
    wanted = body.jackpot if "jackpot" in body.model_fields_set else linked
    if wanted != linked or (wanted and rule_set):
        linking.link(
            locked,
            wanted,
            rules_by_hash(rule_set.pk) if rule_set else locked.rules,
            overridden=bool(body.override(call)),
            signers=call.signers if call.identified else None,
        )


def _create_dealt(call: Call, body: NewTable) -> None:
    rule_set = find_rule_set(body.rule_set, "rule_set")
    if body.game not in (None, rule_set.game.key):
        detail = (
            f"{rule_set.reference} is {rule_set.game.label}. Choose a rule set, or kind `rated`."
        )
        raise Invalid("not_a_rated_table", detail, "game")
    if body.limits is None:
        raise Invalid("missing_field", "The limits must be given.", "limits")
    setup.create_table(
        body.code,
        kind=body.kind,
        seats=body.seats,
        limits=asked_limits(rules_by_hash(rule_set.pk), body.limits, {}),
        rule_set=rule_set,
        override_reason=body.override(call),
        by=call.actor,
        now=call.now,
        **body.options(),
    )


def _create_rated(call: Call, body: NewTable) -> None:
    if body.game is None:
        raise Invalid("missing_field", "Say which `game` the rated table deals.", "game")
    if "rule_set" in body.model_fields_set:
        raise Invalid("not_for_a_rated_table", "A rated table has no rule set.", "rule_set")
    setup.create_rated_table(
        body.code,
        body.game,
        seats=body.seats if "seats" in body.model_fields_set else None,
        limits=body.limits.model_dump(exclude_none=True) if body.limits else None,
        by=call.actor,
        now=call.now,
        **body.options(),
    )
