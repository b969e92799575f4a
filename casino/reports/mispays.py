"""How often each dealer paid a bet wrongly. Only a live table is paid by hand."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import OuterRef, Subquery, TextField, Value
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Coalesce

from accounting.grouping import Group, Grouping
from accounting.models import Adjustment, WinTotal
from accounting.totals import count_dealt
from casino.tables.models import Round, Table
from games.registry import DEFAULT_GAME

_GAME_OF_ROUND = Coalesce(
    KeyTextTransform("game", "rule_set__document"),
    Value(DEFAULT_GAME.key),
    output_field=TextField(),
)


@dataclass
class Mispays:
    hands: int = 0
    bets: int = 0
    mispays: int = 0
    overpaid: int = 0
    underpaid: int = 0

    @property
    def rate(self) -> float | None:
        return self.mispays / self.bets if self.bets else None


def mispays_by(grouping: Grouping) -> dict[Group, Mispays]:
    """Each group's mispays. One counts against whoever dealt the round, not who entered it."""
    chosen = grouping.period.covers("shift__tray__code")
    lines: dict[Group, Mispays] = defaultdict(Mispays)
    live = WinTotal.objects.filter(chosen, shift__tray__table__kind=Table.Kind.LIVE)
    for key, dealt in count_dealt(live, grouping.fields).items():
        line = lines[grouping.group_of_row(key)]
        line.bets += dealt.bets
        line.hands += dealt.hands

    its_round = Round.objects.filter(
        table_id=OuterRef("tray__code"), number=OuterRef("round_number")
    ).annotate(game=_GAME_OF_ROUND)
    for *row, win in (
        Adjustment.objects.filter(chosen, kind=Adjustment.Kind.MISPAY)
        .annotate(dealer=Subquery(its_round.values("dealer")))
        .annotate(game=Subquery(its_round.values("game")))
        .values_list(*grouping.fields, "win")
    ):
        line = lines[grouping.group_of_row(row)]
        line.mispays += 1
        line.overpaid += max(0, -win)
        line.underpaid += max(0, win)
    return dict(lines)
