"""A jackpot, from opening to a hit that is paid by hand, as its sign and its table show it."""

from playwright.sync_api import expect

from tests.jackpots.playing import BETS, DEALER, FOUR_ACES
from tests.players.patrons import PAPERS


def key_four_aces(table):
    path = f"{table.path}/rounds/1"
    table.dealer.post(f"{table.path}/rounds", wagers=[{"seat": 1, **BETS}])
    table.dealer.post(f"{path}/deal")
    table.dealer.post(f"{path}/decisions", decisions=[{"seat": 1, "action": "play"}])
    table.dealer.post(f"{path}/cards", dealer=DEALER, hands=[{"seat": 1, "cards": FOUR_ACES}])
    return table.dealer.get(path, wait=20)["hands"][0]["hand_pay"]


def test_a_hit_is_shown_verified_and_paid(floor, screen):
    name = floor.unique("web")
    table = floor.open_table(1, kind="live", rule_set="standard-progressive")
    terminal = screen(table.dealer, "/dealer")
    expect(terminal.page.get_by_label("Queens Up", exact=True)).to_be_visible()
    expect(terminal.page.get_by_label("Progressive", exact=True)).to_have_count(0)

    office = screen(floor.manager, "/pit/jackpots")
    office.do("Open a jackpot", {"Name": name, "To the meter, % of a stake": "25"})
    office.do(f"Sign's key: {name}")
    link = office.page.get_by_role("link", name="Open the sign").get_attribute("href")
    office.page.goto(f"/pit/table?table={table.code}")
    office.press("More")
    office.do("Jackpot", {"Jackpot": name})
    expect(terminal.page.get_by_label("Progressive", exact=True)).to_be_visible()

    sign, asked = screen(path=link), []
    sign.page.on("request", lambda request: asked.append(request.url))
    sign.sees("$5,000.00For a bet of $1")
    sign.page.context.set_offline(True)

    slip = key_four_aces(table)
    expect(terminal.region("Seat 1")).to_contain_text("ProgressiveCage $5,000.25")
    terminal.sees("Seat 1: the cage pays the meter.")
    office.page.goto(f"/cage/hand-pay?number={slip}")
    office.do(f"Verify: hand pay {slip}")
    office.sees("Verified ▲ Identity needed")

    player = table.state["seats"][0]["player"]
    who = {"name": f"Ada Quill {name}", "date_of_birth": "1970-01-31"}
    floor.cashier.post(f"players/{player}/identity-checks", **who, **PAPERS)
    cage = screen(floor.cashier, f"/cage/hand-pay?number={slip}")
    cage.do(f"Pay: hand pay {slip}", {"Paid by": "cheque"})
    cage.sees("Paid by cheque")

    sign.sees("lost the server")
    expect(sign.page.locator("#meter")).not_to_contain_text("$")
    sign.page.context.set_offline(False)
    sign.sees("$5,000.00")
    floor.manager.post(f"jackpots/{name}/sign-key")
    sign.page.reload()
    sign.sees("key is wrong or was replaced.")
    assert asked
    assert not any(link.partition("key=")[2] in url for url in asked)
