"""What a stream was opened on. It ends when any of that changes."""

from datetime import datetime
from typing import NamedTuple

from casino.api.calls import Call, KeyCaller
from casino.service_keys import admitting
from casino.staff.tokens import valid_tokens


class Standing(NamedTuple):
    digest: str
    """Of a person's token, or of a service key's secret."""
    role: str | None = None
    """None for a key, whose rights never change."""
    assigned_table: str | None = None


def standing_of(call: Call) -> Standing:
    caller = call.anyone
    if isinstance(caller, KeyCaller):
        return Standing(caller.secret.digest)
    return Standing(caller.token.digest, call.member.role, caller.assigned_table)


def lapsed_among(standings: set[Standing], now: datetime) -> set[Standing]:
    tokens = valid_tokens(now).filter(digest__in={each.digest for each in standings if each.role})
    secrets = admitting.admit({each.digest for each in standings if not each.role}, now)
    return standings.difference(
        tokens.values_list("digest", "member__role", "member__table__code"),
        (Standing(secret.digest) for secret in secrets),
    )
