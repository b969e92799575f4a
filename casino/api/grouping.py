"""Reports whose rows are groups: the `by` that they take, the keys they give, and their pages."""

import operator
from collections.abc import Iterable
from datetime import date
from typing import Annotated, Protocol, Self, TypeVar

from pydantic import Field

from accounting.grouping import By, Group, Grouping
from casino.api.calls import Call
from casino.api.paging import MAX_PAGE, Paged, page_after
from casino.api.periods import PagedPeriod
from casino.api.shapes import Answer

_ANY = "|".join(By)

Groups = Annotated[
    str,
    Field(
        pattern=f"^({_ANY})(,({_ANY})){{0,7}}$",
        description=f"One or more of {', '.join(By)}, with commas between.",
    ),
]


class GroupedQuery(PagedPeriod):
    by: Groups = "table"
    limit: int = Field(MAX_PAGE, ge=1, le=MAX_PAGE)

    def grouping(self, call: Call) -> Grouping:
        return Grouping(self.period(call), [By(name) for name in self.by.split(",")])


class GroupLine(Answer):
    """Null means all. All but `game` and `pit` are filters of `/tables/{table}/rounds`."""

    table: str | None
    shift: int | None
    dealer: str | None
    game: str | None
    pit: str | None = Field(description="With `by=pit`, null is the tables that are in none.")
    first: date = Field(serialization_alias="from")
    last: date = Field(serialization_alias="to")

    @classmethod
    def of(cls, group: Group, figures: object, **others: object) -> Self:
        """Build a line from the group's keys and `others`. Other fields come from `figures`."""
        given = {**group._asdict(), **others}
        rest = {name: getattr(figures, name) for name in cls.model_fields if name not in given}
        return cls.model_validate(given | rest)


class Sortable(Protocol):
    @property
    def sort_key(self) -> str: ...


Key = TypeVar("Key", bound=Sortable)


def page_of_groups(
    call: Call, query: Paged, groups: Iterable[Key], *, descending: bool = False
) -> tuple[list[Key], str | None]:
    """The groups of this page, in order, and the next page's URL."""
    rest = sorted(groups, key=lambda group: group.sort_key, reverse=descending)
    if query.cursor is not None:
        follows = operator.lt if descending else operator.gt
        rest = [group for group in rest if follows(group.sort_key, query.cursor)]
    if len(rest) <= query.limit:
        return rest, None
    return rest[: query.limit], page_after(call, rest[query.limit - 1].sort_key)
