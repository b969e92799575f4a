"""Adding and finding rule sets."""

from collections.abc import Mapping
from datetime import datetime
from fractions import Fraction
from functools import lru_cache

from django.db import transaction
from django.db.models import Q
from django.db.models.fields.json import KeyTransform

from accounting import locks
from accounting.house_win import Edges, EdgesWithEnvy
from casino.audit.actors import Actor
from casino.audit.events.house import RuleSetUploaded
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.rule_sets.models import RuleSet
from games.bets import SIDE_BETS
from games.game import Rules
from games.refusals import Conflict
from games.registry import BETS
from games.released.bets import with_released_keys
from games.rule_files import rules_from_document


def find_rule_set(reference: str, field: str | None = None) -> RuleSet:
    """`standard` is that name's latest version; `standard@1` and a content hash are exact."""
    name, at, version = reference.partition("@")
    named = Q(name=name)
    if at:
        named &= Q(version=int(version) if version.isascii() and version.isdigit() else 0)
    found = RuleSet.objects.filter(named | Q(content_hash=reference)).order_by("version").last()
    if found is None:
        raise NotFound("unknown_rule_set", f"There is no rule set {reference}.", field)
    return found


def read_rules(content_hash: str) -> Rules:
    rules = rules_from_document(find_rule_set(content_hash).document)
    if rules.content_hash != content_hash:
        raise Conflict(
            "rule_set_altered", f"The stored rule set {rules.name} does not match its hash."
        )
    return rules


rules_by_hash = lru_cache(maxsize=256)(read_rules)
"""A hash names the same rules for good, so play need not ask the database again."""


def edges() -> Edges:
    computed = RuleSet.objects.filter(par_sheet__isnull=False)
    parts = (KeyTransform(key, "par_sheet") for key in ("exact", "exact_envy"))
    return {
        content_hash: EdgesWithEnvy(_by_bet(exact), _by_bet(envy or {}))
        for content_hash, exact, envy in computed.values_list("pk", *parts)
    }


def side_bet_keys() -> tuple[str, ...]:
    """The keys of all the side bets that stored rule sets add to their games."""
    added = RuleSet.objects.values_list(KeyTransform(SIDE_BETS, "document"), flat=True)
    return tuple(sorted({key for bets in added for key in bets or ()}))


def _by_bet(exact: Mapping[str, str]) -> dict[str, Fraction]:
    """Each bet's edge as a fraction, in the games' own order, which PostgreSQL's JSON loses."""
    bets = [
        bet for bet in (*BETS, *sorted(exact.keys() - BETS)) if bet in exact and bet != "house_edge"
    ]
    return with_released_keys({bet: Fraction(exact[bet]) for bet in bets})


@transaction.atomic
def store(rules: Rules, *, by: Actor, now: datetime) -> tuple[RuleSet, bool]:
    """The rule set, and whether it is new. The same content again is the same version."""
    locks.take(locks.Lock.RULE_SET_VERSIONS)
    details = {
        "name": rules.name,
        "version": RuleSet.objects.filter(name=rules.name).count() + 1,
        "document": rules.as_document(),
        "uploaded_by": by.username,
        "uploaded_at": now,
    }
    return RuleSet.objects.get_or_create(content_hash=rules.content_hash, defaults=details)


@transaction.atomic
def upload(rules: Rules, *, by: Actor, now: datetime) -> RuleSet:
    rule_set, is_new = store(rules, by=by, now=now)
    if is_new:
        record_for_casino(
            RuleSetUploaded(rule_set=rule_set.reference, rule_set_hash=rule_set.content_hash),
            by=by,
            now=now,
        )
    return rule_set
