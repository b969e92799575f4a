"""From a regulator's file to the cage and the worksheet, with the mistakes of an ordinary day."""

from playwright.sync_api import expect

from tests.browser.screens import upload
from tests.players.patrons import PAPERS

LIST = "Licensee;Natal;Case\nRobert Thistlewaite;24/03/1971;7\nPerpetua Grimsdyke;25/06/1980;8\n"


def preview_list(desk, content, regulator, *, replace=False):
    desk.press("Import a list")
    if replace:
        desk.page.get_by_label("Replace their last list").check()
    desk.confirm({"CSV or XLSX file": upload("list.csv", content), "Whose list it is": regulator})


def test_a_listed_person_is_queried_confirmed_withheld_from_and_identified(floor, screen):
    regulator, card = floor.unique("Board "), floor.unique("SCREEN")
    born = {"date_of_birth": "1971-03-24"}
    bob = floor.pit_boss.post("players", name="Bob Thistlewaite", card_number=card, **born)["id"]
    desk = screen(floor.manager, "/players/exclusions")

    preview_list(desk, LIST, regulator)
    desk.confirm({"Licensee": "name", "Natal": "date_of_birth"})
    desk.sees("Licensee: name · Natal: date of birth · Case: ignored")
    expect(desk.row("Bob Thistlewaite")).to_contain_text("A nickname, the same date of birth")
    desk.confirm()

    desk.follow("Possible matches")
    desk.row("Bob Thistlewaite").get_by_role("button", name="Clear").click()
    desk.confirm({"How you know": "He says so"})
    desk.page.goto(f"/players/matches?player={bob}")
    desk.do("Reopen", {"Reason": "Cleared in haste"})
    desk.do("Confirm", {"How you know": "The photograph"})
    desk.sees("Confirmed by")

    cage = screen(floor.cashier, "/players/cash")
    cage.press("Cash out")
    cage.fill({"Cash paid": "900", "Player's card": card})
    cage.press("Record")
    cage.sees("Bob Thistlewaite is excluded")
    cage.press("Cancel")
    cage.do("Withhold", {"Chips kept": "900", "Player's card": card})
    expect(cage.region("Withheld")).to_contain_text("$900.00")

    floor.cashier.post("cash-outs", player=bob, amount=1_500_000)
    line = cage.region("Cash by person and gaming day").get_by_role("row", name="Bob Thistlewaite")
    line.get_by_role("button", name="Identity check").click()
    cage.confirm({"Document seen": "Passport", "Document number": PAPERS["document_number"]})
    expect(line).to_contain_text("Lacks: address, tax number")
    line.get_by_role("button", name="Identity check").click()
    cage.page.get_by_label("The rest is as on").check()
    cage.fill({"Home address": PAPERS["address"], "Tax number": "000000000"})
    cage.press("Record check")
    expect(cage.refusal_at("Tax number")).to_contain_text("cannot be a tax number")
    cage.confirm({"Tax number": PAPERS["tax_number"]})
    expect(line).to_contain_text("✓ Identified by")
    expect(line).not_to_contain_text(PAPERS["document_number"])
    desk.follow("Cash worksheet")
    desk.sees(f"Passport · {PAPERS['document_number']}")

    desk.follow("Exclusions")
    preview_list(desk, "Licensee;Natal\nSomeone Else;25/06/1980\n", regulator, replace=True)
    desk.sees("This frees 2 people.")
    desk.press("Replace list")
    desk.sees("2 people will be free to play")
    desk.confirm()
    expect(desk.row("Perpetua Grimsdyke")).to_contain_text("Off the list")
    desk.region("Imports").get_by_role("button", name="Undo").first.click()
    desk.confirm({"Reason": "The wrong file"})
    expect(desk.row("Perpetua Grimsdyke")).to_contain_text("In force")

    desk.follow("Players")
    question = desk.insist("Enrol a player", {"Name": "Bob Thistlewait"})
    assert f"This may be player {bob}" in question
    desk.sees("This may be a second record of Bob Thistlewaite")
