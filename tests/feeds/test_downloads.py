import csv
import io
import re
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import openpyxl
from drf_spectacular.generators import SchemaGenerator

from casino.api.downloads import files
from casino.api.downloads.order import sheets_of
from casino.api.urls import OPERATIONS
from casino.core.spreadsheets.writing import XLSX_TYPE
from casino.staff.rights import GRANTS
from tests.integrations.delivering import NEVER_POSTED_TO, RATING_KINDS, allow_loopback
from tests.jackpots.playing import open_jackpot
from tests.pit import FLUSH, PAIR_OF_EIGHTS, PASSWORD, Person

TABULAR = [operation for operation in OPERATIONS if operation.is_tabular]


def fetch(person, path, **query):
    response = person.send("GET", path, **query)
    assert response.status_code == 200, (path, response.content)
    return response


def read_csv(person, path, **query):
    text = fetch(person, path, format="csv", **query).content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def read_xlsx(person, path, **query):
    content = fetch(person, path, format="xlsx", **query).content
    return openpyxl.load_workbook(io.BytesIO(content), data_only=True)


def records(sheet):
    headings, *rows = sheet.values
    assert len(set(headings)) == len(headings), headings
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_every_list_and_report_downloads_in_both_formats(pit, table):
    [seat] = table.sit(1, buy_in=400_000)
    table.play()
    table.deal()
    pit.pit_boss.post(
        f"{table.round_path}/void",
        reason="other",
        note="Spilt drink",
        cosigner=table.dealer.signature,
    )
    table.slip("fill", 50_000)
    table.close(short=500)
    pit.reconcile()
    known = {"table": table.code, "player": seat["player"], "reference": "standard"}
    known |= {"day": pit.today, "number": 1, "shift": 1, "jackpot": open_jackpot(pit)["name"]}
    allow_loopback(pit)
    known["webhook"] = pit.manager.post("webhooks", url=NEVER_POSTED_TO, kinds=RATING_KINDS)["id"]
    reports = {each.path for each in OPERATIONS if each.path.startswith("reports/")}
    assert {*reports, "staff", "tables/{table}/rounds"} <= {each.path for each in TABULAR}
    for operation in TABULAR:
        path = operation.path.format(**known)
        person = getattr(pit, min(GRANTS[operation.right] - {"dealer"}))
        asked = {"name": "Ada Quill"} if path == "player-lookalikes" else {}
        book, answer = read_xlsx(person, path, **asked), person.get(path, **asked)
        layouts = sheets_of(operation)
        assert read_csv(person, f"files/{path}", **asked) == read_csv(person, path, **asked)
        assert Person("nobody", None).refused("GET", f"files/{path}")["code"] == "not_signed_in"
        if "runner" not in GRANTS[operation.right]:
            assert pit.runner.refused("GET", f"files/{path}")["code"] == "forbidden"
        for name, sheet in zip(layouts, book, strict=True):
            rows = read_csv(person, path, sheet=name, **asked)
            lines = [line for line in records(sheet) if "Total" not in line.values()]
            assert len(lines) == len(rows), (path, name)
            if isinstance(answer.get(name), list | dict) and not answer.get("next"):
                assert len(rows) == len(answer[name]), (path, name)


def test_a_path_under_files_gives_only_files_and_keeps_a_dealer_to_their_table(
    pit, table, live_table
):
    assert fetch(table.dealer, f"files/{table.path}/log")["Content-Type"].startswith("text/csv")
    assert table.dealer.refused("GET", f"files/{live_table.path}/log")["code"] == "not_your_table"
    assert pit.auditor.refused("GET", "files/staff", format="json")["field"] == "format"


def test_openapi_documents_each_download():
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    for operation in TABULAR:
        described = paths[f"/api/v1/{operation.path}"]["get"]
        assert {"format", "sheet"} <= {each["name"] for each in described["parameters"]}
        assert {"application/json", "text/csv", XLSX_TYPE} == set(
            described["responses"]["200"]["content"]
        )


def test_house_win_has_a_row_for_each_bet_type(pit, live_table):
    live_table.sit(1, 2)
    live_table.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS}, plays={1: 3000})
    rows = read_csv(pit.auditor, "reports/house-win")
    assert [(row["From"], row["Bet type"], row["Win (USD)"]) for row in rows] == [
        (pit.today, "ante", "0.00"),
        (pit.today, "play", "-20.00"),
        (pit.today, "super_bonus", "-5.00"),
        (pit.today, "queens_up", "-15.00"),
    ]
    book = read_xlsx(pit.auditor, "reports/house-win")
    assert records(book["Bets"])[-1]["Win (USD)"] == -40
    assert records(book["Summary"])[0]["Adjustments chips (USD)"] == 0

    hands = records(read_xlsx(pit.auditor, f"{live_table.path}/rounds")["Hands"])
    assert (hands[0]["Number"], hands[0]["Seat"], hands[0]["Bets play net (USD)"]) == (1, 1, 30)
    [round_] = read_csv(pit.auditor, f"{live_table.path}/rounds")
    assert (round_["Dealer cards"], round_["Dealer qualifies"]) == ("9c, Td, Js, Qd, 3s", "yes")
    assert round_["House win (USD)"] == "-40.00"
    assert "play: (stake: 30.00, result: win, net: 30.00" in round_["Hands"]


def test_a_workbook_has_real_values_and_totals_only_what_adds_up(pit, table, live_table, settings):
    for each in (table, live_table):
        each.sit(1, buy_in=100_050)
        each.close(short=5000)
    settings.CASINO_CURRENCY, settings.CASINO_ZONE = "EUR", ZoneInfo("Europe/Paris")
    sheet = read_xlsx(pit.auditor, "reports/master-game")["Master game"]
    first, _, total = records(sheet)
    assert first["Opened at (Europe/Paris)"] == datetime.fromisoformat("2026-03-02 13:00")
    assert (first["Drop (EUR)"], round(first["Hold"], 4)) == (1000.5, -0.05)
    assert (total["Table"], total["Drop (EUR)"], total["Win (EUR)"]) == ("Total", 2001, -100)
    assert total["Opener (EUR)"] is total["Hold"] is total["Shift"] is None
    assert sheet.freeze_panes == "A2"


def test_a_total_that_leaves_out_an_uncounted_shift_is_marked(pit, table, live_table):
    table.sit(1)
    table.close()
    sheet = read_xlsx(pit.auditor, "reports/master-game")["Master game"]
    *shifts, total = records(sheet)
    assert [shift["Counted"] for shift in shifts] == ["yes", "no"]
    assert total["Table"] == "Total (* leaves out what is not yet counted)"
    marked = [title.value for title, *_, sum_ in sheet.columns if "*" in sum_.number_format]
    assert marked == [
        f"{each} (USD)" for each in ("Drop", "Win", "Over short", "Unexplained", "Statistical drop")
    ]


def test_rows_that_include_one_another_have_no_total(pit, table):
    table.sit(1)
    table.play()
    for report in ("reports/results-to-date", "reports/cumulative-win"):
        rows = records(read_xlsx(pit.auditor, report).active)
        assert len(rows) == len(pit.auditor.get(report)["results"]) > 0


def test_a_report_that_first_prices_new_decisions_downloads_up_to_date(pit, table):
    table.sit(1, 2, 3)
    table.play()
    table.count_tray("roll-shift")
    table.play()
    rows = read_csv(pit.auditor, "reports/believability", by="table,shift", limit=1)
    assert [(row["Hands"], row["Unpriced hands"]) for row in rows] == [("3", "0")] * 2


def test_names_and_reasons_stay_text_and_keep_their_accents(pit, table):
    names = ["Zoë Ångström 李", "=1+1", "+SUM(A1)", "@home", 'O\'Neil, "Bo"', "007"]
    for place, name in enumerate(names):
        pit.manager.post("staff", username=f"z{place}", name=name, role="runner", password=PASSWORD)
    content = fetch(pit.manager, "staff", format="xlsx").content
    cells = openpyxl.load_workbook(io.BytesIO(content)).active["B"][-len(names) :]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]
    shown = [row["Name"] for row in read_csv(pit.manager, "staff")[-len(names) :]]
    assert shown == [f"'{name}" if name[0] in "=+@" else name for name in names]

    table.open_round()
    pit.pit_boss.post(
        f"{table.round_path}/void", reason="other", note="=é", cosigner=table.dealer.signature
    )
    assert records(read_xlsx(pit.auditor, f"{table.path}/rounds").active)[0]["Void note"] == "=é"


def test_a_file_holds_every_page_up_to_the_limit(pit, table, monkeypatch):
    table.sit(1, 2)
    table.play()
    transfers = pit.auditor.get("transfers")["results"]
    monkeypatch.setattr(files, "MAX_PAGE", 3)
    monkeypatch.setattr(files, "MAX_ROWS", len(transfers))
    rows = read_csv(pit.auditor, "transfers", limit=2)
    assert [(int(row["Id"]), Decimal(row["Amount (USD)"]) * 100) for row in rows] == [
        (transfer["id"], transfer["amount"]) for transfer in transfers
    ]
    assert len(read_csv(pit.auditor, "transfers", limit=1, kind="cash_in")) == 2
    table.sit(3)
    assert pit.auditor.refused("GET", "transfers", format="csv")["code"] == "too_many_rows"
    table.count_tray("roll-shift")
    monkeypatch.setattr(files, "MAX_ROWS", 1)
    problem = pit.auditor.refused("GET", "reports/master-game", format="xlsx")
    assert problem["code"] == "too_many_rows"


def test_a_file_shows_no_more_than_the_json(pit, table):
    table.sit(1)
    table.deal()
    path = f"{table.path}/rounds"
    assert read_csv(table.dealer, path, sheet="hands")[0]["Cards"]
    assert not read_csv(pit.pit_boss, path, sheet="hands")[0]["Cards"]
    assert table.dealer.refused("GET", "transfers", format="csv")["code"] == "forbidden"


def test_a_file_is_named_for_what_it_holds(pit, table):
    def name(path, **query):
        disposition = fetch(pit.auditor, path, **query)["Content-Disposition"]
        return re.fullmatch(r'attachment; filename="(.*)"', disposition)[1]

    assert (
        name("reports/house-win", format="csv", table="C4-01") == "house-win_C4-01_2026-03-02.csv"
    )
    assert name("reports/journal", format="xlsx", **{"from": "2026-03-01"}) == (
        "journal_2026-03-01_2026-03-02.xlsx"
    )
    assert name(f"{table.path}/log", format="csv", kind='"/../é') == "tables-C4-01-log.csv"


def test_a_download_that_cannot_be_made_is_refused_by_name(pit, table):
    for path, query, code, field in [
        ("staff", {"format": "pdf"}, "invalid_field", "format"),
        ("staff", {"format": ["csv", "xlsx"]}, "repeated_field", "format"),
        ("staff", {"format": "csv", "sheet": "hands"}, "unknown_sheet", "sheet"),
        ("staff", {"format": "csv", "colour": "red"}, "unknown_field", "colour"),
        (table.path, {"format": "csv"}, "unknown_field", "format"),
    ]:
        problem = pit.auditor.refused("GET", path, **query)
        assert (problem["code"], problem["field"]) == (code, field)
    assert pit.auditor.get("staff", format="json") == pit.auditor.get("staff")
    with files._turns, files._turns:
        busy = pit.auditor.send("GET", "staff", format="csv")
    assert (busy.status_code, busy.json()["code"]) == (503, "too_many_downloads")
