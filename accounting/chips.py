"""Chips counted by denomination."""

from collections.abc import Iterable
from typing import TypedDict

from games.money import MAX_AMOUNT, format_amount
from games.refusals import Invalid


class ChipCount(TypedDict):
    denomination: int
    count: int


def value_of(chips: Iterable[ChipCount]) -> int:
    values: dict[int, int] = {}
    for line in chips:
        denomination = line["denomination"]
        if denomination in values:
            raise Invalid(
                "duplicate_denomination",
                f"The {format_amount(denomination)} chips are listed twice. Add them up.",
                "chips",
            )
        values[denomination] = denomination * line["count"]
    total = sum(values.values())
    if total > MAX_AMOUNT:
        raise Invalid(
            "amount_too_large",
            f"These chips come to more than {format_amount(MAX_AMOUNT)}. Check the count.",
            "chips",
        )
    return total
