"""Rated tables, markers and pocket chips, as a supervisor and a dealer meet them."""

from playwright.sync_api import expect

from tests.browser.screens import HOSTILE, PHONE


def test_a_supervisor_runs_a_rated_table_and_its_marker_from_a_phone(floor, screen):
    code, pit, card = floor.unique("WEB-"), floor.unique("Pit "), floor.unique("card")
    dealer, boss = floor.hire("dealer"), floor.pit_boss
    boss.post("tables", code=code, kind="rated", game="craps", pit=pit)
    player = boss.post("players", name=HOSTILE, card_number=card)["id"]
    floor.manager.post(f"players/{player}/credit-line", limit=100_000)
    phone = screen(boss, "/pit/ratings", viewport=PHONE)

    def seat(number):
        return phone.page.locator(f"[data-id='{code}-{number}']")

    phone.press(pit)
    expect(phone.region("BJ-01")).to_have_count(0)
    phone.do(f"Open {code}", {"$100 chips": "200"}, dealer)
    seat(16).click()
    phone.confirm({"Card, name or description": card})
    expect(seat(16)).to_contain_text(f"No bet{HOSTILE}")
    seat(16).click()
    phone.press("$150")
    expect(seat(16)).to_contain_text("$150")
    seat(16).click()
    phone.page.get_by_label("$150 was mistyped").check()
    phone.press("$15")
    expect(seat(16)).to_contain_text(f"$15{HOSTILE}")
    notes = floor.auditor.get(f"tables/{code}/log", kind="rating_noted")["results"]
    assert len(notes) == 2
    assert notes[0]["data"]["since"] == notes[1]["data"]["since"]

    seat(16).click()
    phone.press("Marker")
    past_the_line = {"Amount": "1,500", "Reason for going past the line": "Known to the house"}
    phone.confirm(past_the_line, floor.manager)
    phone.press("Close")

    seat(16).click()
    boss.post(f"tables/{code}/seats/16/leave")
    boss.post(f"tables/{code}/seats/16/sit", description="Newcomer")
    phone.press("Pause")
    phone.sees("Someone else is in seat 16")
    expect(seat(16)).to_contain_text("No betNewcomer")

    phone.page.goto(f"/players/player?id={player}")
    expect(phone.region("Rating by session")).to_contain_text("≈ Estimated")
    phone.region("Markers").get_by_role("button", name="Pay").click()
    phone.confirm({"Chips": "400"}, dealer)
    expect(phone.region("Credit")).to_contain_text("Owed$1,100.00")

    phone.page.goto(f"/audit/master-game?pit={pit}&to={boss.get('floor')['gaming_day']}")
    cells = phone.row("Craps, rated").first
    expect(cells.locator("[data-title='Markers, net']")).to_have_text("$1,100.00")
    expect(cells.locator("[data-title='Game win']")).to_have_text("—")


def test_a_player_with_pocket_chips_moves_plays_two_hands_and_leaves_uncounted(floor, screen):
    table = floor.open_table(kind="live", pocket_chips=True)
    terminal = screen(table.dealer, "/dealer")

    terminal.do("Seat a player")
    expect(terminal.button("Leaves")).to_be_visible()
    terminal.press("Table")
    terminal.press("Move seat 1")
    terminal.press("Seat 3")
    expect(terminal.region("Selected seat")).to_contain_text("Seat 3Buy-in")
    expect(terminal.region("Seat 3")).not_to_contain_text("$")
    terminal.press("Table")
    terminal.press("Second hand for seat 3")
    terminal.press("Seat 4")
    expect(terminal.region("Seat 4")).to_contain_text("With seat 3")

    terminal.type("b100\n")
    expect(terminal.button("Withdraw")).to_be_visible()
    assert table.antes == {3: 10_000}
    terminal.press("Withdraw")
    expect(terminal.button("Withdraw")).to_have_count(0)
    terminal.do("Leaves")
    assert table.stacks == [None] * 6
