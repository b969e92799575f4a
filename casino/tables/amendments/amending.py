"""What every amendment has in common: its books, its checks, its event and its alert."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from accounting.ledger import stack
from accounting.models import Shift
from accounting.restating import Restating
from casino.alerts.models import Alert
from casino.audit.events.amendments import Amended
from casino.audit.models import Event
from casino.tables.amendments.history import Stay, Values
from casino.tables.arrangements import arrangement_of
from casino.tables.models import Amendment, Round
from casino.tables.state import LockedTable
from games.money import format_amount
from games.refusals import Conflict


@dataclass(frozen=True)
class Amending:
    """An amendment in progress.

    `was` is how the entry stands, and `asked` has the values to change.
    """

    locked: LockedTable
    entry: Event
    was: Values
    asked: Values
    reason: str
    approved_by: str

    def books(self, shift: Shift | None, **tags: object) -> Restating:
        return Restating(self.locked.book, shift, amends=self.entry.number, **tags)

    def finish(
        self,
        kind: type[Amended],
        books: Restating,
        now: Values,
        summary: str,
        *,
        stays: Sequence[Stay] = (),
        round_: Round | None = None,
        carry_on: bool = True,
        **fields: Any,
    ) -> Event:
        """Check the amendment, log it and alert the pit, once its differences are in `books`.

        `fields` are the further fields of its event.
        """
        if now == self.was:
            detail = f"Event {self.entry.number} says that already."
            raise Conflict("nothing_to_amend", detail, "should_be")
        holders = list({each.sitting: each for each in map(Stay.of_first_hand, stays)}.values())
        seated = [stay.sitting.seat_number for stay in holders if stay.departure is None]
        if carry_on:
            books.carry_on(seated)
        for stay in holders:
            self._require_chips_left(stay, books.gains[stack(stay.sitting.seat_number)])
        told = belated_fields(books, seated, self.approved_by, stays) | fields
        day = self.entry.gaming_day.isoformat()
        event = self.locked.record(
            kind(
                **told, event=self.entry.number, day=day, was=self.was, now=now, reason=self.reason
            ),
            round_,
        )
        Amendment.objects.create(
            table=self.locked.table,
            number=event.number,
            amends=self.entry.number,
            kind=kind.kind,
            gaming_day=books.gaming_day,
            round=round_,
            sittings={stay.sitting.seat_number: stay.sitting.pk for stay in stays},
            left_with={
                stay.sitting.pk: books.gains[stack(stay.sitting.seat_number)]
                for stay in holders
                if stay.departure
            },
        )
        self.locked.alert(
            Alert.Kind.ENTRY_AMENDED,
            f"{summary} (event {self.entry.number} of {day}): {self.reason}",
            on=books.gaming_day,
            signers=(self.locked.by.username, self.approved_by),
            round_number=round_.number if round_ else None,
            seat=fields.get("seat"),
        )
        return event

    def _require_chips_left(self, stay: Stay, gain: int) -> None:
        seat, key = stay.sitting.seat_number, str(stay.sitting.pk)
        if stay.departure is None:
            left = self.locked.spare_chips(seat)
        elif stay.departure.number > self.entry.number:
            earlier = Amendment.objects.filter(table=self.locked.table, left_with__has_key=key)
            left = (
                stay.departure.data["chips"] + gain + sum(each.left_with[key] for each in earlier)
            )
        else:
            return
        if gain < 0 and left < 0:
            had = "left with" if stay.departure else "has"
            raise Conflict(
                "insufficient_stack",
                f"That takes {format_amount(-gain)} from seat {seat}, who {had} only "
                f"{format_amount(left - gain)}. Put any missing buy-in or win right first.",
                "should_be",
            )


def belated_fields(
    books: Restating, seated: Sequence[int], approved_by: str, stays: Sequence[Stay] = ()
) -> dict[str, Any]:
    arrangement = arrangement_of(books.shift, [stay.sitting for stay in stays])
    return {
        **({"arrangement": arrangement} if arrangement else {}),
        "shift": books.shift.number if books.shift else None,
        "day_is_open": books.posted_in is not None,
        "from_day": books.gaming_day.isoformat(),
        "counted": books.is_counted,
        "seated": list(seated),
        "approved_by": approved_by,
    }
