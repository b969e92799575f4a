"""The manager's page of service keys, and how pages bear the limit on requests."""

import httpx
from playwright.sync_api import expect

from casino.staff.rights import KEY_RIGHTS
from tests.browser.screens import Line

OVER_THE_LIMIT = {
    "status": 429,
    "headers": {"Retry-After": "1"},
    "json": {"status": 429, "code": "too_many_requests", "detail": "Too many requests."},
}


def test_a_manager_issues_rotates_and_revokes_a_key(floor, screen):
    desk = screen(floor.manager, "/manage/keys")

    def secret_shown():
        secret = desk.page.locator("dialog code").text_content()
        desk.press("Close")
        return secret

    def status(secret):
        headers = {"Authorization": f"Bearer {secret}"}
        return httpx.get(f"{floor.url}/api/v1/reports/pace", headers=headers).status_code

    desk.press("Issue a key")
    ticks = desk.page.locator("dialog [type=checkbox]")
    assert ticks.evaluate_all("all => all.map((each) => each.name)") == list(KEY_RIGHTS)
    desk.fill({"Name": "Loyalty"})
    desk.press("Issue")
    desk.sees("Tick what the key may read.")
    desk.page.get_by_label("Reports, ratings and the books").check()
    desk.confirm()
    old = secret_shown()
    assert status(old) == 200

    desk.do("Rotate loyalty")
    new = secret_shown()
    expect(desk.row("loyalty")).to_contain_text("Old secret: until")
    assert (status(old), status(new)) == (200, 200)

    desk.do("Revoke loyalty")
    expect(desk.row("loyalty")).to_contain_text("Revoked")
    assert (status(old), status(new)) == (401, 401)


def test_a_page_that_is_over_the_limit_says_so_and_goes_on_by_itself(floor, screen):
    board = screen(floor.pit_boss, "/pit")
    badge = board.page.locator("#connection")
    expect(badge).to_contain_text("Live")
    board.page.route("**/api/v1/floor*", lambda route: route.fulfill(**OVER_THE_LIMIT), times=1)
    board.page.evaluate("dispatchEvent(new Event('offline'))")
    expect(badge).to_contain_text("Too many requests")
    expect(badge).to_contain_text("Live")


def test_a_write_over_the_limit_is_refused_unless_its_fate_is_in_doubt(floor, screen):
    floor.manager.post("service-keys", name="doubted", rights=["view_floor"])
    desk, address = screen(floor.manager, "/manage/keys"), "**/service-keys/doubted"
    line = Line(desk, address)

    def refuse_once():
        desk.page.route(address, lambda route: route.fulfill(**OVER_THE_LIMIT), times=1)

    refuse_once()
    desk.press("Revoke doubted")
    desk.press("Revoke")
    expect(desk.page.locator("dialog .refusal")).to_have_text("Too many requests.")

    line.lose_answers()
    desk.press("Revoke")
    desk.sees("No answer yet")
    refuse_once()
    line.mend()
    desk.sees("went through, once")
