"""Finding an exclusion by what the pit knows of the person."""

from django.db.models import Q, QuerySet

from casino.players import exclusions, identity, spelling
from casino.players.models import Exclusion


def search(text: str) -> QuerySet[Exclusion]:
    """Exclusions that match parts of a name or a whole card number, as listed or enrolled."""
    players = identity.search(text).values("pk")
    named = Q(*(Q(name_key__contains=fragment) for fragment in set(spelling.words(text))))
    by_alias = Q(*(Q(aliases__icontains=fragment) for fragment in text.replace(",", " ").split()))
    found = named | by_alias | Q(player__in=players) | Q(player__merged_into__in=players)
    if card_key := spelling.card_key(text):
        found |= Q(card_key=card_key)
    if holder := identity.holder_of(text):
        found |= Q(pk__in=exclusions.ids_against(holder.pk))
    return Exclusion.objects.filter(found)
