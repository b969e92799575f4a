"""The journal under the house's own chart of accounts."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from openpyxl import load_workbook

from accounting import day_close
from accounting.chart import ChartHistory, GlAccount, Scope, set_line
from casino.audit.models import Event
from tests.pit import FLUSH
from tests.running_casino import wait_for


def map_to(pit, number, account="house_win", /, **line):
    return pit.manager.post("chart-of-accounts", account=account, gl_number=number, **line)


def numbers(pit, account="house_win", **query):
    lines = pit.auditor.get("reports/journal", **query)["results"]
    return {(line["table"], line["gl_number"]) for line in lines if line["account"] == account}


@pytest.fixture
def played(live_table):
    """The house has lost 55.00."""
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    return live_table


def test_the_narrowest_line_numbers_each_table(pit):
    for code, place, rule_set in (
        ("A", "North", "standard"),
        ("B", "North", "three-card"),
        ("C", "South", "three-card"),
        ("D", None, "standard"),
    ):
        pit.open_table(code, pit=place, rule_set=rule_set)
    pit.open_rated("E", "craps", pit="North")
    map_to(pit, "1", "tray")
    map_to(pit, "2", "tray", pit="north")
    map_to(pit, "3", "tray", game="three_card")
    map_to(pit, "4", "tray", game="three_card", pit="South")
    map_to(pit, "5", "tray", game="craps")
    assert dict(numbers(pit, "tray")) == {"A": "2", "B": "3", "C": "4", "D": "1", "E": "5"}
    map_to(pit, None, "tray", game="three_card")
    assert dict(numbers(pit, "tray"))["B"] == "2"


def test_a_table_that_dealt_two_games_in_a_day_is_split_only_by_their_numbers(pit, played):
    played.close()
    pit.pit_boss.patch(played.path, rule_set="three-card")
    played.count_tray("open")
    played.sit(1)
    played.play_cards({1: "2h 7c 9d"}, "Ah Kd 4s", bets={"ante": 1000})

    def play_win():
        lines = pit.auditor.get("reports/journal")["results"]
        return {
            line["gl_number"]: line["credit"] - line["debit"]
            for line in lines
            if (line["account"], line["bet_type"]) == ("house_win", "ante")
        }

    assert play_win() == {}  # The two Antes cancel.
    map_to(pit, "41", game="crazy4")
    map_to(pit, "42", game="three_card")
    assert play_win() == {"41": -1000, "42": 1000}


def test_accounts_on_one_number_are_netted_and_unmapped_ones_are_named(pit, played):
    map_to(pit, "0100", "tray", gl_name="Chips")
    map_to(pit, "0100", "cage")
    map_to(pit, "04100", gl_name="=Win")
    journal = pit.auditor.get("reports/journal")
    assert journal["unmapped"] == ["drop"]
    shown = ("gl_number", "gl_name", "accounts", "debit", "credit")
    assert [[total[key] for key in shown] for total in journal["by_number"]] == [
        ["0100", "Chips", ["cage", "tray"], 0, 105_500],
        ["04100", "=Win", ["house_win"], 5500, 0],
        [None, None, ["drop"], 100_000, 0],
    ]

    def download(**query):
        response = pit.auditor.send("GET", "reports/journal", **query)
        return response.getvalue()

    heading, *rows = csv.reader(io.StringIO(download(format="csv").decode("utf-8-sig")))
    assert heading[4:] == [
        *("Account", "Debit (USD)", "Credit (USD)", "Provisional", "GL number", "GL name")
    ]
    assert {tuple(row[-2:]) for row in rows if row[4] == "house_win"} == {("04100", "'=Win")}
    sheet = load_workbook(io.BytesIO(download(format="xlsx", sheet="by_number"))).active
    assert [(cell.value, cell.data_type) for cell in sheet[3][1:3]] == [
        ("04100", "s"),
        ("=Win", "s"),
    ]


def test_a_change_reaches_every_open_day_and_no_closed_one(pit, played):
    day = pit.today
    played.close()
    pit.wait(days=1)
    map_to(pit, "old")
    pit.close_day(day)
    closed = pit.auditor.get("reports/journal", to=day)
    assert numbers(pit, to=day) == {("C4-02", "old")}

    map_to(pit, "new")
    map_to(pit, "1000", "tray")
    pit.pit_boss.patch(played.path, rule_set="three-card", pit="North")
    assert pit.auditor.get("reports/journal", to=day) == closed
    assert numbers(pit, to=day, chart="present") == {("C4-02", "new")}
    for query, expected in (({"gaming_day": day}, {"old"}), ({}, {"new", "1000"})):
        lines = pit.auditor.get("chart-of-accounts", **query)["results"]
        assert {line["gl_number"] for line in lines} == {None, *expected}


def test_a_change_that_meets_a_close_does_not_reach_the_closing_day(pit, played, monkeypatch):
    day, balances_after = pit.today, day_close.balances_after
    played.close()

    def change():
        with transaction.atomic():
            set_line(Scope("house_win"), GlAccount("late"))
        connection.close()

    def is_waiting():
        with connection.cursor() as cursor:
            cursor.execute("SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted")
            return cursor.rowcount

    def while_closing(gaming_day):
        changing = threads.submit(change)
        wait_for(lambda: changing.done() or is_waiting())
        return balances_after(gaming_day)

    monkeypatch.setattr(day_close, "balances_after", while_closing)
    with ThreadPoolExecutor(1) as threads:
        pit.close_day(day)
    assert ChartHistory().on() == {Scope("house_win"): GlAccount("late")}
    assert numbers(pit, to=day) == {("C4-02", None)}


def test_a_line_is_logged_once_and_a_mistyped_one_is_refused(pit):
    for _ in range(2):
        map_to(pit, " 04100 ", gl_name="Win")
    [event] = Event.objects.filter(kind="account_mapped")
    assert (event.actor, event.data["gl_number"]) == ("manager", "04100")
    for mistake, said in (
        ({"account": "house-win"}, "Did you mean house_win?"),
        ({"account": "stack"}, "no account 'stack'"),
        ({"game": "blackjak"}, "Did you mean blackjack?"),
        ({"pit": "Nowhere"}, "pit called 'Nowhere'"),
        ({"gl_number": 4100}, "must be text"),
        ({"gl_number": "=1+1"}, "like 04100-20"),
    ):
        line = {"account": "house_win", "gl_number": "1"} | mistake
        refused = pit.manager.refused("POST", "chart-of-accounts", **line)
        assert said in refused["detail"]
        assert [refused["field"]] == list(mistake)
