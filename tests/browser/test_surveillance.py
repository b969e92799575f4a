"""The demo's cheat as the watch found him, and a new flag from the running worker."""

from playwright.sync_api import expect

from casino.ops.demo.hole_carder import NAME
from tests.browser.screens import HOSTILE, PHONE
from tests.pit import FLUSH, PAIR_OF_EIGHTS


def test_a_case_is_read_closed_and_reopened_and_a_new_flag_arrives_by_itself(floor, screen):
    desk = screen()
    desk.sign_in(floor.surveillance.username, floor.surveillance.password)
    desk.sees("Open cases")
    desk.fill({"Kind": "hole_cards"})
    desk.press("Show")
    desk.page.wait_for_url("**kind=hole_cards")
    desk.row(NAME).get_by_role("link").first.click()
    expect(desk.region("What it shows")).to_contain_text("the dealer's")
    expect(desk.region("What it does not show")).to_contain_text("no proof")
    expect(desk.page.locator(".chart .flag")).to_have_count(1)
    expect(desk.page.locator(".key-round").first.locator(".card")).to_have_count(10)

    desk.press("Close the case")
    desk.fill({"Note": "   "})
    desk.page.locator("dialog footer .primary").click()
    expect(desk.refusal_at("Note")).to_be_visible()
    desk.confirm({"Outcome": "confirmed", "Note": HOSTILE})
    expect(desk.region("Notes")).to_contain_text(HOSTILE)
    desk.do("Reopen the case", {"Note": "Closed the wrong one"})
    expect(desk.button("Close the case")).to_be_visible()
    desk.page.set_viewport_size(PHONE)
    assert desk.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    desk.follow("Their results by dealer")
    expect(desk.row(NAME)).to_contain_text("dell")
    desk.follow("Mistakes")
    desk.sees("Mistakes of player")
    desk.page.go_back()
    desk.follow("Rounds")
    expect(desk.row("C4-05").first.locator(".card")).to_have_count(10)
    desk.fill({"Player number": "999999"})
    desk.press("Show")
    expect(desk.refusal_at("Player number")).to_contain_text("There is no player 999999")

    table = floor.open_table(1, 2, kind="live")
    for _ in range(2):
        table.show({1: FLUSH, 2: PAIR_OF_EIGHTS})
    desk.page.goto("/surveillance")
    expect(desk.row(table.code)).to_contain_text("A faulty deck")

    office = screen(floor.manager, "/surveillance")
    office.sees("Your role cannot open this page.")
    expect(office.page.get_by_role("link", name="Cases")).to_have_count(0)
