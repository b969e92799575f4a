"""When an exclusion holds: by its dates, its lifting, and whether its list still has it."""

from datetime import datetime
from typing import Any, cast

from django.conf import settings
from django.db.models import BigIntegerField, Case, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from casino.audit import clock
from casino.core import house
from casino.players.matching import births
from casino.players.models import Exclusion, ListChange, ListImport


def with_listing(rows: QuerySet[Exclusion]) -> QuerySet[Exclusion]:
    """Adds `listed` and `regulator`, by the last import that touched each row and still stands."""
    changes = ListChange.objects.filter(exclusion=OuterRef("pk"), list_import__undone_at=None)
    last = changes.order_by("-pk")[:1]
    last_import = Coalesce(
        Subquery(last.values("list_import")), "list_import", output_field=BigIntegerField()
    )
    as_added = Case(When(Q(list_import__undone_at=None), then=True), default=False)
    regulators = ListImport.objects.filter(pk=OuterRef("last_import")).values("regulator")
    annotated: QuerySet[Exclusion] = (
        cast(Any, rows)
        .annotate(
            listed=Coalesce(Subquery(last.values("listed")), as_added), last_import=last_import
        )
        .annotate(regulator=Subquery(regulators))
    )
    return annotated


def is_in_force(exclusion: Exclusion, now: datetime) -> bool:
    """Whether an exclusion holds now.

    It runs from local midnight on its first day to the end of its last gaming day, which is the
    wider reading of both dates.
    """
    on_the_calendar = now.astimezone(house.zone_at(now)).date()
    has_begun = exclusion.starts_on is None or exclusion.starts_on <= on_the_calendar
    return has_begun and not is_over(exclusion, now)


def is_over(exclusion: Exclusion, now: datetime) -> bool:
    if exclusion.lifted_at or not exclusion.listed:
        return True
    return not settings.CASINO_EXCLUSIONS_END_ON_REQUEST and has_run_its_term(exclusion, now)


def has_run_its_term(exclusion: Exclusion, now: datetime) -> bool:
    last = births.known(exclusion.ends_on)
    # A clock that has jumped ahead frees nobody.
    return last is not None and last < house.gaming_day_of(now) and last < clock.today(now)
