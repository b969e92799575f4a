"""Creating or changing one table, through the services that the API calls."""

from datetime import datetime
from typing import Any, cast

from casino.audit.actors import COMMAND_LINE
from casino.ops.commissioning.plan import differing
from casino.ops.commissioning.shapes import TableTerms
from casino.rule_sets.catalogue import find_rule_set, rules_by_hash
from casino.rule_sets.models import RuleSet
from casino.tables import placing, setup
from casino.tables.jackpots import linking
from casino.tables.models import Table
from casino.tables.state import at_table

OPTIONS = ("decision_seconds", "hold_awards_above", "low_tray", "pocket_chips")
USUAL_SEATS = 6


def create_table(
    terms: TableTerms,
    wanted: dict[str, Any],
    rule_set: RuleSet | None,
    limits: dict[str, int],
    now: datetime,
) -> None:
    if rule_set is None:
        game = wanted["game"]
        setup.create_rated_table(
            terms.code, game, seats=terms.seats, limits=limits, by=COMMAND_LINE, now=now
        )
    else:
        setup.create_table(
            terms.code,
            kind=Table.Kind(terms.kind),
            seats=terms.seats or USUAL_SEATS,
            limits=limits,
            rule_set=find_rule_set(rule_set.content_hash),
            override_reason=terms.override_reason,
            by=COMMAND_LINE,
            now=now,
        )
    switched_on = {key: value for key, value in wanted.items() if value is not None}
    change_table(terms, switched_on, None, {}, now)


def change_table(
    terms: TableTerms,
    changes: dict[str, Any],
    rule_set: RuleSet | None,
    limits: dict[str, int],
    now: datetime,
) -> None:
    """Apply the changes to a table. With no `rule_set`, it keeps the one that it has."""
    with at_table(terms.code, by=COMMAND_LINE, now=now) as locked:
        jackpot = changes.get("jackpot", locked.table.jackpot)
        # A linked table's new rule set must suit its jackpot too.
        if "jackpot" in changes or (jackpot and rule_set):
            rules = rules_by_hash(rule_set.content_hash) if rule_set else locked.rules
            linking.link(locked, jackpot, rules, overridden=bool(terms.override_reason))
        if rule_set:
            stored = find_rule_set(rule_set.content_hash)
            setup.set_rule_set(locked, stored, override_reason=terms.override_reason)
        if "game" in changes:
            setup.set_rated_game(locked, changes["game"])
        if differing(limits, locked.table.limits):
            setup.set_limits(locked, limits, spare_seated=False)
        if options := {key: changes[key] for key in OPTIONS if key in changes}:
            setup.set_options(locked, **cast(setup.Options, options))
        linking.require_stake_in_chips(locked)
        if "pit" in changes:
            placing.place(locked, changes["pit"])
        if "retired" in changes:
            placing.set_retired(locked, retired=changes["retired"])
