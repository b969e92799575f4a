"""A column that may hold money is read or named, and never skipped."""

from io import BytesIO

import pytest
from xlsxwriter import Workbook

from casino.tables.count_files import read_counts
from games.refusals import Invalid

COINS_INSIDE = "The coins were taken to be part of the amount, and were not added to it."


def read(headings, cells):
    return read_counts(f"Table,Shift,{headings}\nC4-07,3,{cells}\n".encode())


@pytest.mark.parametrize(
    ("headings", "cells", "amount"),
    [
        ("Cash", "640.25", 64_025),
        ("Cash,Coins", "640.00,7.25", 64_725),
        ("Cash,Coins", "640,7", 64_700),
        ("Cash (USD),Loose coin", "640,7.25", 64_725),
        ("Cash,Coins,Total", "640.00,7.25,647.25", 64_725),
        ("$20,$100,Coins,Cash", "2,6,7.25,640", 64_725),
        ("$20,$100,Coins,Cash", "2,6,7.25,647.25", 64_725),
        ("$20,$100,Coins,Cash", "40,600,7.25,640", 64_725),
        ("$20 Qty,$100 Qty", "40,200", 2_080_000),
        ("$20 Value,$100 Value", "40.00,200.00", 24_000),
        ("$20 Qty,$20 Value,Total", "2,40.00,40.00", 4_000),
        ("$20,$20 Amount", "40,800", 80_000),
        ("Cash,Chips", "640,0.00", 64_000),
    ],
)
def test_the_parts_of_a_box_are_added_up(headings, cells, amount):
    file = read(headings, cells)
    assert ([box.amount for box in file.boxes], file.warnings) == ([amount], [])


@pytest.mark.parametrize(
    "heading",
    [
        *("$1 Qty", "Qty $1", "$1 (count)", "# of $1", "No. of 1s", "$1 x", "1s_qty", "Ones"),
        *("Singles", "$1 bills qty", "1 dollar bills", "$1 Value", "Total $1s", "€1 pcs"),
    ],
)
def test_a_bill_is_read_however_it_is_headed(heading):
    assert read(f"{heading},$5,$100", "23,3,6").boxes[0].amount == 63_800


@pytest.mark.parametrize(
    ("headings", "cells", "code", "cause"),
    [
        ("Cash,Chips", "640,75", "unread_money", '"Chips"'),
        ("$5,$100,Quarters", "3,6,12", "unread_money", '"Quarters"'),
        ("$5,$100,$25 Qty", "3,6,2", "unread_money", '"$25 Qty"'),
        ("Cash,Münzen", "640,7.25", "unread_money", '"Münzen"'),
        ("Cash,,Counter", "640,$7,Ann", "unread_money", "D, with no heading"),
        ("Cash,Tickets", "640,#REF!", "unread_money", '"Tickets"'),
        ("Amount (000s)", "6", "no_amount", '"Amount (000s)"'),
        ("Amount,Coins", "640.00,7.25", "wrong_total", "cannot include coins of 7.25"),
        ("Cash,Coins", "647.25,7.25", "ambiguous_coins", "654.50 if it does not"),
        ("Cash,Coins,Total", "640,7.25,650", "wrong_total", "come to 647.25"),
        ("Cash,Coins,Total", "640,7.25,640", "wrong_total", "come to 647.25"),
        ("Cash,Chips,Total", "640,75,700", "wrong_total", "come to 640.00"),
        ("$20,$100,Cash", "3,6,640", "wrong_total", "come to 660.00"),
        ("$20 Qty,$20 Value", "2,60", "wrong_total", "the 20s"),
        ("$20 Value", "30", "wrong_total", "the 20s"),
        ("Cash,Coins", "640,-7", "bad_amount", "from 0.00"),
    ],
)
def test_a_box_that_might_be_short_is_refused_with_the_cause(headings, cells, code, cause):
    with pytest.raises(Invalid, match="Row 2") as refused:
        read(headings, cells)
    assert refused.value.code == code
    assert cause in refused.value.detail


@pytest.mark.parametrize(
    ("headings", "cells", "warning"),
    [
        ("Total,Chips", "640,75", 'Column "Chips" holds figures, and was not read.'),
        ("Cash,Chips,Total", "565,75,640", 'Column "Chips" holds figures, and was not read.'),
        ("Cash,Trolley", "640,2", 'Column "Trolley" holds figures, and was not read.'),
        ("Cash,Expected", "640,655.50", 'Column "Expected" holds figures, and was not read.'),
        ("Total,Count 1", "640,640", 'Column "Count 1" holds figures, and was not read.'),
        ("Total,Coins", "640,7", COINS_INSIDE),
        ("Cash,Coins,Total", "640,7,640", COINS_INSIDE),
    ],
)
def test_figures_that_were_not_added_are_named(headings, cells, warning):
    file = read(headings, cells)
    assert ([box.amount for box in file.boxes], file.warnings) == ([64_000], [warning])


def test_a_sheet_that_was_not_read_is_named():
    with Workbook(saved := BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Table", "Shift", "Cash"])
        sheet.write_row(1, 0, ["C4-07", 3, 640])
        book.add_worksheet("Coin").write_row(0, 0, ["C4-07", 7.25])

    assert read_counts(saved.getvalue()).warnings == ['The sheet "Coin" was not read.']


@pytest.mark.parametrize(
    ("written", "shift"),
    [("3", 3), ("03", 3), ("3.0", 3), ("Shift 3", 3), ("#3", 3), ("Grave", "Grave"), ("-", None)],
)
def test_a_shift_is_a_number_or_a_name(written, shift):
    assert read_counts(f"Table,Shift,Cash\nC4-07,{written},1\n".encode()).boxes[0].shift == shift
