"""Planning tables: what each entry refers to, and how it differs from the table as it is."""

from functools import partial
from typing import Any

from accounting import pits
from accounting.models import Jackpot
from casino.core.refusals import NotFound
from casino.ops.commissioning.entries import Entry
from casino.ops.commissioning.faults import Fault
from casino.ops.commissioning.plan import Plan, Step, described, differing, given
from casino.ops.commissioning.shapes import TableTerms
from casino.ops.commissioning.table_steps import OPTIONS, change_table, create_table
from casino.rule_sets import guard
from casino.rule_sets.catalogue import find_rule_set
from casino.rule_sets.models import RuleSet
from casino.tables import rated_games
from casino.tables.models import Table
from casino.tables.setup import NO_LIMITS
from games.documents import quoted, suggestion
from games.game import Rules
from games.jackpot_odds import jackpot_odds
from games.limits import limit_names
from games.refusals import Refusal
from games.rule_files import DEFAULT_RULES, rules_from_document

_KEYS = ("kind", "seats", "pit", "game", "jackpot", *OPTIONS, "retired")


def plan_tables(plan: Plan, own_rule_sets: dict[str, RuleSet]) -> None:
    stored = Table.objects.select_related("rule_set").prefetch_related("seats").in_bulk()
    for entry in plan.file.tables:
        _TablePlanner(plan, entry, stored.get(entry.key), own_rule_sets).add_step()
    serving = (code for code, table in stored.items() if not table.retired)
    plan.leave("tables", serving, plan.file.tables)
    used = {str(entry.good.get("pit")).lower() for entry in plan.file.tables}
    for name in plan.file.pits:
        if name.lower() not in used and not pits.spelling_of(name):
            plan.notes.append(f"Pit {name} has no table, and exists only once it has one.")


def pit_named(plan: Plan, entry: Entry[Any]) -> str | None:
    """The entry's pit, in its established spelling.

    Naming a pit creates it, so to catch misspellings a new one must also be listed in `pits`.
    """
    name: str = entry.good["pit"]
    listed = {each.lower(): each for each in plan.file.pits}
    found = pits.spelling_of(name) or listed.get(name.lower())
    if found is None:
        advice = f"Those in the file are {', '.join(plan.file.pits)}." if listed else ""
        detail = f"There is no pit {quoted(name)}. For a new one, add it to pits. {advice}"
        plan.refuse(entry, detail.strip(), "pit")
    return found


class _TablePlanner:
    def __init__(
        self, plan: Plan, entry: Entry[TableTerms], table: Table | None, own: dict[str, RuleSet]
    ) -> None:
        self.plan, self.entry, self.table, self.own_rule_sets = plan, entry, table, own
        self.wanted = given(entry, *_KEYS)
        self.is_rated = self.wanted.get("kind", table and table.kind) == Table.Kind.RATED
        self.refuse = partial(plan.refuse, entry)
        self.needs: set[str] = set()
        self.limits_entry: Entry[Any] | None = None

    def add_step(self) -> None:
        """Add the table's step. A faulty entry gets none, but its references are still checked."""
        self._check_kind()
        self._check_names()
        rule_set = None if self.is_rated else self._rule_set()
        rules = rules_from_document(rule_set.document) if rule_set else None
        limits = self._limits(rules)
        if self.entry.terms is None or self.entry.subject in self.plan.faulty:
            return
        if rules and rules.progressive:
            _ = jackpot_odds(rules).meter_odds  # Worked out now, and not while holding locks.
        if self.table:
            self._add_change(self.table, self.entry.terms, rule_set, limits)
        else:
            named = {"rule_set": rule_set.reference} if rule_set else {}
            act = partial(create_table, self.entry.terms, self.wanted, rule_set, limits)
            self._add(described(self.wanted | named | limits), act)

    def _add_change(
        self, table: Table, terms: TableTerms, rule_set: RuleSet | None, limits: dict[str, int]
    ) -> None:
        present = _as_in_a_file(table)
        changes = differing(self.wanted, present)
        rule_set = None if rule_set == table.rule_set else rule_set
        named = {"rule_set": rule_set.reference} if rule_set else {}
        if told := changes | named | differing(limits, table.limits):
            self._add(
                described(told, present), partial(change_table, terms, changes, rule_set, limits)
            )
            self.plan.locks.tables.add(table.code)
            self.plan.locks.jackpots.update(filter(None, [table.jackpot]))

    def _add(self, differences: list[str], act: Any) -> None:
        step = Step(self.entry, self.table is None, differences, act, self.needs, self._blame)
        self.plan.steps.append(step)
        self.plan.locks.jackpots.update(filter(None, [self.wanted.get("jackpot")]))

    def _blame(self, refusal: Refusal) -> Fault:
        section, _, limit = (refusal.field or "").partition(".")
        if section == "limits" and self.limits_entry:
            return self.limits_entry.fault(f"At table {self.entry.key}: {refusal.detail}", limit)
        if refusal.code == "cosigner_required":
            return self.entry.fault(f"{refusal.detail} Unlink it from the pit board.", "jackpot")
        return self.entry.fault(refusal.detail, refusal.field)

    def _check_kind(self) -> None:
        present = _as_in_a_file(self.table) if self.table else {}
        for key in ("kind", "seats"):
            if present and self.wanted.get(key, present[key]) != present[key]:
                advice = "Retire the table, and add one with another code."
                self.refuse(f"It has {key} {present[key]}, which cannot change. {advice}", key)
        if "kind" not in self.wanted:
            return
        if self.is_rated:
            for key in ("rule_set", "jackpot"):
                if self.entry.good.get(key):
                    self.refuse(f"A rated table has a game, and no {key}.", key)
            if self.entry.terms and not self.table and "game" not in self.wanted:
                self.refuse("Say which game the rated table deals.")
        elif "game" in self.wanted:
            self.refuse("Only a rated table has a game. Any other has a rule_set.", "game")

    def _check_names(self) -> None:
        file = self.plan.file
        if self.wanted.get("pit"):
            self.wanted["pit"] = pit_named(self.plan, self.entry)
        if game := self.wanted.get("game"):
            self._refer("game", game, [*rated_games.listed(), *(each.key for each in file.games)])
        if jackpot := self.wanted.get("jackpot"):
            stored = Jackpot.objects.values_list("name", flat=True)
            self._refer("jackpot", jackpot, [*stored, *(each.key for each in file.jackpots)])

    def _refer(self, key: str, name: str, known: list[str]) -> None:
        self.needs.add(f"{key} {name}")
        if name not in known:
            advice = suggestion(name, dict.fromkeys(known)) if known else "Add it to the file."
            what = "set of limits" if key == "limits" else key
            self.refuse(f"There is no {what} {quoted(name)}. {advice}", key)

    def _rule_set(self) -> RuleSet | None:
        present = self.table.rule_set if self.table else None
        if present and "rule_set" not in self.entry.good:
            return present
        if self.entry.terms is None and "rule_set" not in self.entry.good:
            return None  # It may be misspelt, and the default's limits would then be misjudged.
        name = self.entry.good.get("rule_set", f"{DEFAULT_RULES}@1")
        try:
            rule_set = self.own_rule_sets.get(name) or find_rule_set(name)
        except NotFound:
            if all(each.terms for each in self.plan.file.rule_sets):
                stored = RuleSet.objects.order_by("name").values_list("name", flat=True)
                advice = suggestion(name, dict.fromkeys([*self.own_rule_sets, *stored]))
                self.refuse(f"There is no rule set {quoted(name)}. {advice}", "rule_set")
            # Otherwise it may be the one whose file has a fault.
            self.plan.faulty.add(self.entry.subject)
            return None
        objections = guard.objections(rule_set) if rule_set != present else []
        if objections and "override_reason" not in self.entry.good:
            advice = "To play it all the same, give an override_reason."
            self.refuse(f"{name} is refused. {' '.join(objections)} {advice}", "rule_set")
        return rule_set

    def _limits(self, rules: Rules | None) -> dict[str, int]:
        written = self.entry.good.get("limits", {})
        if isinstance(written, str):
            self._refer("limits", written, list(self.plan.file.limits))
            self.limits_entry = self.plan.file.limits.get(written)
            if self.limits_entry is None or self.limits_entry.terms is None:
                self.plan.faulty.add(self.entry.subject)
                return {}
            written = self.limits_entry.terms
        known = limit_names(rules.bets) if rules else list(NO_LIMITS) if self.is_rated else []
        unknown = [name for name in written if known and name not in known]
        for name in unknown:
            detail = f"Its game has no limit {quoted(name)}. {suggestion(name, known)}"
            self.plan.faults.append(self._blame(Refusal("unknown_limit", detail, f"limits.{name}")))
            self.plan.faulty.add(self.entry.subject)
        missing = [name for name in NO_LIMITS if name not in written]
        if missing and self.entry.terms and not (unknown or self.table or self.is_rated):
            self.refuse(f"A new table's limits need {', '.join(missing)}.", "limits")
        return dict(written)


def _as_in_a_file(table: Table) -> dict[str, Any]:
    return {
        **{key: getattr(table, key) for key in ("kind", "pit", "jackpot", "retired", *OPTIONS)},
        "seats": len(table.seats.all()),
        "game": table.rated_game,
        "rule_set": table.rule_set.reference if table.rule_set else None,
        **table.limits,
    }
