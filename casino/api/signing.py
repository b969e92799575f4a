"""Passwords in a request: a sign-in's, a co-signer's, or a terminal's one-time code.

They are checked before the request's transaction, which a refusal undoes, so that each failure
stays counted and logged.
"""

from typing import Annotated

from pydantic import Field

from casino.api.calls import Call
from casino.api.shapes import Body, Credentials, Password, example
from casino.audit.actors import SIGN_IN, Actor
from casino.core.refusals import Forbidden, Unauthenticated
from casino.staff import passwords, terminal_codes, tokens
from casino.staff.models import Member
from casino.tables.signers import require_someone_else


class SignIn(Credentials):
    model_config = example(username="dana", password="their own password")

    terminal_key: Password | None = Field(None, description="From the terminal's enrolment.")
    new_password: Password | None = Field(
        None, description="It replaces `password`. Needed after 403 `password_change_required`."
    )


class CodeClaim(Body):
    model_config = example(code="7KD-X4M-9TC", retry_key="0b6f3a52-5c1e-4f0a-9d55-7f0c1e2b8a44")

    code: Password = Field(description="In any case, with or without spaces and dashes.")
    retry_key: Annotated[str, Field(min_length=16, max_length=200)] | None = Field(
        None, description="Random, and kept secret. Send it again if the answer is lost."
    )

    def claim(self, call: Call) -> terminal_codes.Claim:
        return terminal_codes.Claim(self.code, self.retry_key, call.address)


def identify_signer(call: Call, body: Body) -> Member | None:
    """Whoever gave their password in this body, if anyone did."""
    if isinstance(body, CodeClaim):
        terminal_codes.check(body.claim(call), now=call.now)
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
    passwords.require_own_password(member, asked_by=call.actor, now=call.now)
    return member


def _identify(call: Call, given: Credentials, asked_by: Actor) -> Member | None:
    return passwords.identify(
        given.username, given.password, address=call.address, asked_by=asked_by, now=call.now
    )
