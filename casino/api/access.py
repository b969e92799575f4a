"""Who is calling, and whether the operation's right is theirs."""

from typing import Any

from django.db.models import F
from django.utils import timezone
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from accounting.prepared import Records, argument
from casino.api.calls import Caller, KeyCaller
from casino.api.operations import Operation
from casino.api.request_log import ACTOR
from casino.audit.actors import Actor
from casino.core.refusals import Forbidden, Unauthenticated
from casino.service_keys import admitting
from casino.staff.rights import KEY_RIGHTS
from casino.staff.tokens import digest_secret, valid_tokens

_tokens = Records(
    valid_tokens(argument("now"))
    .filter(digest=argument("digest"))
    .annotate(assigned=F("member__table__code"), enrolled_for=F("terminal__table_code")),
    "member",
)


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Actor, Caller | KeyCaller] | None:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        secret = secret.strip()
        caller = (_key if secret.startswith(admitting.PREFIX) else _person)(digest_secret(secret))
        request.META[ACTOR] = caller.actor.username
        return caller.actor, caller


def _person(digest: str) -> Caller:
    for token in _tokens(digest=digest, now=timezone.now()):
        return Caller(token, vars(token)["assigned"], vars(token)["enrolled_for"])
    raise Unauthenticated("invalid_token", "Your sign-in has ended. Sign in again.")


def _key(digest: str) -> KeyCaller:
    for secret in admitting.admit([digest], timezone.now()):
        return KeyCaller(secret)
    detail = "This service key is unknown, expired, rotated or revoked. Ask a manager."
    raise Unauthenticated("invalid_token", detail)


class HasRight(BasePermission):
    """A view that names no right is closed to everyone."""

    def has_permission(self, request: Request, view: Any) -> bool:
        caller = request.auth
        if isinstance(caller, KeyCaller):
            _require_of_a_key(caller, view.operation)
            return True
        if not isinstance(caller, Caller):
            raise Unauthenticated(
                "not_signed_in", "Sign in, and send `Authorization: Bearer <token>`."
            )
        member = caller.token.member
        if not member.may(view.operation.right):
            raise Forbidden("forbidden", f"The role {member.role} may not do this.")
        if "table" in view.kwargs:
            caller.require_table(view.kwargs["table"])
        return True


def _require_of_a_key(caller: KeyCaller, operation: Operation) -> None:
    if operation.method != "GET":
        raise Forbidden("forbidden", "A service key only reads.")
    if operation.right not in KEY_RIGHTS:
        raise Forbidden("forbidden", "No service key may read this.")
    if not caller.may(operation.right):
        raise Forbidden("forbidden", f"This key lacks the right {operation.right}.")
