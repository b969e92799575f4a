"""Mapping the journal's accounts to the house's own chart, for the floor, a game or a pit."""

from datetime import datetime

from django.db import transaction

from accounting import chart
from accounting.chart import GlAccount, Scope
from accounting.journal import ACCOUNTS
from casino.audit.actors import Actor
from casino.audit.events.chart import AccountMapped
from casino.audit.log import record_for_casino
from casino.core.refusals import NotFound
from casino.tables import rated_games
from casino.tables.placing import find_pit
from games.documents import quoted, suggestion
from games.registry import GAMES


@transaction.atomic
def map_account(scope: Scope, mapped: GlAccount | None, *, by: Actor, now: datetime) -> None:
    """Map a scope to a ledger number, or unmap it with None. Only a real change is logged."""
    scope = _known(scope)
    if chart.set_line(scope, mapped):
        number, name = mapped or (None, None)
        event = AccountMapped(**scope._asdict(), gl_number=number, gl_name=name)
        record_for_casino(event, by=by, now=now)


def _known(scope: Scope) -> Scope:
    """Check that the scope's account, game and pit exist. A mistyped line would never apply."""
    account, game, pit = scope
    if account not in ACCOUNTS:
        detail = f"The journal has no account {quoted(account)}. {suggestion(account, ACCOUNTS)}"
        raise NotFound("unknown_account", detail, "account")
    if game and game not in GAMES:
        rated_games.find(game, "game")
    return Scope(account, game, find_pit(pit))
