"""A page shows what happened, and claims nothing that did not."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.pit import BANK, FLUSH, PAIR_OF_EIGHTS, chips


def rewrite(screen, address, change):
    """Alters the API's answers, for what the shared casino cannot be made to say."""

    def altered(route):
        answer = route.fetch().json()
        change(answer)
        route.fulfill(json=answer)

    screen.page.route(address, altered)


def test_a_mispay_is_marked_everywhere_and_corrected_to_the_engines_result(floor, screen):
    table = floor.open_table(kind="live")
    table.dealer.post(f"{table.path}/seats/4/sit", buy_in=50_000, description="Grey jacket")
    path = table.show({4: FLUSH})
    table.dealer.post(f"{path}/payments", payments=[{"seat": 4, "bet_type": "ante", "net": 2000}])

    terminal = screen(table.dealer, "/dealer")
    expect(terminal.region("Seat 4")).to_contain_text("Mispaid as +$20")
    pit = screen(floor.pit_boss, "/pit")
    tile = pit.page.locator(f"[data-id={table.code}]")
    expect(tile).to_contain_text("Win−$65with −$10 of adjustments")
    expect(tile.locator("circle").nth(3)).to_have_class("taken")
    expect(tile.locator("circle.taken")).to_have_count(1)
    pit.page.goto(f"/pit/results?table={table.code}")
    pit.sees("leaves out −$10.00 of mispays, corrections and amendments. With them it is −$65.00.")

    pit.page.goto(f"/pit/round?table={table.code}&number=1")
    expect(pit.region("Seats")).to_contain_text("Grey jacket")
    pit.press("Correct seat 4")
    pit.sees("Settled at +$10, mispaid as +$20")
    pit.sees("Ante: +$20 becomes +$10.Seat 4 gives $10.00 back to the tray.")
    pit.confirm({"Reason": "Overpaid"}, table.dealer)
    expect(terminal.region("Seat 4")).to_contain_text("Corrected to +$10")
    assert table.stacks[3] == 55_500
    pit.sees("Corrected to +$10")
    pit.press("Correct seat 4")
    pit.fill({"Reason": "Again"}, table.dealer)
    pit.press("Post correction")
    expect(pit.page.get_by_role("alert")).to_contain_text("already paid")


def test_a_tray_that_a_mispay_explains_is_not_shown_as_short(floor, screen):
    table = floor.open_table(1, kind="live")
    path = table.show({1: FLUSH})
    table.dealer.post(f"{path}/payments", payments=[{"seat": 1, "bet_type": "ante", "net": 2000}])
    day, closer = table.state["shift"]["gaming_day"], chips(table.state["tray"])
    table.dealer.post(f"{table.path}/roll-shift", chips=closer, cosigner=floor.pit_boss.signature)
    for counter in (floor.counter, floor.hire("counter")):
        counter.post(f"{table.path}/shifts/1/drop-counts", amount=50_000)

    desk = screen(floor.auditor, f"/audit/master-game?table={table.code}&from={day}")

    shift = desk.row(f"{table.code}, 1")
    expect(shift.locator("[data-title=Adjusted]")).to_have_text("−$10.00")
    expect(shift.locator("[data-title='Over/short']")).to_have_text("$0.00")


def test_a_cut_raise_and_a_held_award_name_the_seat_and_the_money(floor, screen):
    table = floor.open_table(1, 2, kind="live", hold_awards_above=5000)
    table.show({1: PAIR_OF_EIGHTS, 2: FLUSH}, play=3000)
    terminal = screen(table.dealer, "/dealer")

    expect(terminal.region("Seat 1")).to_contain_text("Hand back $20")
    expect(terminal.region("Round")).to_contain_text("hand back $20 to seat 1")
    terminal.press("Acknowledge award")
    expect(terminal.page.get_by_role("dialog")).to_contain_text("Seat 2 won $75.00 with flush.")
    expect(terminal.page.get_by_role("dialog").locator(".card")).to_have_count(5)
    terminal.confirm(cosigner=floor.pit_boss)


def test_a_cash_alert_says_who_and_where_and_its_check_goes_to_today(floor, screen):
    table, name = floor.open_table(), floor.unique("Ines Cash ")
    player = floor.pit_boss.post("players", name=name)["id"]
    table.dealer.post(f"{table.path}/seats/5/sit", buy_in=1_000_050, player=player)
    today = date.fromisoformat(floor.pit_boss.get("session")["house"]["gaming_day"])

    for person, who in ((floor.auditor, f"Player {player}"), (floor.pit_boss, name)):
        pit = screen(person, "/pit")
        alerts = pit.region("Needs attention").get_by_role("listitem")
        alert = alerts.filter(has_text=f"at {table.code}, seat 5")
        expect(alert).to_contain_text(who)
    log = f"/players/cash?from={today}&to={today}"
    expect(alert.get_by_role("link", name="Cash log")).to_have_attribute("href", log)

    pit.page.goto(f"/audit?day={today}")
    warning = pit.region("Checklist").get_by_role("listitem").filter(has_text=name)
    expect(warning).to_contain_text("Warning")

    yesterday = str(today - timedelta(days=1))
    rewrite(pit, "**/session", lambda answer: answer["house"].update(gaming_day=yesterday))
    pit.page.goto(f"/players/player?id={player}")
    pit.sees(f"Cash on {yesterday}")
    expect(pit.region("Rating by session")).to_contain_text(f"{today}")
    pit.page.unroute("**/session")
    pit.do("Identity check", {"Document seen": "Passport 9"})
    pit.sees(f"The check is recorded for {today}.")

    pit.press("Edit")
    pit.fill({"Card number": ""})
    pit.press("Save")
    expect(pit.refusal_at("Card number")).to_contain_text("Not saved")


def test_a_failed_export_and_a_wrong_password_are_not_shown_as_done(floor, screen):
    desk = screen(floor.hire("auditor"), "/audit")
    failed = {"id": 1, "finished_at": "2026-03-02T12:00:00Z", "failure": "The disk is full."}
    desk.page.route("**/exports", lambda route: route.fulfill(json=failed))

    desk.press("Export day")
    expect(desk.page.locator("#toast .bad")).to_have_text("“Export day” failed. The disk is full.")

    desk.press("Password")
    desk.fill({"Current password": "not the password", "New password": "a long new password"})
    desk.press("Change password")
    expect(desk.refusal_at("Current password")).to_contain_text("not your current password")
    desk.press("Cancel")
    desk.follow("Ledger")
    expect(desk.region("Transfers")).to_be_visible()


def test_lists_that_say_live_move_by_themselves_and_a_received_slip_is_voided(floor, screen):
    table = floor.open_table()
    cage, room = screen(floor.pit_boss, "/cage"), screen(floor.counter, "/count-room")
    terminal = screen(table.dealer, "/dealer")
    terminal.press("Slips")
    for each in (cage, room):
        each.sees("● Live")
    cage.fill({"From": "2026-01-01"})

    slip = floor.pit_boss.post(f"{table.path}/slips", kind="fill", chips=chips(100_000))["number"]
    expect(terminal.page.get_by_role("dialog")).to_contain_text(f"Fill {slip}")
    expect(cage.region("Waiting for a signature")).to_contain_text(table.code)
    for signer in (floor.cashier, floor.runner, floor.pit_boss, table.dealer):
        signer.post(f"slips/{slip}/sign")
    expect(cage.region("Waiting for a signature")).not_to_contain_text(table.code)
    expect(cage.row(table.code)).to_contain_text("✓ Dealer")
    expect(cage.page.get_by_label("From")).to_have_value("2026-01-01")
    cage.do(f"Void slip {slip}", {"Reason": "Wrong table"}, floor.cashier)
    assert table.state["tray"] == BANK

    table.dealer.post(f"{table.path}/close", chips=chips(BANK), cosigner=floor.pit_boss.signature)
    expect(room.region("To count")).to_contain_text(table.code)
    for counter in (floor.counter, floor.hire("counter")):
        counter.post(f"{table.path}/shifts/1/drop-counts", amount=0)


def test_the_log_the_chart_and_recall_show_what_happened_and_when(floor, screen):
    table = floor.open_table(1, kind="live")
    for hand in (FLUSH, PAIR_OF_EIGHTS, FLUSH):
        table.show({1: hand})
    floor.pit_boss.call("PATCH", table.path, json={"limits": {"ante_min": 1500}})
    desk = screen(floor.auditor, f"/audit/log?table={table.code.lower()}")

    expect(desk.row("Limits changed")).to_contain_text("Ante min $5 → $15")
    expect(desk.row("Player seated")).to_contain_text("Buy in: $500")

    desk.page.goto(f"/pit/rounds?table={table.code}")
    minute = desk.row("Round 2").locator("[data-title=Opened]").text_content().replace(" ", "T")
    desk.fill({"From": minute, "Until": minute})
    with desk.page.expect_navigation():
        desk.press("Show")
    expect(desk.row("Round 2")).to_be_visible()

    rewrite(desk, "**/session", lambda answer: answer["house"].update(currency="CHF"))
    desk.page.goto(f"/pit/results?table={table.code}")
    chart = desk.page.get_by_role("img", name="Cumulative win")
    assert len(chart.locator(".line-actual").get_attribute("points").split()) == 4
    lefts = chart.locator("text", has_text="−").evaluate_all(
        "all => all.map((each) => each.getBBox().x)"
    )
    assert min(lefts) >= 0


def test_the_countdown_ignores_the_tablets_clock(floor, screen):
    table = floor.open_table(1, decision_seconds=3000)
    table.deal(1)
    terminal = screen(table.dealer, "/dealer")
    terminal.page.clock.set_system_time("2100-01-01T00:00:00Z")
    terminal.page.reload()

    seconds = int(terminal.page.get_by_role("timer").text_content().split()[0])
    assert 2900 < seconds <= 3000


def test_an_uploaded_copy_of_the_standard_rules_is_not_the_default(floor, screen):
    pit = screen(floor.pit_boss, "/pit")

    def add_copy(answer):
        [shipped] = [each for each in answer["results"] if each["reference"] == "standard@1"]
        answer["results"].append(shipped | {"reference": "standard@2", "version": 2})

    rewrite(pit, "**/rule-sets", add_copy)
    pit.press("New table")
    expect(pit.page.get_by_label("Rule set", exact=True)).to_have_value("standard@1")


def test_the_house_page_shows_a_held_clock_and_why_a_change_is_refused(floor, screen):
    office = screen(floor.manager, "/manage/staff")
    rewrite(office, "**/v1/house", lambda answer: answer["clock"].update(held=True))
    office.follow("House")

    # Both are refused, since the shared casino's calendar and clock must stay as they are.
    office.press("Confirm the clock")
    office.fill({"Today's gaming day": "2020-01-01", "Why nothing was entered": "Winter"})
    office.page.locator("dialog footer .primary").click()
    expect(office.page.get_by_role("alert")).to_contain_text("The clock is not in doubt")
    office.press("Cancel")

    first_day = "First gaming day on the new terms"
    office.press("Change")
    office.fill({first_day: "2020-01-01", "Reason": "New rule"})
    office.press("Change the gaming day")
    expect(office.refusal_at(first_day)).to_contain_text("2020-01-01 has begun")
