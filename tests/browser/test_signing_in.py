from importlib.resources import files

import httpx
from playwright.sync_api import expect

from casino.staff.rights import Role, rights_of
from casino.web.pages import HOMES, PAGES
from tests.browser.screens import HOSTILE, upload
from tests.pit import PASSWORD

STANDARD_RULES = (files("games") / "rule_sets" / "standard.toml").read_text()
OWN = "known to nobody else"


def lose_next_answer(screen, path):
    def lose(route):
        route.fetch()
        route.abort()

    screen.page.route(f"**/api/v1/{path}", lose, times=1)


def test_every_role_has_a_home_that_it_may_open():
    needs = {f"/{page.path}": page.right for page in PAGES}
    assert all(needs[HOMES[role]] in rights_of(role) for role in Role)


def test_every_page_forbids_inline_and_foreign_code(floor):
    with httpx.Client(base_url=floor.url) as client:
        for path in ("", *(page.path for page in PAGES)):
            policy = client.get(f"/{path}").headers["Content-Security-Policy"]
            assert "default-src 'none'; script-src 'self'; style-src 'self';" in policy


def test_a_runner_lands_in_the_cage_and_sees_nothing_else(floor, screen):
    runner = floor.hire("runner")
    browser = screen(path="/?next=//elsewhere.invalid/")

    browser.sign_in(runner.username, "not the password")
    expect(browser.page.get_by_role("alert")).to_contain_text("wrong")
    browser.sign_in(runner.username, PASSWORD)
    links = browser.page.get_by_role("navigation").get_by_role("link")
    expect(links).to_have_text(["Fills and credits"])
    browser.page.goto("/audit")
    browser.sees("Your role cannot open this page.")

    floor.manager.call("DELETE", f"staff/{runner.username}/sessions")
    browser.follow("Fills and credits")
    browser.sees("Your session has ended.")


def test_a_manager_hires_a_dealer_and_enrols_their_terminal(floor, screen):
    table, username = floor.open_table(), floor.unique("browser")
    office = screen(floor.manager, "/manage/staff")

    person = {"Name": HOSTILE, "Username": username.title(), "Role": "dealer", "Password": PASSWORD}
    office.do("Add a person", person)
    expect(office.row(username)).to_contain_text(HOSTILE)
    office.follow("Terminals")
    office.do("Enrol a terminal", {"Name": f"{username}-screen", "Table": table.code})
    first_code = office.page.locator("dialog code").text_content()
    office.press("Close")
    office.do(f"New key for {username}-screen")
    key = office.page.locator("dialog code").text_content()
    office.press("Close")
    office.do(f"New code for {username}-screen")
    code = office.page.locator("dialog code").text_content()

    terminal = screen()
    refusal = terminal.page.get_by_role("alert")
    terminal.do("Enrol this terminal", {"Code": key})
    terminal.press("✓ Terminal key saved")
    terminal.fill({"Code": first_code})
    terminal.press("Save")
    expect(refusal).to_contain_text("That code is wrong")
    lose_next_answer(terminal, "terminal-keys")
    terminal.fill({"Code": code.lower()})
    terminal.press("Save")
    expect(refusal).to_contain_text("Send the same code again")
    terminal.confirm()
    terminal.sees(f"✓ {username}-screen, at {table.code}")

    terminal.sign_in(username, PASSWORD)
    terminal.sees("choose a password that only you know")
    for first, again, said in ((OWN, OWN.upper(), "differ"), (PASSWORD, PASSWORD, "present one")):
        terminal.fill({"New password": first, "New password again": again})
        terminal.press("Save and sign in")
        expect(refusal).to_contain_text(said)
    lose_next_answer(terminal, "sessions")
    terminal.fill({"New password": OWN, "New password again": OWN})
    terminal.press("Save and sign in")
    expect(refusal).to_contain_text("Try again")
    terminal.press("Save and sign in")
    terminal.sees("You are not assigned to a table.")
    office.page.goto(f"/pit/table?table={table.code}")
    office.do("Assign dealer", {"Dealer": username})
    terminal.sees("Ready for the first round")

    office.follow("Terminals")
    office.do(f"Disable {username}-screen")
    terminal.sees("Your session has ended.")

    office.follow("Rule sets")
    office.press("Upload a rule set")
    office.fill({"TOML or JSON file": upload("rules.toml", STANDARD_RULES.replace('"K"', '"X"'))})
    office.press("Upload")
    expect(office.page.get_by_role("alert")).to_contain_text("dealer_qualifies")
    office.confirm({"TOML or JSON file": upload("rules.toml", STANDARD_RULES)})
    office.sees("standard@1 is stored.")


def test_a_regulator_reads_every_page_and_is_offered_nothing_to_change(floor, screen):
    desk = screen(floor.regulator, HOMES["regulator"])
    readable = [page for page in PAGES if page.right in rights_of("regulator")]
    reading = {"CSV", "XLSX", "Show", "Show more", "Details", "Rights", "Print"}

    for page in readable:
        desk.page.goto(f"/{page.path}")
        expect(desk.page.locator("#page")).not_to_have_text("Loading…")
        filters = "[aria-pressed]"
        offered = set(desk.page.locator(f"main button:not({filters})").all_text_contents())
        assert offered <= reading | {"Save", "Download", "Retired tables"}, page.path
