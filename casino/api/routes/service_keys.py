"""The keys with which other systems read."""

from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Annotated

from pydantic import Field

from casino.api.calls import Call
from casino.api.operations import Key, Routes
from casino.api.paging import Page, Paged, page_of
from casino.api.shapes import Answer, Body, Moment, Username, example
from casino.service_keys import issuing
from casino.service_keys.models import KeyStatus, ServiceKey
from casino.staff.rights import KEY_RIGHTS, Right

routes = Routes("Service keys")

LONGEST_OVERLAP_HOURS = 30 * 24

# Any right passes parsing, so that a refusal can say why a key may not have it.
KeyRight = Annotated[Right, Field(json_schema_extra={"enum": list(KEY_RIGHTS)})]


class NewServiceKey(Body):
    model_config = example(name="crm", rights=["view_reports", "view_card_numbers"])

    name: Username
    rights: Annotated[list[KeyRight], Field(min_length=1, max_length=100)]
    expires_at: Moment | None = Field(None, description="Default: never.")


class KeyRotation(Body):
    model_config = example(overlap_hours=24)

    overlap_hours: Annotated[int, Field(ge=0, le=LONGEST_OVERLAP_HOURS)] = Field(
        0, description="How long the old secret goes on working."
    )
    expires_at: Moment | None = Field(None, description="Default: as it was.")


class ServiceKeyAnswer(Answer):
    name: str
    status: KeyStatus
    rights: list[Right]
    created_by: str
    created_at: datetime
    expires_at: datetime | None
    rotated_at: datetime | None
    revoked_at: datetime | None
    last_used_at: datetime | None = Field(description="To within a minute.")
    overlap_ends_at: datetime | None = Field(description="While an old secret still works.")
    old_secret_used_at: datetime | None = Field(description="During an overlap, its last use.")


class IssuedServiceKey(ServiceKeyAnswer):
    key: str = Field(description="Shown only now. Send it as a bearer token.")


@routes.get("service-keys", Right.VIEW_AUDIT)
def list_service_keys(call: Call, query: Paged) -> Page[ServiceKeyAnswer]:
    """List the keys, with their rights and last use."""
    rows, following = page_of(call, query, ServiceKey.objects.prefetch_related("secrets"), "name")
    return Page(results=[_answer(call, key) for key in rows], next=following)


@routes.post("service-keys", Right.MANAGE_STAFF, status=HTTPStatus.CREATED, key=Key.EXEMPT)
def issue_service_key(call: Call, body: NewServiceKey) -> IssuedServiceKey:
    """Issue a key with which another system reads."""
    return _issued(call, issuing.issue(**dict(body), by=call.actor, now=call.now))


@routes.post("service-keys/{service_key}/rotate", Right.MANAGE_STAFF, key=Key.EXEMPT)
def rotate_service_key(call: Call, service_key: str, body: KeyRotation) -> IssuedServiceKey:
    """Give a key a new secret. The old one stops at once, or after an overlap."""
    overlap = timedelta(hours=body.overlap_hours)
    rotated = issuing.rotate(
        service_key, overlap=overlap, expires_at=body.expires_at, by=call.actor, now=call.now
    )
    return _issued(call, rotated)


@routes.delete("service-keys/{service_key}", Right.MANAGE_STAFF)
def revoke_service_key(call: Call, service_key: str) -> ServiceKeyAnswer:
    """Revoke a key, which also ends its event streams."""
    return _answer(call, issuing.revoke(service_key, by=call.actor, now=call.now))


def _issued(call: Call, issued: issuing.Issued) -> IssuedServiceKey:
    return IssuedServiceKey(**dict(_answer(call, issued.key)), key=issued.secret)


def _answer(call: Call, key: ServiceKey) -> ServiceKeyAnswer:
    old = [each for each in key.secrets.all() if each.ends_at and each.ends_at > call.now]
    return ServiceKeyAnswer(
        **vars(key),
        status=key.status(call.now),
        overlap_ends_at=max((each.ends_at for each in old if each.ends_at), default=None),
        old_secret_used_at=max(
            (each.last_used_at for each in old if each.last_used_at), default=None
        ),
    )
