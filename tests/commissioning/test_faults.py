"""Every fault of a set-up file is told at once, with its line."""

import io
import tomllib

import pytest
from openpyxl import Workbook

from casino.ops.commissioning.reading import EXAMPLE
from casino.ops.commissioning.toml_lines import key_lines
from casino.staff.models import Member
from tests.jackpots.playing import open_jackpot


def test_faults_of_writing(set_up):
    set_up.finds_the_marked_faults("""
        currency = "EUR"                                  #! keeps its books in USD
        pit = ["North"]                                   #! Did you mean pits?
        pits = ["North", 7]                               #! must be text
        rule_sets = "house.toml"                          #! must be a list
        staff_file = "absent.csv"                         #! No such file
        staff = [
          { username = "ana", name = "Ana", role = "manager" },
          { username = "ANA", name = "Ana", role = "dealer" },  #! already, at casino.toml:8
          { username = "bo", name = "", role = "deeler" }, #! cannot be empty #! mean dealer?
          { username = "c y", name = "C\\u0000", role = "dealer" },  #! control char #! 'c y'
          { username = "di", name = "Di", role = "dealer", password = "x" },  #! are made for
          "ed",                                           #! must be like { username
        ]
        terminals = [
          { name = "a", table = "T9" },                   #! There is no table 'T9'
          { name = "b", table = "T1", active = "no" },    #! true or false
          { name = "c", table = "T1" },
        ]
        chart = [
          { account = "tray", gl_number = 1020 },         #! must be text, in quotes
          { account = "house win", pit = "Nort", gl_number = "1" },  #! no pit 'Nort'
          { account = "drop", game = "blakjack", gl_number = "1" },  #! mean blackjack?
          { account = "cage" },                           #! gl_number is missing
        ]
        [limits.low]
        ante_min = 500                                    #! Write 500.00 or, if it is cents, 5.00
        ante_max = 1.000                                  #! a point and two decimals
        smallest_chip = -1.00                             #! a point and two decimals
        [[games]]                                         #! A new game needs label, decisions
        game = "keno"
        edge = "25%"
        seats = 9
        [[jackpots]]
        name = "main"
        reset = 5000.00
        contribution = 0.2                                #! a percentage in quotes
        [[tables]]
        code = "T1"
        knid = "live"                                     #! Did you mean kind?
        seats = "6"                                       #! a whole number from 1 to 20
        rule_set = "standerd"                             #! Did you mean standard?
        jackpot = "mane"                                  #! no jackpot 'mane'
        limits = "high"                                   #! no set of limits 'high'
        [[tables]]
        code = "T2"
        kind = "live"
        rule_set = "three-card"
        [tables.limits]
        ante_min = 5.00
        queens_up_max = 50.00                             #! has no limit 'queens_up_max'
        [[tables]]
        code = "T3"
        kind = "live"
        limits = "low"
        staff_file = "late.csv"                           #! Move it above the first [heading]
        [[tables]]                                        #! need ante_min, ante_max, smallest
        code = "T4"
        kind = "rng"
        [[tables]]                                        #! already, at casino.toml:57
        code = "t4"
        kind = "rng"
    """)


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_refusals_by_the_services(set_up, pit, table, options):
    open_jackpot(pit)
    pit.open_table("C4-02")
    pit.open_rated("BJ-01")
    set_up.finds_the_marked_faults(
        """
        currency = "USD"
        pits = ["New"]
        staff = [
          { username = "fine", name = "Fine", role = "dealer" },
          { username = "manager", name = "Manager", role = "dealer" },  #! one active manager
        ]
        terminals = [
          { name = "dealer-c4-01-screen", table = "C4-02" },  #! belongs to C4-01 for good
          { name = "of-a-refused-table", table = "T1" },
        ]
        chart = [{ account = "tray", pit = "New", gl_number = "1" }]
        [limits.upside-down]
        ante_min = 50.00                                  #! At table T1: A minimum cannot be above
        ante_max = 5.00
        smallest_chip = 1.00
        [[jackpots]]
        name = "main"
        reset = 1.00                                      #! two people
        contribution = "20%"
        [[jackpots]]
        name = "other"
        reset = 10.00
        contribution = "20%"
        limit = 5.00                                      #! cannot be below the reset
        [[tables]]
        code = "C4-01"
        kind = "rng"
        rule_set = "three-card"                           #! Close the table first
        [[tables]]
        code = "C4-02"
        kind = "rng"
        seats = 7                                         #! has seats 6, which cannot change
        rule_set = "trips-15"                             #! favours the player
        [[tables]]
        code = "BJ-01"
        kind = "rated"
        retired = true                                    #! Close table BJ-01 first
        [[tables]]
        code = "T1"
        kind = "live"
        pit = "New"
        limits = "upside-down"
        [[tables]]
        code = "T2"
        kind = "live"
        decision_seconds = 30                             #! A timer cannot decide on real cards
        limits = { ante_min = 5.00, ante_max = 50.00, smallest_chip = 1.00 }
        """,
        *options,
    )
    assert not Member.objects.filter(pk="fine").exists()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("pits = []\n\npits = []\n", ":3: This is not TOML. A key or a heading is there twice."),
        ("[[tables]]\ncode = C4-01\n", ":2: This is not TOML. Invalid value. The line reads"),
        ('pits = [\n"North",\n', ":2: This is not TOML."),
        ('currency = "USD"\n[tables]\ncode = "A"', ":2: tables must be a list. Write [[tables]]"),
        ("\n[limits.low]\n", ':2: Say what the amounts are in: put currency = "USD"'),
        ("# Nothing yet\n", ": It sets nothing up."),
        ("#" * 1_000_001, ": The file is larger than 1 MB."),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_wrong_as_a_whole(set_up, text, fault):
    [found] = set_up.faults(text)
    assert found.startswith(f"casino.toml{fault}")


def test_each_key_is_found_on_its_line_however_it_is_written():
    text = (
        'a."b.c" = """\n[[t]]\nx = 0\n"""\n'
        "list = [ # é\n  { x = 1 },\n  # [[t]]\n  { 'y' = [\n2] },\n]\n"
        "[[t]]\n[[u]]\n[[t]]\n[ t . inner ]\nx = 1\n[[t.deep]]\n[[t.deep]]\nx = 2"
    )
    lines = key_lines(text)
    assert tomllib.loads(text)["t"][1]["deep"][1] == {"x": 2}
    assert lines["a", "b.c"] == 1
    assert (lines["list", 1], lines["list", 1, "y", 0]) == (8, 9)
    assert (lines["t", 0], lines["t", 1], lines["t", 1, "inner", "x"]) == (11, 13, 15)
    assert lines["t", 1, "deep", 1, "x"] == 18

    example = EXAMPLE.read_text()
    for path, line in key_lines(example).items():
        assert not isinstance(path[-1], str) or path[-1] in example.splitlines()[line - 1]


def workbook(rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Notes").append(["Exported by personnel"])
    book.save(saved)
    return saved.getvalue()


def semicolons(rows):
    return "\r\n".join(";".join(map(str, row)) for row in rows).encode("utf-16")


@pytest.mark.parametrize("saved", [workbook, semicolons])
def test_staff_from_a_spreadsheet(set_up, saved):
    rows = [
        ["Staff list"],
        ["Job title", "Full name", "User ID", "Status", "Phone"],
        ["PIT BOSS", "Zoë  O’Neil", "ZOE", "Active", "555"],
        ["dealer", "Number Ten", 1042, "", ""],
    ]
    wrong = [["boss", "A", "a", "maybe", ""], ["dealer", "", "b"], ["dealer", "Al", "al"]]
    text = 'staff_file = "staff"\nstaff = [{ username = "al", name = "Al", role = "manager" }]'
    (set_up.folder / "staff").write_bytes(saved(rows + wrong))
    assert [fault[:44] for fault in set_up.faults(text)] == [
        "staff:5: person a: active cannot be 'maybe'.",
        "staff:5: person a: role cannot be 'boss'. Us",
        "staff:6: person b: name is missing.",
        "staff:7: person al: It is there already, at ",
    ]

    (set_up.folder / "staff").write_bytes(saved(rows))
    assert "these columns were not read: 'Phone'" in set_up(text)
    assert list(Member.objects.order_by("pk").values_list("pk", "name", "role")) == [
        ("1042", "Number Ten", "dealer"),
        ("al", "Al", "manager"),
        ("zoe", "Zoë O’Neil", "pit_boss"),
    ]
