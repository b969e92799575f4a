from playwright.sync_api import expect

from tests.browser.screens import HOSTILE
from tests.pit import BANK, DEALER_STRAIGHT, FLUSH, chips

CUT_OFF = """() => [...document.querySelectorAll("button, input, .card, .outcomes li")]
    .filter((node) => {
        const { left, top, right, bottom } = node.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((node) => node.textContent)"""


def face_up(terminal):
    return terminal.page.locator(".seat .card:not(.back)")


def test_a_dealer_plays_a_round_by_touch(floor, screen):
    table = floor.open_table()
    terminal = screen(table.dealer, "/dealer", has_touch=True)

    terminal.sees("Super BonusFour aces200:1")
    terminal.sees("Dealer qualifies with king-high or better")
    terminal.do("Seat a player", {"Cash buy-in": "1,000", "Or a description": HOSTILE})
    expect(terminal.region("Seat 1")).to_contain_text(HOSTILE)
    terminal.button("Add $1").tap()
    terminal.button("Place bet").tap()
    expect(terminal.page.locator("#toast")).to_contain_text("5.00")
    expect(terminal.page.get_by_label("Ante = Super Bonus")).to_have_value("1")
    terminal.button("Clear").tap()
    terminal.button("Add $25").tap()
    terminal.button("Place bet").tap()
    expect(terminal.page.get_by_role("img", name="Super Bonus $25")).to_be_visible()
    terminal.button("Deal").tap()

    expect(terminal.button("Play $25")).to_be_visible()
    (choice,) = table.state["play_choices"]
    expect(terminal.button("Play $75")).to_have_count(int(choice["most"] == 7500))
    terminal.button("Fold").tap()
    expect(terminal.region("Seat 1")).to_contain_text("AnteTake $25folded")
    terminal.do("Tip", {"Tip": "5"})
    terminal.do("Top up", {"Chips brought": "100"})
    terminal.do("Colour up")
    terminal.sees("The player leaves with $1,045.00.")


def test_a_dealer_plays_by_keyboard_alone_and_sees_one_hand_at_a_time(floor, screen):
    table = floor.open_table(1)
    terminal = screen(table.dealer, "/dealer")
    steps = [
        ("", "Ready for the first round"),
        ("2s300\n", "Seat 2 has $300.00."),
        ("", "$300Player"),
        ("b10q5\n", "$275"),
        ("1b20\n", "$460"),
        ("d", "Still to decide: seat 1, 2"),
    ]
    for keys, outcome in steps:
        terminal.type(keys)
        terminal.sees(outcome)

    expect(face_up(terminal)).to_have_count(0)
    terminal.type("v")
    expect(terminal.region("Seat 1").locator(".card:not(.back)")).to_have_count(5)
    expect(face_up(terminal)).to_have_count(5)
    terminal.type("p")
    expect(terminal.region("Selected seat")).to_contain_text("Seat 2")
    expect(face_up(terminal)).to_have_count(0)
    terminal.type("f")
    terminal.sees("Round 1 · Settled")
    terminal.type("r")
    expect(terminal.page.get_by_role("img", name="Queens Up $5")).to_be_visible()
    terminal.type("w")
    expect(terminal.page.get_by_role("img", name="Queens Up $5")).to_have_count(0)
    assert [hand["bets"]["ante"]["stake"] for hand in table.state["round"]["hands"]] == [2000]


def test_a_double_tap_acts_once_and_a_reload_returns_to_the_same_hand(floor, screen):
    table = floor.open_table(1, 2)
    table.deal(1, 2)
    terminal = screen(table.dealer, "/dealer")

    # A slow double tap: the second half lands on the next seat's Fold.
    terminal.press("Fold")
    terminal.sees("Still to decide: seat 2")
    terminal.page.mouse.down(click_count=2)
    terminal.page.mouse.up(click_count=2)
    terminal.press("Top up")
    terminal.fill({"Cash buy-in": "100"})
    terminal.button("Add to stack").dblclick()
    terminal.sees("Seat 2 has $575.00.")
    terminal.press("Show")
    cards = face_up(terminal).all_text_contents()

    terminal.page.reload()
    terminal.press("Show")
    expect(face_up(terminal)).to_have_text(cards)
    assert len(cards) == 5
    assert [hand["action"] for hand in table.state["round"]["hands"]] == ["fold", None]
    assert table.stacks[1] == 57_500


def test_a_lost_answer_is_retried_with_one_effect_and_a_lost_connection_shows(floor, screen):
    table = floor.open_table(1)
    terminal = screen(table.dealer, "/dealer")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    terminal.page.route("**/top-up", lose_the_answer, times=1)
    terminal.do("Top up", {"Cash buy-in": "100"})
    assert table.stacks[0] == 60_000

    terminal.page.context.set_offline(True)
    terminal.sees("Connection lost")
    table.deal(1)
    terminal.page.context.set_offline(False)
    terminal.sees("Round 1 · Play or fold")
    terminal.sees("● Live")


def test_real_cards_are_picked_then_paid_and_a_mispay_is_recorded(floor, screen):
    table = floor.open_table(1, kind="live")
    table.play(1)
    terminal = screen(table.dealer, "/dealer")

    terminal.press("9 of clubs")
    expect(terminal.button("9 of clubs")).to_be_disabled()
    terminal.type("9c")
    terminal.sees("Dealer already has the 9 of clubs.")
    terminal.page.reload()
    expect(terminal.button("Confirm cards")).to_be_disabled()
    terminal.type(f"{DEALER_STRAIGHT.removeprefix('9c')}{FLUSH}".replace(" ", "") + "\n")

    expect(terminal.region("Dealer")).to_contain_text("Straight · qualifies")
    expect(terminal.region("Seat 1")).to_contain_text("Super BonusPay $15flush pays 3:2")
    expect(terminal.page.get_by_label("King of clubs, does not play")).to_be_visible()
    terminal.press("Wrong pay")
    terminal.do("Record what was really paid", {"Super Bonus": "20"})
    terminal.press("Wrong pay")
    terminal.do("Record what was really paid", {"Queens Up": "200"})
    terminal.confirm(cosigner=floor.pit_boss)
    mispays = floor.auditor.get("adjustments", table=table.code)["results"]
    assert [(each["bet_type"], each["win"]) for each in mispays] == [
        ("super_bonus", -500),
        ("queens_up", -18_000),
    ]

    recall = screen(floor.pit_boss, f"/pit/round?table={table.code}&number=1")
    expect(recall.region("Shuffle")).to_contain_text("real cards")


def test_a_dealer_voids_signs_a_fill_corrects_a_buy_in_and_is_relieved(floor, screen):
    table = floor.open_table(1)
    table.deal(1)
    slip = floor.pit_boss.post(f"{table.path}/slips", kind="fill", chips=chips(100_000))["number"]
    for signer in (floor.cashier, floor.runner, floor.pit_boss):
        signer.post(f"slips/{slip}/sign")
    terminal = screen(table.dealer, "/dealer")

    terminal.press("Table")
    terminal.do("Void round", {"Reason": "exposed_card"}, floor.pit_boss)
    terminal.sees("Exposed card. Stakes went back.")
    terminal.press("Slips (1)")
    terminal.do(f"Sign slip {slip}")
    terminal.sees("Tray $20,500.00")
    assert table.state["tray"] == BANK + 100_000 - 50_000
    terminal.press("Table")
    corrected = {"Cash buy-in": "50", "Reason": "Mistyped"}
    terminal.do("Correct last buy-in of seat 1", corrected, floor.pit_boss)
    terminal.sees("Tray $20,950.00")

    floor.pit_boss.post(f"{table.path}/dealer", dealer=None)
    terminal.sees("You are not assigned to a table.")


def test_seven_seats_fit_a_ten_inch_screen_and_can_be_read(floor, screen):
    seats = range(1, 8)
    table = floor.open_table(*seats, size=7)
    table.play(*seats)
    terminal = screen(table.dealer, "/dealer")
    expect(face_up(terminal)).to_have_count(35)

    for width, height in ((1024, 768), (1280, 800)):
        terminal.page.set_viewport_size({"width": width, "height": height})
        assert terminal.page.evaluate(CUT_OFF) == []
        assert terminal.smallest_text(".outcomes *") >= 11


def test_every_play_bet_fits_its_panel(floor, screen):
    table = floor.open_table(1, kind="live")
    table.dealer.post(
        f"{table.path}/rounds", wagers=[{"seat": 1, "ante": 9950, "super_bonus": 9950}]
    )
    table.dealer.post(f"{table.path}/rounds/1/deal")
    terminal = screen(table.dealer, "/dealer")

    def with_show(route):
        """As at a shuffled table when the seat holds aces, which is the widest case."""
        state = route.fetch().json()
        state["round"]["hands"][0]["cards"] = FLUSH.split()
        route.fulfill(json=state)

    terminal.page.route(f"**/{table.path}", with_show)
    terminal.page.reload()
    expect(terminal.button("Show")).to_be_visible()
    other, panel = terminal.button("Other").bounding_box(), terminal.region("Round").bounding_box()
    assert other["x"] + other["width"] <= panel["x"]
    terminal.press("Other")
    terminal.fill({"Play bet": "400"})
    terminal.press("Play")
    expect(terminal.refusal_at("Play bet")).to_contain_text("from 99.50 to 298.50")


def test_one_wrong_card_is_changed_and_the_cards_outlast_a_sign_in(floor, screen):
    table = floor.open_table(1, kind="live")
    table.play(1)
    terminal = screen(path="/dealer")
    terminal.sign_in(table.dealer.username, table.dealer.password)
    terminal.sees("Enter the cards")
    terminal.type(f"{DEALER_STRAIGHT.replace('Td', '2d')}{FLUSH}".replace(" ", ""))

    terminal.press("Sign out")
    expect(terminal.button("Sign in")).to_be_visible()
    terminal.sign_in(table.dealer.username, table.dealer.password)
    terminal.press("Dealer, card 2: 2 of diamonds")
    terminal.press("10 of diamonds")
    terminal.press("Confirm cards")

    expect(terminal.region("Dealer")).to_contain_text("Straight")
    assert table.state["round"]["dealer"]["cards"] == DEALER_STRAIGHT.split()


def test_a_new_player_is_not_shown_the_last_players_hand(floor, screen):
    table = floor.open_table(1, 2)
    table.play(1, 2)
    table.dealer.post(f"{table.path}/seats/1/leave")
    table.dealer.post(f"{table.path}/seats/1/sit", buy_in=77_700)

    terminal = screen(table.dealer, "/dealer")

    expect(terminal.region("Seat 1")).to_contain_text("$777")
    expect(face_up(terminal)).to_have_count(5)
