"""The event logs: live streams, and pages for those who poll or audit."""

from typing import Annotated
from urllib.parse import urlencode

from django.http.response import HttpResponseBase
from pydantic import Field

from casino.api.calls import Call
from casino.api.events.audiences import Audience, EventAnswer, event_answer
from casino.api.events.positions import (
    BEGINNING,
    MAX_POSITION_LENGTH,
    NOW,
    concerns_the_floor,
    fetch,
    read_floor,
    read_number,
    unread,
)
from casino.api.events.streams import MEDIA_TYPE, RESUME_HEADER, open_stream
from casino.api.operations import Routes
from casino.api.paging import MAX_PAGE, Page, Paged, given, page_of
from casino.api.shapes import PAGING, GamingDay, Number, Query
from casino.audit.events.jackpots import CHAIN_PREFIX
from casino.audit.hashing import CASINO_CHAIN
from casino.audit.models import Event
from casino.staff.rights import Right
from casino.tables.jackpots.meters import find_jackpot
from casino.tables.state import find_table

routes = Routes("Events")

Written = Annotated[str, Field(max_length=MAX_POSITION_LENGTH)]
Word = Annotated[str, Field(max_length=60)]


class StreamStart(Query):
    after: Written = Field(NOW, description="An event's id, `0` for the beginning, or `now`.")
    wait: Annotated[int, Field(ge=1, le=30)] | None = Field(
        None,
        description="End after the first events, or after this many seconds. It is for a client "
        "that reads an answer whole, as generated ones do. Default: never end.",
    )

    def start(self, call: Call) -> tuple[str, str]:
        """The position to start from, and the field or header that gave it.

        The header wins, because a reconnection keeps its first URL.
        """
        resumed = call.request.headers.get(RESUME_HEADER, "").strip()
        return (resumed, RESUME_HEADER) if resumed else (self.after, "after")


class EventFilter(Paged):
    after: int = Field(0, ge=0, lt=10**18, description="Only events with a higher number.")
    kind: Word | None = None
    actor: Word | None = None
    first: GamingDay | None = Field(None, alias="from", description="A gaming day.")
    last: GamingDay | None = Field(None, alias="to", description="A gaming day, inclusive.")
    newest_first: bool = False


class TableEventFilter(EventFilter):
    round: Number | None = None


class FloorPoll(Query):
    after: Written = Field(BEGINNING, description="A `position`, `0` for the beginning, or `now`.")
    limit: int = Field(100, ge=1, le=MAX_PAGE)


class FloorEvents(Page[EventAnswer]):
    position: str = Field(
        description="Give this as `after`, here or to the stream, to go on.",
        json_schema_extra=PAGING,
    )


@routes.get("tables/{table}/events", Right.VIEW_TABLE, produces=(MEDIA_TYPE,))
def stream_table_events(call: Call, table: str, query: StreamStart) -> HttpResponseBase:
    """Follow a table's events as they happen.

    Server-Sent Events. Each `id` is the event's number, and each `data` an `EventAnswer`.
    """
    number = read_number(*query.start(call), head=find_table(table).chain.length)
    return open_stream(call, table, {table: number}, str(number), wait=query.wait)


@routes.get("events", Right.VIEW_FLOOR, produces=(MEDIA_TYPE,))
def stream_floor_events(call: Call, query: StreamStart) -> HttpResponseBase:
    """Follow every table's events, and all alerts, as they happen.

    Server-Sent Events. Each `id` is a position on the floor, and each `data` an `EventAnswer`.
    """
    floor = read_floor()
    position = floor.read(*query.start(call))
    return open_stream(call, None, position, floor.write(position), wait=query.wait)


@routes.get("tables/{table}/log", Right.VIEW_TABLE)
def list_table_events(call: Call, table: str, query: TableEventFilter) -> Page[EventAnswer]:
    """List a table's events, oldest first."""
    return _page(call, query, chain=find_table(table).chain_id, round_number=query.round)


@routes.get("floor-log", Right.VIEW_FLOOR)
def list_floor_events(call: Call, query: FloorPoll) -> FloorEvents:
    """List every table's events, and all alerts, after a position.

    A page may be short, or even empty, and still have a `next`.
    """
    floor = read_floor()
    position = floor.read(query.after, "after")
    events = fetch(unread(position, floor.heads), query.limit)
    position |= {event.chain_id: event.number for event in events}
    written = floor.write(position)
    following = f"?{urlencode({'after': written, 'limit': query.limit})}"
    return FloorEvents(
        results=[
            event_answer(event, Audience.of(call)) for event in filter(concerns_the_floor, events)
        ],
        next=call.request.build_absolute_uri(following) if unread(position, floor.heads) else None,
        position=written,
    )


@routes.get("casino-log", Right.VIEW_AUDIT)
def list_casino_events(call: Call, query: EventFilter) -> Page[EventAnswer]:
    """List the casino's own events: sign-ins and failures, staff, rule sets, days and exports."""
    return _page(call, query, chain=CASINO_CHAIN)


@routes.get("jackpots/{jackpot}/log", Right.VIEW_FLOOR)
def list_jackpot_events(call: Call, jackpot: str, query: EventFilter) -> Page[EventAnswer]:
    """List a jackpot's own events: its terms, hits, moves and readings."""
    return _page(call, query, chain=CHAIN_PREFIX + find_jackpot(jackpot).name)


def _page(call: Call, query: EventFilter, **which: object) -> Page[EventAnswer]:
    filters = given(
        **which,
        number__gt=query.after,
        kind=query.kind,
        actor=query.actor,
        gaming_day__gte=query.first,
        gaming_day__lte=query.last,
    )
    order = "-number" if query.newest_first else "number"
    rows, following = page_of(call, query, Event.objects.filter(**filters), order)
    # The casino's log has nothing for dealers, and one right opens all of it.
    audience = Audience.OVERSEER if which["chain"] == CASINO_CHAIN else Audience.of(call)
    return Page(results=[event_answer(event, audience) for event in rows], next=following)
