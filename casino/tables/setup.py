"""Creating a table and changing its terms. A change takes effect from the next round."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, TypedDict, Unpack

from django.db import transaction

from accounting.ledger import create_tray
from casino.alerts.models import Alert
from casino.audit.actors import Actor
from casino.audit.events.house import RuleSetOverridden
from casino.audit.events.jackpots import JackpotLinked
from casino.audit.events.roll import LogBegun
from casino.audit.events.terms import (
    LimitsChanged,
    OptionsChanged,
    RatedGameChosen,
    RuleSetChanged,
    TableCreated,
)
from casino.audit.log import record_for_casino
from casino.audit.models import Chain
from casino.rule_sets import guard
from casino.rule_sets.catalogue import rules_by_hash
from casino.rule_sets.models import RuleSet
from casino.tables import rated_games
from casino.tables.models import Seat, Sitting, Table
from casino.tables.state import LockedTable, at_table
from games.bets import ANTE, MAX_SEATS, require_whole_chips
from games.game import Rules
from games.limits import SMALLEST_CHIP, Limits, fit_limits, limit_names
from games.refusals import Conflict, Invalid
from games.registry import find_bet


class Options(TypedDict, total=False):
    """A table's optional settings. None switches one off."""

    decision_seconds: int | None
    hold_awards_above: int | None
    low_tray: int | None
    pocket_chips: bool


NO_LIMITS: Limits = {f"{ANTE}_min": 0, f"{ANTE}_max": 0, SMALLEST_CHIP: 1}
"""The limits of a rated table that posts none. A rated table's limits are not enforced."""


@transaction.atomic
def create_table(
    code: str,
    *,
    kind: Table.Kind,
    seats: int,
    limits: Limits,
    rule_set: RuleSet,
    override_reason: str | None = None,
    by: Actor,
    now: datetime,
    **options: Unpack[Options],
) -> None:
    if seats > MAX_SEATS:
        detail = f"The seats can be at most {MAX_SEATS}."
        raise Invalid("invalid_field", detail, "seats")
    limits = _fitted(rules_by_hash(rule_set.pk), limits, {})
    with _new_table(code, kind, seats, limits, by, now, rule_set=rule_set) as locked:
        if options:
            set_options(locked, **options)
        set_rule_set(locked, rule_set, override_reason=override_reason)


@transaction.atomic
def create_rated_table(
    code: str,
    game: str,
    *,
    seats: int | None = None,
    limits: Limits | None = None,
    by: Actor,
    now: datetime,
    **options: Unpack[Options],
) -> None:
    seats, posted = seats or rated_games.find_offered(game).seats, _posted(limits or {}, NO_LIMITS)
    with _new_table(code, Table.Kind.RATED, seats, posted, by, now) as locked:
        if options:
            set_options(locked, **options)
        set_rated_game(locked, game)


@contextmanager
def _new_table(
    code: str, kind: Table.Kind, seats: int, limits: Limits, by: Actor, now: datetime, **terms: Any
) -> Iterator[LockedTable]:
    chain, is_new = Chain.objects.get_or_create(name=code)
    if not is_new:
        raise Conflict("table_exists", f"There is already a table {code}.", "code")
    table = Table.objects.create(
        code=code, kind=kind, limits=limits, tray=create_tray(code), chain=chain, **terms
    )
    Seat.objects.bulk_create(Seat(table=table, number=number) for number in range(1, seats + 1))
    with at_table(code, by=by, now=now) as locked:
        locked.record(TableCreated(table_kind=kind.value, seats=seats, limits=table.limits))
        record_for_casino(LogBegun(log=code), by=by, now=now)
        yield locked


def require_terms_as_seen(locked: LockedTable, last_event: int) -> None:
    """Refuse a change from a form that was drawn before someone else's change."""
    changes = locked.table.chain.events.filter(
        number__gt=last_event,
        kind__in=(
            LimitsChanged.kind,
            OptionsChanged.kind,
            RuleSetChanged.kind,
            RatedGameChosen.kind,
            JackpotLinked.kind,
        ),
    )
    if change := changes.order_by("number").last():
        raise Conflict(
            "terms_changed",
            f"{change.actor} has changed this table's terms since you read them. Look again.",
            "seen_event",
        )


def set_options(locked: LockedTable, **options: Unpack[Options]) -> None:
    if options.get("decision_seconds") and locked.table.kind == Table.Kind.LIVE:
        raise Invalid(
            "no_timer_on_live_table",
            "A timer cannot decide on real cards that it cannot see.",
            "decision_seconds",
        )
    if locked.table.is_rated and (unused := [name for name, on in options.items() if on]):
        detail = f"A rated table keeps no bets or tray balance, so `{unused[0]}` would do nothing."
        raise Invalid("not_for_a_rated_table", detail, unused[0])
    if options.get("pocket_chips", locked.table.pocket_chips) != locked.table.pocket_chips:
        if locked.table.kind != Table.Kind.LIVE:
            detail = "Only a live table can take bets from the pocket."
            raise Invalid("not_a_live_table", detail, "pocket_chips")
        _require_closed(locked, "How chips are kept", "pocket_chips")
    for name, value in options.items():
        setattr(locked.table, name, value)
    locked.save(*options)
    locked.record(OptionsChanged(**options))
    if "low_tray" in options:
        locked.ask_for_fill_if_low()


def set_limits(locked: LockedTable, limits: Limits, *, spare_seated: bool) -> None:
    """Change the limits that are given. A raised minimum applies to all, unless `spare_seated`."""
    old = locked.table.limits
    new = _posted(limits, old) if locked.table.is_rated else _fitted(locked.rules, limits, old)
    for name in (name for name in _minimums(new) if new[name] > old.get(name, 0)):
        for sitting in locked.sittings:
            spared = sitting.spared_minimums.pop(name, old.get(name))
            if spare_seated and name in old:
                sitting.spared_minimums[name] = min(spared, old[name])
    Sitting.objects.bulk_update(locked.sittings, ["spared_minimums"])
    locked.table.limits = new
    locked.save("limits")
    locked.record(LimitsChanged(limits=locked.table.limits, spare_seated=spare_seated))


def limits_for(sitting: Sitting, limits: Limits) -> Limits:
    spared = sitting.spared_minimums
    return {name: min(spared.get(name, limit), limit) for name, limit in limits.items()}


def set_rated_game(locked: LockedTable, key: str) -> None:
    if not locked.table.is_rated:
        detail = f"Table {locked.table.code}'s game is that of its rule set."
        raise Invalid("not_a_rated_table", detail, "game")
    if key != locked.table.rated_game:
        _require_closed(locked, "The game", "game")
        locked.table.rated_game = rated_games.find_offered(key).game
        locked.save("rated_game")
        locked.record(RatedGameChosen(game=key))


def _require_closed(locked: LockedTable, what: str, field: str) -> None:
    if locked.table.shift:
        detail = f"{what} cannot change within a shift. Close the table first."
        raise Conflict("game_change_in_shift", detail, field)


def set_rule_set(locked: LockedTable, rule_set: RuleSet, *, override_reason: str | None) -> None:
    """Change the table's rule set.

    The caller checks that only a manager gives `override_reason`.
    """
    guard.require_playable(rule_set, overridden=override_reason is not None)
    game_before, game = locked.rules.game, rule_set.game
    if game is not game_before and locked.table.shift:
        raise Conflict(
            "game_change_in_shift",
            f"{rule_set.reference} is {game.label}, and this shift is dealing {game_before.label}. "
            "Close the table first.",
            "rule_set",
        )
    locked.table.rule_set = rule_set
    locked.save("rule_set")
    named = {"rule_set": rule_set.reference, "rule_set_hash": rule_set.content_hash}
    locked.record(RuleSetChanged(**named, override_reason=override_reason))
    if locked.table.limits.keys() != set(limit_names(locked.rules.bets)):
        set_limits(locked, {}, spare_seated=False)
    if objections := guard.objections(rule_set):
        detail = (
            f"{locked.by.username} overrode the guard on {rule_set.reference}: {override_reason}"
        )
        locked.alert(Alert.Kind.RULE_SET_OVERRIDE, detail, signers=[locked.by.username])
        record_for_casino(
            RuleSetOverridden(
                table=locked.table.code, **named, reason=override_reason, objections=objections
            ),
            by=locked.by,
            now=locked.now,
        )


def _fitted(rules: Rules, asked: Limits, current: Limits) -> dict[str, int]:
    """The limits that the rule set needs, with those asked for in place of the current ones."""
    for name in asked.keys() - limit_names(rules.bets):
        find_bet(rules, name.rpartition("_")[0], f"limits.{name}")
    return _checked(fit_limits(rules, {**current, **asked}))


def _posted(asked: Limits, current: Limits) -> dict[str, int]:
    """A rated table's limits. The Ante's keys hold its minimum and maximum bet."""
    return _checked({name: asked.get(name, current[name]) for name in NO_LIMITS})


def _checked(limits: dict[str, int]) -> dict[str, int]:
    for name in _minimums(limits):
        if limits[name] > limits[f"{name.removesuffix('_min')}_max"]:
            raise Invalid(
                "minimum_above_maximum", "A minimum cannot be above its maximum.", f"limits.{name}"
            )
    for name, amount in limits.items():
        require_whole_chips(amount, limits[SMALLEST_CHIP], f"limits.{name}")
    return limits


def _minimums(limits: Limits) -> list[str]:
    return [name for name in limits if name.endswith("_min")]
