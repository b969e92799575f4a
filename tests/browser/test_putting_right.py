"""Each role puts its own mistakes right on the pages."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.screens import HOSTILE, Line
from tests.pit import BANK, FLUSH, chips

REASON = {"Reason": "Mistyped"}


def dialog(screen):
    return screen.page.get_by_role("dialog")


def submit(screen):
    screen.page.locator("dialog footer .primary").click()


def part(screen, legend):
    return dialog(screen).get_by_role("group", name=legend, exact=True)


def put_right(screen, entry, fields, shows, cosigner):
    screen.do(f"Put right: {entry}", fields)
    expect(dialog(screen)).to_contain_text(shows)
    screen.confirm(REASON, cosigner)


def test_a_tip_is_previewed_checked_again_and_put_right_once(floor, screen):
    table = floor.open_table(1)
    table.dealer.post(f"{table.path}/seats/1/tip", amount=5_000)
    pit = screen(floor.pit_boss, f"/pit/table?table={table.code}")

    pit.press("Put right: Tip at seat 1")
    submit(pit)
    pit.sees("That is how it stands.")
    pit.fill({"Tip": "900"})
    submit(pit)
    pit.sees("That takes 850.00 from seat 1, who has only 450.00.")
    pit.confirm({"Tip": "6"})
    pit.press("Change the values")
    expect(dialog(pit).get_by_label("Tip", exact=True)).to_have_value("6")
    pit.confirm({"Tip": "5"})
    pit.sees("Amount $50.00 → $5.00")
    pit.sees("Tip: from the tip box to seat 1's stack$45.00")
    assert table.stacks[0] == 45_000

    table.dealer.post(f"{table.path}/seats/1/leave")
    pit.fill({"Reason": HOSTILE}, table.dealer)
    submit(pit)
    pit.sees("this has changed meanwhile")
    pit.sees("Chips taken away: from seat 1's stack to the player$45.00")
    line = Line(pit, "**/amendments")
    line.lose_answers()
    submit(pit)
    pit.sees("No answer yet to “Put right: Tip at seat 1”")
    line.mend()
    pit.sees("went through, once")
    expect(pit.row("Tip at seat 1")).to_contain_text("Amount $50.00Amount $50.00 → $5.00")
    expect(pit.row("Tip at seat 1")).to_contain_text(f"{table.dealer.username}: {HOSTILE}")
    assert len(floor.auditor.get("amendments", table=table.code)["results"]) == 1
    assert "tip_given" in pit.download(pit.button("CSV")).path().read_text()


def test_a_buy_in_goes_to_the_right_person_and_a_merge_is_undone(floor, screen):
    table = floor.open_table(1)
    name = floor.unique("Ines Okafor ")
    ines = floor.pit_boss.post("players", name=name)["id"]
    pit = screen(floor.pit_boss, f"/pit/entries?table={table.code}&kind=player_seated")

    pit.sees("Cash $500.00")
    (entry,) = floor.pit_boss.get(f"{table.path}/entries", kind="player_seated")["results"]
    floor.manager.post(
        f"{table.path}/amendments",
        event=entry["number"],
        should_be={"buy_in": 55_000},
        reason="From another screen",
        cosigner=table.dealer.signature,
    )
    pit.press("Put right: Buy-in at seat 1")
    expect(dialog(pit).get_by_label("Cash buy-in")).to_have_value("550")
    pit.fill({"Cash buy-in": "50", "Find by name, number or card": name})
    pit.confirm({"Who": str(ines)})
    pit.sees(f"→ {name} (player {ines})")
    pit.sees("Cash: from the drop box to the player$500.00")
    pit.confirm(REASON, table.dealer)
    seat = table.state["seats"][0]
    assert (seat["player"], seat["stack"]) == (ines, 5_000)

    other = floor.pit_boss.post("players", name=floor.unique("Someone Else "))["id"]
    floor.pit_boss.post(f"players/{other}/merge", into=ines)
    pit.page.goto(f"/players/player?id={ines}")
    pit.do("Undo a merge", REASON, floor.manager)
    expect(pit.button("Undo a merge")).to_have_count(0)
    assert floor.pit_boss.get(f"players/{other}")["ids"] == [other]


def test_a_round_gets_its_true_card_and_a_bet_that_was_never_keyed(floor, screen):
    table = floor.open_table(1, 2, kind="live")
    table.show({1: FLUSH})
    assert table.stacks[:2] == [55_500, 50_000]
    pit = screen(floor.pit_boss, f"/pit/round?table={table.code}&number=1")

    pit.press("Put right: Round 1")
    part(pit, "Seat 1").get_by_label("Cards").fill("2h 6h 9h Js Kc")
    submit(pit)
    expect(dialog(pit).get_by_role("alert")).to_contain_text("Js is entered for")
    part(pit, "Seat 1").get_by_label("Cards").fill("2h 6h 9h Jd Kc")
    dialog(pit).get_by_text("Seat 2: add a bet").click()
    part(pit, "Seat 2").get_by_label("Ante =").fill("5")
    part(pit, "Seat 2").get_by_label("Decision").select_option("fold")
    pit.confirm()
    pit.sees("Seat 2's bets none → Ante $5, Super Bonus $5")
    pit.sees("Result, Ante: from seat 1's stack to the tray$20.00")
    pit.confirm(REASON, table.dealer)

    assert table.stacks[:2] == [46_500, 49_000]
    expect(pit.region("As keyed").get_by_role("img", name="Jack of hearts")).to_be_visible()
    expect(pit.region("As put right").get_by_role("img", name="Jack of diamonds")).to_be_visible()
    expect(pit.region("Seat 1")).to_contain_text("Put right to −$10")
    pit.press("Correct seat 1")
    expect(dialog(pit).get_by_label("Ante", exact=True)).to_have_value("-10")


def test_a_correction_is_put_right_and_the_cage_settles_what_is_owed(floor, screen):
    table = floor.open_table(1, kind="live")
    path = table.show({1: FLUSH})
    table.dealer.post(f"{table.path}/seats/1/leave")
    floor.pit_boss.post(
        f"{path}/corrections",
        bets=[{"seat": 1, "bet_type": "ante", "net": 0}],
        method="receivable",
        reason=HOSTILE,
        cosigner=table.dealer.signature,
    )
    pit = screen(floor.pit_boss, f"/pit/table?table={table.code}")
    lost = {"The player's gain (negative if taken)": "-10"}
    put_right(pit, "Correction of seat 1's Ante in round 1", lost, "$0 → −$10", table.dealer)

    cage = screen(floor.cashier, "/cage/receivables")
    expect(cage.row(f"{table.code},")).to_contain_text("Player owes $20.00")
    number = cage.row(f"{table.code},").get_by_role("cell").first.text_content()
    cage.do(f"Collect receivable {number}", {"Amount": "15"})
    put_right(pit, "Receivable of round 1 collected", {"Amount": "12"}, "$3.00", floor.cashier)
    expect(cage.row(f"{table.code},")).to_contain_text("Player owes $8.00")
    cage.do(f"Write off receivable {number}", REASON, floor.pit_boss)
    expect(cage.row(f"{table.code},")).to_have_count(0)


def test_a_short_credit_a_tray_count_and_a_drop_box_are_put_right(floor, screen):
    table = floor.open_table()
    slip = floor.pit_boss.post(f"{table.path}/slips", kind="credit", chips=chips(100_000))["number"]
    for signer in (table.dealer, floor.pit_boss, floor.runner):
        signer.post(f"slips/{slip}/sign")
    cage = screen(floor.cashier, "/cage")
    cage.do(f"Dispute slip {slip}", {"What is wrong": "A chip short"})
    came = {"$100 chips": "9", **REASON}
    cage.do(f"Received other chips with slip {slip}", came, floor.pit_boss)
    expect(cage.row(f"{table.code}")).to_contain_text("Received as $900.00")
    assert table.state["tray"] == BANK - 90_000

    table.dealer.post(
        f"{table.path}/close", chips=chips(190_000), cosigner=floor.pit_boss.signature
    )
    for counter in (floor.counter, floor.hire("counter")):
        counter.post(f"{table.path}/shifts/1/drop-counts", amount=500_000)
    pit = screen(floor.pit_boss, f"/pit/table?table={table.code}")
    recount = {"$100 chips": "191"}
    put_right(pit, "Closing count of shift 1", recount, "→ $19,100.00 (191 × $100)", table.dealer)
    room = screen(floor.counter, "/count-room")
    box = f"Drop of {table.code} shift 1"
    put_right(room, box, {"Cash counted": "0"}, "win changes by −$5,000.", floor.auditor)
    (shift,) = floor.auditor.get("reports/master-game", table=table.code)["results"]
    assert (shift["closer"], shift["drop"], shift["win"]) == (1_910_000, 0, 0)


def test_a_paper_record_is_printed_entered_and_put_right(floor, screen):
    table = floor.open_table()
    house = floor.pit_boss.get("session")["house"]
    pit = screen(floor.pit_boss, f"/pit/table?table={table.code}")
    pit.press("More")
    pit.press("Print a blank paper record")
    pit.sees("Card number, name or description")
    pit.page.go_back()

    pit.press("More")
    pit.press("Enter a paper record")
    now = datetime.now(UTC).astimezone(ZoneInfo(house["time_zone"]))
    at = f"{now:%Y-%m-%dT%H:%M:%S}".removesuffix(":00")
    pit.fill({"Sheet number": "A7", "Time": at, "Seat": "3", "Cash": "200"})
    pit.fill({"What happened": "bought", "When the tray was counted": at, "$100 chips": "199"})
    pit.fill({}, table.dealer)
    submit(pit)
    expect(pit.refusal_at("Seat")).to_contain_text("Nobody was in seat 3 then.")
    pit.confirm({"What happened": "sat", "Find by name, number or card": HOSTILE, "Who": "new"})
    pit.sees("The house won $100.00 in its unrecorded play.")
    expect(pit.row("Paper record A7")).to_contain_text(f"seat 3: {HOSTILE}")

    shows = "Win of unrecorded play $100.00 → $200.00"
    put_right(pit, "Paper record A7", {"Cash": "300"}, shows, table.dealer)
    for page in ("audit/master-game", "pit/results"):
        pit.page.goto(f"/{page}?table={table.code}&from={house['gaming_day']}")
        expect(pit.page.locator("tbody [data-title='Unrecorded play']")).to_have_text("$200.00")


def test_a_dealer_takes_decisions_back_and_adds_a_missed_bet(floor, screen):
    table = floor.open_table(1, 2, 3, kind="live")
    path = table.deal(1, 2)
    table.dealer.post(f"{path}/decisions", decisions=[{"seat": 1, "action": "fold"}])
    terminal = screen(table.dealer, "/dealer")
    terminal.sees("Still to decide: seat 2")

    terminal.type("1")
    terminal.do("Take back")
    terminal.sees("Still to decide: seat 1, 2")
    plays = [{"seat": seat, "action": "play"} for seat in (1, 2)]
    table.dealer.post(f"{path}/decisions", decisions=plays)
    terminal.sees("Enter the cards")
    terminal.press("Table")
    terminal.press("Take a decision back")
    terminal.do("Seat 2's Play bet of $10", cosigner=floor.pit_boss)
    terminal.sees("Still to decide: seat 2")
    terminal.press("Table")
    terminal.press("Add a missed bet")
    terminal.do("Seat 3", {"Ante = Super Bonus": "15", **REASON}, floor.pit_boss)
    terminal.sees("Still to decide: seat 2, 3")
    assert (table.actions, table.antes) == (["play", None, None], {1: 1000, 2: 1000, 3: 1500})
