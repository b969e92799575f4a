"""A pit boss walks the floor with a phone."""

from playwright.sync_api import expect

from casino.web.pages import PAGES
from tests.browser.screens import PHONE


def test_attention_comes_first_and_a_round_can_be_read(floor, screen):
    table = floor.open_table(1, 2)
    table.play(1, 2)
    phone = screen(floor.pit_boss, "/pit", viewport=PHONE)

    phone.sees("Needs attention")
    top = phone.page.evaluate("document.querySelector('.attention').getBoundingClientRect().top")
    assert top < PHONE["height"] / 4
    phone.press("Menu")
    phone.follow("Round recall")
    phone.page.goto(f"/pit/round?table={table.code}&number=1")
    expect(phone.region("Seat 2")).to_be_visible()
    assert phone.smallest_text(".outcomes *, .category, .plate *") >= 11


def test_every_page_loads_and_none_is_wider_than_the_phone(floor, screen):
    table = floor.open_table(1)
    table.play(1)
    player = table.state["seats"][0]["player"]
    phone = screen(floor.manager, "/manage/staff", viewport=PHONE)

    for page in PAGES:
        if page.path != "dealer":
            phone.page.goto(f"/{page.path}?table={table.code}&number=1&id={player}")
            expect(phone.page.locator("#page")).not_to_have_text("Loading…")
            expect(phone.button("Try again")).to_have_count(0)
            assert phone.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], (
                page.path
            )
