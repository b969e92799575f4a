"""What the declaration of an event is made of."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from casino.audit.events.parties import Parties
from casino.audit.events.postings import Posting, TableMemory

Cents = Annotated[int, Field(json_schema_extra={"x-unit": "cents"})]

NOT_FOR_DEALERS = object()
"""Put in a field's `Annotated` to hide that field from dealers."""


class EventData(BaseModel):
    """The `data` of one kind of event. Its bytes are hashed, so a released field never changes.

    A field with a default is logged only when it is given, which is how a kind can gain one.
    """

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)

    kind: ClassVar[str]
    made_by: ClassVar[Parties] = frozenset()
    """Who may be the event's actor."""
    second: ClassVar[Parties] = frozenset()
    """Who may be its `approved_by`, if it has one."""
    dealers_see: ClassVar[bool] = False
    """Whether dealers see the event's data. If not, they see only that it happened."""
    bundle_format: ClassVar[int] = 1
    """The oldest bundle format whose verifiers can check a day with this event."""

    def transfers(self, table: TableMemory) -> Iterable[Posting]:
        """The transfers that this event implies. It may update `table` for later events."""
        return ()

    def as_logged(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)

    @classmethod
    def shows_dealers(cls, name: str) -> bool:
        field = cls.model_fields.get(name)
        return cls.dealers_see and field is not None and NOT_FOR_DEALERS not in field.metadata


class OfATable(EventData):
    """An event for a table's or a jackpot's log.

    Others go in the casino's, which no dealer reads.
    """

    names_a_round: ClassVar[bool] = False


class AtTheTable(OfATable):
    """Something that the table's dealer was there for."""

    dealers_see = True
