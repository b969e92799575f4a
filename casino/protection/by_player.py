"""Play by who played it, across tables and after merges and amendments. Cases play no part."""

from typing import NamedTuple

from django.db.models import Count, Q, QuerySet, Sum, Value
from django.db.models.functions import Coalesce

from accounting.periods import Period
from casino.players import identity
from casino.protection.models import WatchedHand

_ABOVE_ANY_NET = 10**17


class PlayerResult(NamedTuple):
    """Money is the player's gain."""

    player: int
    dealer: str | None
    hands: int
    net: int
    expected: float
    adjusted: int
    changed_hands: int
    favoured_hands: int

    @property
    def sort_key(self) -> str:
        """The largest winner first."""
        return f"{_ABOVE_ANY_NET - self.net:018} {self.player:010} {self.dealer or ''}".strip()


def hands_of(player: int | None) -> QuerySet[WatchedHand]:
    """One person's hands across their merged records, or everyone's if `player` is None."""
    hands = WatchedHand.objects.all()
    return hands if player is None else hands.filter(sitting__player__in=identity.ids_of(player))


def results_of(
    hands: QuerySet[WatchedHand], period: Period, *, by_dealer: bool
) -> list[PlayerResult]:
    rows = (
        hands.filter(period.covers("table"))
        .values_list(
            Coalesce("sitting__player__merged_into", "sitting__player"),
            "dealer" if by_dealer else Value(""),
        )
        .annotate(
            settled_hands=Count("pk", filter=Q(settled=True)),
            net_in_all=Sum("net"),
            expected_in_all=Sum("expected"),
            adjusted_in_all=Sum("adjusted"),
            changed_hands=Count("changes"),
            favoured_hands=Count("pk", filter=Q(favoured=True)),
        )
    )
    return [PlayerResult(player, dealer or None, *sums) for player, dealer, *sums in rows]
