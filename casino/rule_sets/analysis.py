"""Giving stored rule sets their par sheets."""

from datetime import datetime

from casino.audit.actors import COMMAND_LINE
from casino.par_sheets import par_sheet_for
from casino.rule_sets import catalogue
from casino.rule_sets.models import RuleSet
from games.registry import SHIPPED
from games.rule_files import shipped_rules


def compute_missing_par_sheets() -> None:
    waiting = RuleSet.objects.filter(par_sheet__isnull=True)
    # Newest first, so that one that keeps failing does not hold up later uploads.
    for content_hash in waiting.order_by("-uploaded_at").values_list("pk", flat=True):
        par_sheet = par_sheet_for(catalogue.rules_by_hash(content_hash))
        waiting.filter(pk=content_hash).update(par_sheet=par_sheet.as_json())


def install_shipped(now: datetime) -> None:
    for name in SHIPPED:
        catalogue.store(shipped_rules(name), by=COMMAND_LINE, now=now)
    compute_missing_par_sheets()
