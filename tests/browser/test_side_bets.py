"""A rule set's own side bets, on pages that know nothing of them but what it says."""

from playwright.sync_api import expect

from tests.games.examples import WITH_SIDE_BETS


def key_in(terminal, first, *boxes):
    terminal.type(first)
    for typed in boxes:
        terminal.page.keyboard.press("Tab")
        terminal.type(typed)


def test_side_bets_are_taken_paid_amended_and_explained(floor, screen):
    name = floor.unique("sides-")
    document = WITH_SIDE_BETS.as_document() | {"name": name, "bonus_cap": 500_000}
    floor.manager.post("rule-sets", **document)
    sheet = screen(floor.manager, "/manage/rule-sets")
    expect(sheet.row(name)).to_contain_text("Playable")
    table = floor.open_table(1, 2, kind="live", rule_set=name)
    terminal = screen(table.dealer, "/dealer")
    terminal.sees("High FiveRoyal flush1000:1")
    terminal.sees("Bonuses pay at most $5,000 a hand")

    key_in(terminal, "b10q5", "5", "1\n")
    terminal.sees("The High Five must be from 5.00 to 100.00, not 1.00.")
    high_five = terminal.page.get_by_label("High Five", exact=True)
    expect(high_five).to_have_attribute("aria-invalid", "true")
    high_five.fill("5")
    high_five.press("Enter")
    expect(terminal.page.get_by_role("img", name="High Five $5")).to_be_visible()
    terminal.type("d")
    terminal.press("Play $10")
    terminal.sees("Enter the cards")
    terminal.type("qdqh7c6c2sasksqsjsts\n")
    terminal.sees("Round 1 · Settled")
    expect(terminal.region("Seat 1")).to_contain_text(
        "Pay $4,625royal flush pays 1000:1; cut by 375.00 to the cap of 5,000.00 a hand"
    )

    pit = screen(floor.pit_boss, f"/pit/round?table={table.code}&number=1")
    pit.press("Put right: Round 1")
    pit.page.get_by_role("group", name="Seat 1", exact=True).get_by_label("Big Pair").fill("")
    pit.confirm()
    pit.confirm({"Reason": "Keyed wrongly"}, table.dealer)
    expect(pit.region("Seat 1")).to_contain_text("Put right to +$4,650")

    sheet.follow(f"{name}@1")
    sheet.sees("High Five aloneBites on stakes above $5.00")
    sheet.page.goto("/manage/par-sheet?rules=standard-progressive")
    expect(sheet.region("Progressive")).to_contain_text("$27,898.33")
