"""Planning what tables play: rule sets, rated games and jackpots."""

from datetime import datetime
from functools import partial
from typing import Any

from accounting.models import Jackpot
from casino.audit.actors import COMMAND_LINE
from casino.ops.commissioning.entries import Entry
from casino.ops.commissioning.plan import Plan, Step, described, differing, given
from casino.par_sheets import par_sheet_for
from casino.rule_sets import catalogue, guard
from casino.rule_sets.models import RuleSet
from casino.tables import rated_games
from casino.tables.jackpots.managing import open_jackpot
from casino.tables.models import RatedGameTerms
from games.game import Rules
from games.meter import Terms
from games.registry import SHIPPED

_GAME_KEYS = ("label", "edge", "decisions_per_hour", "seats", "offered")
"""These follow the order of `RatedGame`'s fields, and `_JACKPOT_KEYS` that of `Terms`."""
_JACKPOT_KEYS = ("reset", "contribution", "reserve", "limit")


def plan_rule_sets(plan: Plan) -> dict[str, RuleSet]:
    """Return the file's rule sets by name, each with its par sheet. New ones are not yet stored."""
    own = {}
    for entry in plan.file.rule_sets:
        if (rules := entry.terms) is None:
            continue
        stored = RuleSet.objects.filter(pk=rules.content_hash).first()
        own[rules.name] = rule_set = stored or RuleSet(
            content_hash=rules.content_hash,
            name=rules.name,
            version=RuleSet.objects.filter(name=rules.name).count() + 1,
            document=rules.as_document(),
        )
        if rule_set.par_sheet is None:
            # It can take seconds, which must not be spent holding locks.
            rule_set.par_sheet = sheet = par_sheet_for(rules).as_json()
            told = [f"version {rule_set.version}", f"house edge {sheet['house_edge']:.4%}"]
            plan.steps.append(Step(entry, not stored, told, partial(_upload, rules, sheet)))
        plan.notes += [f"Rule set {rules.name}: {each}" for each in guard.objections(rule_set)]
    uploaded = RuleSet.objects.exclude(name__in=SHIPPED).values_list("name", flat=True)
    plan.leave("rule sets", uploaded, plan.file.rule_sets)
    return own


def plan_games(plan: Plan) -> None:
    listed = rated_games.listed()
    for entry in (each for each in plan.file.games if each.terms):
        wanted = given(entry, *_GAME_KEYS)
        if entry.key in listed:
            present = dict(zip(_GAME_KEYS, listed[entry.key][1:], strict=True))
            if changes := differing(wanted, present):
                act = partial(_change_game, entry.key, changes)
                plan.steps.append(Step(entry, False, described(changes, present), act))
        elif missing := [key for key in _GAME_KEYS[:-1] if key not in wanted]:
            detail = f"It is not one of {', '.join(listed)}. A new game needs {', '.join(missing)}."
            plan.refuse(entry, detail)
        else:
            game = rated_games.RatedGame(entry.key, *wanted.values())
            plan.steps.append(Step(entry, True, described(wanted), partial(_add_game, game)))
    plan.leave("games", RatedGameTerms.objects.values_list("game", flat=True), plan.file.games)


def plan_jackpots(plan: Plan) -> None:
    stored = Jackpot.objects.in_bulk(field_name="name")
    for entry in plan.file.jackpots:
        if entry.terms is None:
            continue
        wanted = given(entry, *_JACKPOT_KEYS)
        if entry.key in stored:
            _require_as_it_is(plan, entry, wanted, stored[entry.key])
        else:
            terms = Terms(*(getattr(entry.terms, key) for key in _JACKPOT_KEYS))
            act = partial(_open_jackpot, entry.key, terms)
            plan.steps.append(Step(entry, True, described(wanted), act))
    running = (name for name, jackpot in stored.items() if not jackpot.closed)
    plan.leave("jackpots", running, plan.file.jackpots)


def _require_as_it_is(
    plan: Plan, entry: Entry[Any], wanted: dict[str, Any], jackpot: Jackpot
) -> None:
    present = dict(zip(_JACKPOT_KEYS, jackpot.terms, strict=True))
    for key, value in differing(wanted, present).items():
        [change] = described({key: value}, present)
        advice = "Change it on the Jackpots page, and then in the file."
        plan.refuse(entry, f"Its terms take two people to change ({change}). {advice}", key)


def _upload(rules: Rules, par_sheet: dict[str, Any], now: datetime) -> None:
    catalogue.upload(rules, by=COMMAND_LINE, now=now)
    waiting = RuleSet.objects.filter(pk=rules.content_hash, par_sheet__isnull=True)
    waiting.update(par_sheet=par_sheet)


def _add_game(game: rated_games.RatedGame, now: datetime) -> None:
    rated_games.add(game, by=COMMAND_LINE, now=now)


def _change_game(key: str, changes: dict[str, Any], now: datetime) -> None:
    fields = dict(zip(_GAME_KEYS, rated_games.RatedGame._fields[1:], strict=True))
    figures = {fields[name]: value for name, value in changes.items()}
    rated_games.change(key, figures, by=COMMAND_LINE, now=now)


def _open_jackpot(name: str, terms: Terms, now: datetime) -> None:
    open_jackpot(name, terms, by=COMMAND_LINE, now=now)
