"""What is far from usual is asked about, and a refusal is said in words, at its field."""

from playwright.sync_api import expect

from tests.pit import PASSWORD


def test_an_unusual_count_or_top_up_takes_a_second_look(floor, screen):
    table = floor.open_table(1)
    terminal = screen(table.dealer, "/dealer")

    terminal.press("Top up")
    terminal.fill({"Cash buy-in": "500,000"})
    terminal.button("Add to stack").dblclick()
    expect(terminal.page.get_by_role("alert")).to_contain_text("$500,000.00 is a very large buy-in")
    terminal.fill({"Cash buy-in": "$1,800"})
    terminal.sees("$1,800.00 in cash goes into the box. Seat 1 will have $2,300.00.")
    terminal.confirm()
    assert table.stacks[0] == 230_000

    terminal.press("Table")
    expect(terminal.button("Close table")).to_be_disabled()
    terminal.sees("Players are seated.")
    terminal.press("Roll shift")
    for count, question in (
        ("", "Is the tray empty?"),
        ("1770", "far from the book value of $17,700"),
    ):
        terminal.fill({"$100 chips": count}, floor.pit_boss)
        terminal.page.locator("dialog footer .primary").click()
        expect(terminal.page.get_by_role("alert")).to_contain_text(question)
    assert table.state["shift"]["number"] == 1
    terminal.fill({"$100 chips": "177"})
    terminal.sees("That is the book value.")
    terminal.confirm()
    assert table.state["shift"]["number"] == 2


def test_a_merge_shows_both_people_and_players_and_exclusions_are_found(floor, screen):
    first, second = (
        floor.pit_boss.post("players", name=name)["id"] for name in ("Ida Merge", "Otto Merge")
    )
    pit = screen(floor.pit_boss, f"/players?search={first}")

    pit.follow("Ida Merge")
    pit.do("Merge", {"Number of the player to keep": str(second)})
    expect(pit.page.get_by_role("dialog")).to_contain_text("Stays: Otto Merge")
    pit.page.locator("dialog footer .primary").click()
    pit.sees("The names differ.")
    pit.press("Cancel")
    assert floor.pit_boss.get(f"players/{first}")["ids"] == [first]

    for player in (first, second):
        floor.pit_boss.post("exclusions", player=player, kind="barred")
    pit.follow("Exclusions")
    pit.sees("Ida Merge")
    pit.fill({"Name or card number": "otto merge"})
    pit.press("Show")
    expect(pit.region("Matches").locator("tbody tr")).to_have_count(1)
    expect(pit.region("Matches")).to_contain_text("Otto Merge")


def test_a_refusal_stands_at_its_field_and_the_form_stays(floor, screen):
    table = floor.open_table(1)
    pit = screen(floor.pit_boss, "/pit/pace?from=2026-03-02&to=2026-03-01")
    expect(pit.refusal_at("From")).to_have_text(
        "The first day, 2026-03-02, is after the last, 2026-03-01."
    )

    pit.follow("Advice")
    pit.sees("Type a hand's cards")
    pit.fill({"Cards": "as ad 8h 4c"})
    pit.press("Show")
    expect(pit.refusal_at("Cards")).to_be_visible()
    pit.fill({"Cards": "as ad 8h 4c 2s"})
    pit.press("Show")
    expect(pit.row("Play 3x")).to_contain_text("Best")

    pit.follow("Pit board")
    pit.press("New table")
    pit.fill({"Code": "no good"})
    pit.press("Create table")
    expect(pit.refusal_at("Code")).to_contain_text("capital letters, digits and hyphens")

    pit.page.goto(f"/pit/table?table={table.code}")
    pit.sees("Close table: Players are seated.")
    pit.press("Limits")
    floor.manager.call("PATCH", table.path, json={"limits": {"ante_max": 20_000}})
    pit.fill({"Ante minimum": "10"})
    pit.press("Save")
    expect(pit.page.get_by_role("alert")).to_contain_text("changed")
    assert table.state["limits"]["ante_max"] == 20_000

    pit.page.goto("/manage/par-sheet")
    expect(pit.region("Rules")).to_contain_text("Up to 3x")


def test_disabling_asks_first_and_the_next_person_lands_on_their_own_page(floor, screen):
    auditor, boss = floor.hire("auditor"), floor.hire("pit_boss")
    desk = screen(path="/audit/ledger")
    desk.sign_in(auditor.username.upper(), PASSWORD)
    expect(desk.region("Transfers")).to_be_visible()

    office = screen(floor.manager, "/manage/staff")
    office.press(f"Manage {auditor.username}")
    office.press("Disable")
    assert auditor.get("session")["username"] == auditor.username
    office.confirm()

    desk.page.reload()
    desk.sees("Your session has ended.")
    desk.sign_in(boss.username, PASSWORD)
    expect(desk.page.get_by_role("heading", level=1)).to_have_text("Pit board")


def test_a_manager_lifts_a_lock_out(floor, screen):
    runner = floor.hire("runner")
    office = screen(floor.manager, "/manage/staff")
    for _ in range(5):
        office.page.request.post("/api/v1/sessions", data=runner.signature | {"password": "wrong"})
    office.page.reload()

    office.press(f"Lift the lock-out of {runner.username}")

    office.sees("The lock-out is lifted.")
    assert office.page.request.post("/api/v1/sessions", data=runner.signature).ok
