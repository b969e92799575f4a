"""Passwords in a request: a sign-in's or a co-signer's.

They are checked before the request's transaction, which a refusal undoes, so that each failure
stays counted and logged.
"""

from pydantic import Field

from casino.api.calls import Call
from casino.api.shapes import Body, Credentials, Password, example
from casino.audit.actors import SIGN_IN, Actor
from casino.core.refusals import Forbidden, Unauthenticated
from casino.staff import passwords, tokens
from casino.staff.models import Member
from casino.tables.signers import require_someone_else


class SignIn(Credentials):
    model_config = example(username="dana", password="their own password")

    terminal_key: Password | None = Field(None, description="From the terminal's enrolment.")


def identify_signer(call: Call, body: Body) -> Member | None:
    """Whoever gave their password in this body, if anyone did."""
    if isinstance(body, Credentials):
        member = _identify(call, body, SIGN_IN)
        if member is None:
            raise Unauthenticated("wrong_password", "The username or password is wrong.")
        if isinstance(body, SignIn):
            tokens.admit(member, body.terminal_key, now=call.now)
        return member

    cosigner: Credentials | None = getattr(body, "cosigner", None)
    if cosigner is None:
        return None
    require_someone_else(call.member, cosigner.username)
    member = _identify(call, cosigner, call.actor)
    if member is None:
        raise Forbidden(
            "wrong_cosigner_password", "The co-signer's username or password is wrong.", "cosigner"
        )
    return member


def _identify(call: Call, given: Credentials, asked_by: Actor) -> Member | None:
    return passwords.identify(
        given.username, given.password, address=call.address, asked_by=asked_by, now=call.now
    )
