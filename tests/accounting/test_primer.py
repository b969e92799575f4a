"""The example in docs/accounting.md, played for real."""

import re
from pathlib import Path

from accounting.reconciliation.discrepancies import Check
from games.money import format_amount
from tests.books import pick, shift_lines, transfers

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "accounting.md").read_text()


def test_the_primers_transfers_and_figures_are_the_real_ones(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: "Kd Ks 2d 4d 7c"})
    live_table.dealer.post(f"{live_table.path}/seats/1/leave")
    live_table.count_tray("close")
    live_table.count_drop(1, 100_000)

    shown = re.findall(r"^\| `(\w+)` \| ([\w ]+) \| ([\w ]+) \| ([\d,.]+) \|", PAGE, re.M)
    assert shown == [
        (*pick(each, "kind", "source", "destination"), format_amount(each["amount"]))
        for each in transfers(live_table)
    ]
    (line,) = shift_lines(live_table)
    assert f"The closer is {format_amount(line['closer'])}." in PAGE
    assert f"the house has won {format_amount(line['win'])}," in PAGE
    assert line["over_short"] == 0


def test_the_page_lists_every_kind_of_finding():
    listed = PAGE.partition("| Finding |")[2].partition("\n\n")[0]

    assert set(re.findall(r"^\| `(\w+)`", listed, re.M)) == set(Check)


def test_the_example_count_file_is_read_as_its_total(pit, live_table):
    live_table.count_tray("close")
    example = re.search(r"```csv\n(.*?)```", (DOCS / "count-files.md").read_text(), re.S)[1]
    for counter in (pit.counter, pit.second_counter):
        counter.post("drop-counts/import", example)

    assert shift_lines(live_table)[0]["drop"] == 101_250
