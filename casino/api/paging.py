"""Lists, a page at a time. The cursor is the key of the last row given."""

from collections.abc import Iterable
from typing import Annotated, Generic, TypeVar

from django.db.models import Model, QuerySet
from pydantic import Field

from casino.api.calls import Call
from casino.api.shapes import PAGING, Answer, Query
from games.refusals import Invalid

MAX_PAGE = 1000

Item = TypeVar("Item", bound=Answer)
Row = TypeVar("Row", bound=Model)


class Page(Answer, Generic[Item]):
    results: list[Item]
    next: str | None = Field(default=None, json_schema_extra=PAGING)

    @staticmethod
    def of(shape: type[Item], rows: Iterable[object], following: str | None = None) -> "Page[Item]":
        """A page made from rows whose attributes are the fields of `shape`."""
        return Page(results=[shape.model_validate(row) for row in rows], next=following)


class Paged(Query):
    cursor: Annotated[str, Field(max_length=200)] | None = Field(None, description="From `next`.")
    limit: int = Field(100, ge=1, le=MAX_PAGE)


def page_of(
    call: Call, query: Paged, rows: QuerySet[Row], order: str
) -> tuple[list[Row], str | None]:
    """The rows and the next page's URL. `order` is a unique field, with `-` for descending."""
    key = order.removeprefix("-")
    if query.cursor is None:
        if call.most_rows and rows[call.most_rows :].exists():
            raise too_many_rows(call.most_rows)
    else:
        try:
            rows = rows.filter(**{f"{key}__{'gt' if key == order else 'lt'}": query.cursor})
        except ValueError:
            raise Invalid(
                "invalid_cursor", "Follow the link that the page before gave.", "cursor"
            ) from None
    found = list(rows.order_by(order)[: query.limit + 1])
    if len(found) <= query.limit:
        return found, None
    return found[:-1], page_after(call, str(getattr(found[-2], key)))


def page_after(call: Call, cursor: str) -> str:
    following = call.request.GET.copy()
    following["cursor"] = cursor
    return call.request.build_absolute_uri(f"?{following.urlencode()}")


def too_many_rows(most: int) -> Invalid:
    detail = f"A file holds up to {most:,} rows. Ask for fewer days, or for one table."
    return Invalid("too_many_rows", detail, "format")


def given(**filters: object) -> dict[str, object]:
    """The filters that the caller did not leave out."""
    return {name: value for name, value in filters.items() if value is not None}
