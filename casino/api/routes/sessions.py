"""Signing in and out."""

from datetime import date, datetime
from http import HTTPStatus

from django.conf import settings
from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import PUBLIC, Key, Routes
from casino.api.shapes import Answer, Credentials, Password, example
from casino.api.signing import SignIn
from casino.core import house
from casino.core.refusals import Forbidden
from casino.staff import roster, tokens
from casino.staff.models import Token
from casino.staff.rights import Right, Role, rights_of
from casino.tables.models import Table

routes = Routes("Sessions")


class PasswordChange(Credentials):
    model_config = example(
        username="dana", password="the present one", new_password="known only to Dana"
    )

    new_password: Password


class House(Answer):
    currency: str
    time_zone: str
    day_cutoff: str
    gaming_day: date
    demo: bool


class Session(Answer):
    username: str
    name: str
    role: Role
    rights: list[Right]
    table: str | None = Field(description="Where a dealer is assigned.")
    terminal: str | None
    expires_at: datetime
    house: House


class NewSession(Session):
    token: str = Field(description="Shown only now.")


class SignedOut(Answer):
    username: str


@routes.post("sessions", PUBLIC, status=HTTPStatus.CREATED, key=Key.EXEMPT)
def sign_in(call: Call, body: SignIn) -> NewSession:
    """Sign in for a bearer token.

    Someone whose password must change gets 403 `password_change_required` until they also send
    a `new_password`.
    """
    secret, token = tokens.sign_in(
        call.cosigner, body.terminal_key, new_password=body.new_password, now=call.now
    )
    return NewSession(**dict(_session(call, token)), token=secret)


@routes.get("session", Right.OWN_SESSION)
def get_session(call: Call) -> Session:
    """Read who you are and what you may do."""
    return _session(call, call.caller.token)


@routes.delete("session", Right.OWN_SESSION)
def sign_out(call: Call) -> SignedOut:
    """Revoke your token."""
    tokens.sign_out(call.caller.token, now=call.now)
    return SignedOut(username=call.member.username)


@routes.post("session/password", Right.OWN_SESSION, key=Key.EXEMPT)
def change_password(call: Call, body: PasswordChange) -> SignedOut:
    """Change your own password, which signs you out everywhere."""
    if call.identified != call.member:
        raise Forbidden("forbidden", "You can change only your own password.", "username")
    roster.change_member(body.username, password=body.new_password, by=call.actor, now=call.now)
    return SignedOut(username=body.username)


def _session(call: Call, token: Token) -> Session:
    member, era = token.member, house.calendar().era_of(call.today)
    return Session(
        username=member.username,
        name=member.name,
        role=Role(member.role),
        rights=rights_of(member.role),
        table=Table.objects.filter(dealer=member).values_list("code", flat=True).first(),
        terminal=token.terminal_id,
        expires_at=token.expires_at,
        house=House(
            currency=settings.CASINO_CURRENCY,
            time_zone=era.zone.key,
            day_cutoff=era.cutoff.isoformat("minutes"),
            gaming_day=call.today,
            demo=settings.CASINO_DEMO,
        ),
    )
