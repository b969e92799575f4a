from playwright.sync_api import expect

from tests.browser.screens import HOSTILE, upload


def test_a_pit_boss_opens_runs_and_closes_a_table(floor, screen):
    code, dealer = floor.unique("WEB-"), floor.hire("dealer")
    pit = screen(floor.pit_boss, "/pit")

    pit.do("New table", {"Code": code.lower()})
    pit.press("Open table")
    pit.fill({"$100 chips": "200", "$25 chips": "4"}, dealer)
    pit.sees("Total $20,100.00")
    pit.confirm()
    pit.sees("Tray $20,100.00")
    pit.do("Limits", {"Ante minimum": "15"})
    pit.sees("$15 to $100")

    pit.do("Fill or credit", {"$25 chips": "40"})
    expect(pit.region("Slips on their way")).to_contain_text("Awaits cashier")
    pit.region("Slips on their way").get_by_role("button", name="Void").click()
    pit.confirm({"Reason": "Wrong table"}, floor.cashier)
    pit.press("Suspend")
    pit.press("Resume")
    pit.sees("● Open")
    tray = {"$100 chips": "201"}
    pit.do("Roll shift", tray, dealer)
    pit.do("Close table", tray, dealer)
    pit.sees("○ Closed")
    shifts = floor.auditor.get("reports/master-game", table=code)["results"]
    assert [shift["closer"] for shift in shifts] == [2_010_000, 2_010_000]


def test_the_board_moves_by_itself_and_shows_a_call_from_the_terminal(floor, screen):
    table = floor.open_table()
    pit, terminal = screen(floor.pit_boss, "/pit"), screen(table.dealer, "/dealer")
    pit.sees("● Live")

    terminal.do("Seat a player", {"Cash buy-in": "700"})
    expect(pit.page.locator(f"[data-id={table.code}]")).to_contain_text("Drop$700")
    terminal.do("Call floor", {"What for (optional)": HOSTILE})
    waiting = pit.region("Needs attention").get_by_role("listitem")
    call = (
        waiting.filter(has_text=HOSTILE).filter(has_text="Floor called").filter(has_text=table.code)
    )
    call.get_by_role("button", name="Review").click()
    pit.confirm()
    expect(call).to_have_count(0)


def test_a_disputed_round_is_found_and_corrected_after_the_player_has_left(floor, screen):
    table = floor.open_table(1, 2)
    table.play(2)
    table.play(1)
    table.dealer.post(f"{table.path}/seats/2/leave")
    pit = screen(floor.pit_boss, f"/pit/rounds?table={table.code}")

    pit.fill({"Seat": "2"})
    pit.press("Show")
    pit.sees("Seat 2's hand")
    expect(pit.page.locator("tbody tr")).to_have_count(1)
    pit.follow("Round 1")
    pit.press("Correct seat 2")
    pit.fill({"Ante": "7", "Reason": "Misread"}, table.dealer)
    pit.press("Post correction")
    expect(pit.page.get_by_role("alert")).to_contain_text("has left")
    pit.confirm({"Settle by": "receivable"})
    expect(pit.region("Mispays, corrections and amendments")).to_contain_text(
        "Correction (receivable)"
    )

    pit.page.goto(f"/pit/results?table={table.code}")
    expect(pit.page.get_by_role("img", name="House win against theoretical")).to_be_visible()
    expect(pit.page.get_by_role("img", name="Cumulative win")).to_be_visible()
    expect(pit.region("Bets")).to_contain_text("Crazy 4 PokerQueens Up2$10.00")


def test_a_player_is_enrolled_rated_identified_and_excluded(floor, screen):
    table, card = floor.open_table(), floor.unique("BROWSER")
    pit, terminal = screen(floor.pit_boss, "/players"), screen(table.dealer, "/dealer")

    pit.do("Enrol a player", {"Name": HOSTILE, "Card number": card})
    expect(pit.page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    terminal.insist("Seat a player", {"Cash buy-in": "10,000.50", "Player's card": card})
    terminal.sees("identification needed")
    terminal.press("Close")
    table.play(1)
    terminal.do("Colour up")

    pit.follow("Cash log")
    pit.row(HOSTILE).get_by_role("button", name="Identity check").click()
    pit.confirm({"Document seen": "Passport 123"})
    expect(pit.row(HOSTILE)).to_contain_text("Identified by")
    pit.follow(HOSTILE)
    pit.sees("Average bet$35.00")
    pit.do("Exclude")
    pit.sees("this player may not play")

    terminal.press("Seat a player")
    terminal.fill({"Cash buy-in": "100", "Player's card": card})
    terminal.press("Seat player")
    expect(terminal.page.get_by_role("alert")).not_to_be_empty()
    assert table.stacks[0] is None


def test_the_regulators_list_is_previewed_before_it_is_imported(floor, screen):
    pit = screen(floor.pit_boss, "/players/exclusions")
    listed = upload("list.csv", "Name;Date of birth\nOttoline Browser;23/04/1971\n")

    pit.do("Import a list", {"CSV or XLSX file": listed})
    expect(pit.page.get_by_role("dialog")).to_contain_text("1971-04-23")
    expect(pit.region("All exclusions")).not_to_contain_text("Ottoline")
    pit.confirm()
    expect(pit.row("Ottoline Browser")).to_contain_text("In force")
