"""The token, role and table that a stream was opened with. It ends when any of them changes."""

from datetime import datetime
from typing import NamedTuple

from accounting.prepared import Rows, argument, text_list
from casino.api.calls import Call, KeyCaller
from casino.service_keys import admitting
from casino.staff.tokens import valid_tokens

_OF_PEOPLE = Rows(
    valid_tokens(argument("now"))
    .filter(digest__in=text_list("digests"))
    .values_list("digest", "member__role", "member__table__code")
)


class Standing(NamedTuple):
    digest: str
    """The digest of a person's token, or of a service key's secret."""
    role: str | None = None
    """None for a key, whose rights never change."""
    assigned_table: str | None = None


def standing_of(call: Call) -> Standing:
    caller = call.anyone
    if isinstance(caller, KeyCaller):
        return Standing(caller.secret.digest)
    return Standing(caller.token.digest, call.member.role, caller.assigned_table)


def lapsed_among(standings: set[Standing], now: datetime) -> set[Standing]:
    tokens = [each.digest for each in standings if each.role]
    secrets = {each.digest for each in standings if not each.role}
    people = _OF_PEOPLE(digests=tokens, now=now) if tokens else []
    keys = admitting.admit(secrets, now) if secrets else []
    return standings.difference(people, (Standing(secret.digest) for secret in keys))
