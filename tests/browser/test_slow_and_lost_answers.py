"""An action stays with what the person meant, whatever the network does."""

from playwright.sync_api import expect

from tests.browser.screens import Line


def test_a_fold_whose_answer_is_lost_never_lands_on_the_next_seat(floor, screen):
    table = floor.open_table(2, 3)
    table.deal(2, 3)
    terminal = screen(table.dealer, "/dealer")
    line = Line(terminal, "**/decisions")

    line.lose_answers()
    terminal.press("Fold")
    terminal.sees("No answer yet to “Seat 2 folds”")
    terminal.sees("Still to decide: seat 3")
    terminal.type("fp3f")
    terminal.sees("Not sent: “Seat 2 folds” is still waiting")
    terminal.type("2")
    line.mend()
    terminal.sees("“Seat 2 folds” went through")
    terminal.type("fp")
    terminal.press("Go to seat 3")

    expect(terminal.button("Fold")).to_be_visible()
    assert table.actions == ["fold", None]


def test_a_top_up_that_is_cancelled_and_typed_again_is_booked_once(floor, screen):
    table = floor.open_table(1)
    terminal = screen(table.dealer, "/dealer")
    line = Line(terminal, "**/top-up")

    line.lose_answers()
    terminal.press("Top up")
    terminal.fill({"Cash buy-in": "100"})
    terminal.press("Add to stack")
    terminal.sees("No answer yet to “Top up seat 1”")
    terminal.press("Cancel")
    terminal.press("Top up")
    terminal.fill({"Cash buy-in": "100"})
    terminal.press("Add to stack")
    expect(terminal.page.get_by_role("alert")).to_contain_text("Not sent")
    line.mend()
    terminal.sees("“Top up seat 1” went through")
    terminal.press("Add to stack")
    expect(terminal.page.get_by_role("alert")).to_contain_text("has just gone through")
    assert table.stacks[0] == 60_000

    terminal.confirm()
    assert table.stacks[0] == 70_000


def test_a_reload_goes_on_finding_out_and_stores_no_password(floor, screen):
    table = floor.open_table(1)
    pit = screen(floor.pit_boss, f"/pit/table?table={table.code}")
    line = Line(pit, f"**/{table.path}/*")

    line.lose_requests()
    pit.press("Fill or credit")
    pit.fill({"$25 chips": "40"})
    pit.press("Order")
    pit.sees("No answer yet")
    pit.page.reload()
    pit.sees("No answer yet")
    line.mend()
    pit.sees(f"“Fill or credit for {table.code}” went through")
    [slip] = floor.pit_boss.get("slips", table=table.code)["results"]
    floor.pit_boss.post(
        f"slips/{slip['number']}/void", reason="Done", cosigner=table.dealer.signature
    )

    line.lose_answers()
    pit.press("Roll shift")
    pit.fill({"$100 chips": "195"}, table.dealer)
    pit.page.locator("dialog footer .primary").click()
    pit.sees("No answer yet")
    assert table.dealer.password not in pit.page.evaluate("JSON.stringify(sessionStorage)")
    pit.page.reload()
    pit.sees("It is not known whether “Roll shift")


def test_bets_typed_ahead_of_a_slow_server_are_all_placed_before_the_deal(floor, screen):
    table = floor.open_table(1, 2, 3)
    terminal = screen(table.dealer, "/dealer")
    terminal.sees("Ready for the first round")
    line = Line(terminal, "**/rounds")

    line.hold()
    terminal.type("1b10\n2b20\n3b30\nd")
    terminal.sees("Saving…")
    line.mend()

    terminal.sees("Still to decide: seat 1, 2, 3")
    assert table.antes == {1: 1000, 2: 2000, 3: 3000}


def test_a_slow_double_tap_folds_one_seat(floor, screen):
    table = floor.open_table(1, 2, 3)
    table.deal(1, 2, 3)
    terminal = screen(table.dealer, "/dealer")
    # Stopped, so that the second tap is a double tap however slow this machine is.
    terminal.page.clock.install()
    expect(terminal.button("Fold")).to_be_visible()
    terminal.page.clock.pause_at(terminal.page.evaluate("Date.now() / 1000 + 2"))

    terminal.type("f")
    expect(terminal.region("Selected seat")).to_contain_text("Seat 2")
    terminal.type("f")
    terminal.sees("That looked like a double tap. Seat 2 is still to decide.")
    assert table.actions == ["fold", None, None]

    terminal.page.clock.resume()
    terminal.press("Fold")
    terminal.sees("Still to decide: seat 3")


def test_a_seat_chosen_while_the_last_decision_saves_stays_chosen(floor, screen):
    table = floor.open_table(1, 2, 3)
    table.deal(1, 2, 3)
    terminal = screen(table.dealer, "/dealer")
    line = Line(terminal, "**/decisions")

    line.hold()
    terminal.press("Fold")
    terminal.type("f3")
    line.mend()
    terminal.sees("Still to decide: seat 2, 3")
    expect(terminal.region("Round")).not_to_contain_text("Saving")
    terminal.type("p")

    expect(terminal.region("Seat 3")).to_contain_text("Plays")
    assert table.actions == ["fold", None, "play"]


def test_a_refused_bet_keeps_the_showdown_and_an_unplaced_one_holds_the_deal(floor, screen):
    table = floor.open_table(1, 2)
    table.play(1, 2)
    table.dealer.post(f"{table.path}/seats/2/tip", amount=table.stacks[1] - 500)
    terminal = screen(table.dealer, "/dealer")
    terminal.sees("Round 1 · Settled")

    terminal.type("b1\n")
    terminal.sees("Seat 1: The Ante must be from 5.00")
    expect(terminal.region("Seat 1").locator(".outcomes")).to_be_visible()
    assert table.state["round"]["number"] == 1

    terminal.type("xr")
    terminal.sees("Seat 2: These bets and the Play bet need 35.00")
    expect(terminal.region("Round")).not_to_contain_text("Saving")
    assert table.antes == {1: 1000}

    terminal.type("b25")
    terminal.page.locator("[data-id=seat-2]").click()
    terminal.press("Deal")
    terminal.sees("Not dealt: the bet typed for seat 1 is not placed.")
    expect(terminal.page.get_by_label("Ante = Super Bonus")).to_have_value("25")
    terminal.press("Place bet")
    terminal.press("Deal")
    terminal.sees("Play or fold")
    assert table.antes == {1: 2500}


def test_sign_out_in_a_network_cut_locks_the_screen_until_the_token_is_revoked(floor, screen):
    runner = floor.hire("runner")
    cage = screen()
    cage.sign_in(runner.username, runner.password)
    cage.sees("Waiting for a signature")
    signed_in = {"Authorization": "Bearer " + cage.page.evaluate("sessionStorage.token")}
    line = Line(cage, "**/session")

    line.lose_requests()
    cage.press("Sign out")
    cage.sees("You are not signed out yet")
    cage.page.reload()
    cage.sees("You are not signed out yet")
    expect(cage.page.get_by_role("navigation")).to_be_hidden()
    line.mend()

    expect(cage.button("Sign in")).to_be_visible()
    assert cage.page.request.get("/api/v1/session", headers=signed_in).status == 401


def test_a_hidden_tab_gives_up_its_stream_and_catches_up(floor, screen):
    table = floor.open_table()
    pit = screen(floor.pit_boss, f"/pit/table?table={table.code}")
    pit.sees("● Live")
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""

    with pit.page.expect_event("requestfailed", lambda request: request.url.endswith("/events")):
        pit.page.evaluate(hide, True)
    pit.sees("Paused")
    table.dealer.post(f"{table.path}/seats/1/sit", buy_in=77_700)
    pit.page.evaluate(hide, False)

    pit.sees("$777")
    pit.sees("● Live")
