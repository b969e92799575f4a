"""Who is calling, and whether the operation's right is theirs."""

from typing import Any

from django.db.models import F
from django.utils import timezone
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from accounting.prepared import Records, argument
from casino.api.calls import Caller
from casino.core.refusals import Forbidden, Unauthenticated
from casino.staff.models import Member
from casino.staff.tokens import digest_secret, valid_tokens

_tokens = Records(
    valid_tokens(argument("now"))
    .filter(digest=argument("digest"))
    .annotate(assigned=F("member__table__code"), enrolled_for=F("terminal__table_code")),
    "member",
)


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Member, Caller] | None:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        for token in _tokens(digest=digest_secret(secret.strip()), now=timezone.now()):
            return token.member, Caller(token, vars(token)["assigned"], vars(token)["enrolled_for"])
        raise Unauthenticated("invalid_token", "Your sign-in has ended. Sign in again.")


class HasRight(BasePermission):
    """A view that names no right is closed to everyone."""

    def has_permission(self, request: Request, view: Any) -> bool:
        caller = request.auth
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
