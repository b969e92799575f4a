from zipfile import ZipFile

from playwright.sync_api import expect

from games.cards import card_names
from games.shuffle import shuffle
from tests.browser.screens import HOSTILE, upload
from tests.pit import BANK, chips


def test_a_fill_is_signed_in_the_cage_by_cashier_and_runner(floor, screen):
    table = floor.open_table()
    cage = screen(floor.cashier, "/cage")
    cage.sees("Waiting for a signature")
    slip = floor.pit_boss.post(f"{table.path}/slips", kind="fill", chips=chips(100_000))["number"]

    cage.do(f"Sign slip {slip}")
    cage.do("Runner signs", cosigner=floor.runner)
    for signer in (table.dealer, floor.pit_boss):
        signer.post(f"slips/{slip}/sign")
    cage.follow(f"Fill {slip}")
    expect(cage.region("Signatures").locator("tbody tr")).to_have_count(4)
    assert table.state["tray"] == BANK + 100_000


def test_a_short_tray_is_counted_reported_explained_and_approved(floor, screen):
    table = floor.open_table(1)
    table.dealer.post(f"{table.path}/seats/1/leave")
    closer = chips(BANK - 50_000 - 2_500)
    table.dealer.post(f"{table.path}/close", chips=closer, cosigner=floor.pit_boss.signature)
    today, box = floor.auditor.get("session")["house"]["gaming_day"], f"{table.code} shift 1"

    counter = screen(floor.counter, "/count-room")
    counter.do(f"Count {box}", {"Cash counted": "480"})
    second = screen(floor.hire("counter"), "/count-room")
    expect(second.row(box).first).to_contain_text("Awaiting second count")
    expect(second.page.locator("main")).not_to_contain_text("480")
    counts = upload("counts.csv", f"Table,Shift,Amount\n{table.code},1,500.00\n")
    second.do("Import counts", {"CSV or XLSX file": counts})
    expect(second.page.get_by_role("dialog")).to_contain_text("1 box, $500.00 in all.")
    expect(second.row(box).first).to_contain_text("Awaiting second count")
    second.confirm()
    recount = {"Cash counted": "500", "Why they differed": "A bill was stuck"}
    second.do(f"Recount {box}", recount, floor.auditor)

    desk = screen(floor.auditor, f"/audit/master-game?table={table.code}&from={today}")
    expect(desk.row(f"{table.code}, 1")).to_contain_text("▲ −$25.00")
    assert "-25.00" in desk.download(desk.button("CSV")).path().read_text()
    desk.page.emulate_media(media="print")
    expect(desk.page.get_by_role("navigation")).to_be_hidden()
    expect(desk.page.get_by_text("Reviewed by")).to_be_visible()
    desk.page.emulate_media(media="screen")

    desk.page.goto(f"/audit?day={today}")
    desk.press("Reconcile")
    variance = desk.region("Variances").get_by_role("listitem").filter(has_text=f"{table.code} ·")
    variance.get_by_role("button", name="Explain").click()
    desk.confirm({"Explanation": HOSTILE})
    expect(variance).to_contain_text(f"{HOSTILE}Awaits approval")
    expect(variance.get_by_role("button", name="Approve")).to_have_count(0)
    manager = screen(floor.manager, f"/audit?day={today}")
    expect(manager.button("Approve")).to_be_visible()
    variance.get_by_role("button", name="Explain").click()
    desk.confirm({"Explanation": "A chip under the rail"})
    manager.press("Approve")
    manager.sees("A chip under the railAwaits approval")
    manager.press("Approve")
    manager.sees(f"Approved by {floor.manager.username}")
    expect(desk.button("Close day")).to_be_disabled()
    variance.get_by_role("link", name="Transfers").click()
    expect(desk.row("Cash in")).to_contain_text("$500.00")


def test_an_auditor_reconciles_yesterday_and_exports_it(floor, screen):
    desk = screen(floor.auditor, "/audit")

    desk.press("Reconcile")
    desk.sees("replayed")
    expect(desk.region("Checklist")).not_to_contain_text("To do")
    # Not pressed: a closed day cannot be handed back to the other tests.
    expect(desk.button("Close day")).to_be_enabled()
    desk.press("Export day")
    bundle = desk.download(desk.button("Download").first)
    assert "manifest.json" in ZipFile(bundle.path()).namelist()


def test_the_browser_recomputes_the_shuffle_and_notices_a_changed_card(floor, screen):
    table = floor.open_table(2, 5)
    seed = bytes.fromhex(table.play(2, 5)["shuffle"]["seed"])
    deck = card_names(shuffle(seed, table.code, 1))
    desk = screen(floor.regulator, f"/pit/round?table={table.code}&number=1")

    desk.press("Recompute the shuffle")
    desk.sees("This browser got the same cards from the seed.")
    ranks = desk.region("Shuffle").locator(".card b")
    expect(ranks).to_have_text([name[0].replace("T", "10") for name in deck])

    def change_a_card(route):
        recall = route.fetch().json()
        recall["round"]["dealer"]["cards"][0] = deck[-1]
        route.fulfill(json=recall)

    desk.page.route("**/recall", change_a_card)
    desk.page.reload()
    desk.press("Recompute the shuffle")
    desk.sees("The seed does not give this round.")
    desk.sees("The dealer got cards 11 to 15 of the deck.✕ No")
