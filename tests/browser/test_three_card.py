"""Three Card Poker on pages that know nothing of it but what its rule set says."""

import csv
import re

from playwright.sync_api import expect

from tests.pit import BANK, chips

OTHER_GAME = re.compile("Queens Up|Super Bonus")
PAIR_PLUS = {"ante": 1000, "pair_plus": 500}


def play_live(table, hand, dealer):
    number = table.dealer.post(f"{table.path}/rounds", wagers=[{"seat": 1, **PAIR_PLUS}])["number"]
    path = f"{table.path}/rounds/{number}"
    table.dealer.post(f"{path}/deal")
    table.dealer.post(f"{path}/decisions", decisions=[{"seat": 1, "action": "play"}])
    table.dealer.post(f"{path}/cards", dealer=dealer, hands=[{"seat": 1, "cards": hand}])
    table.dealer.get(path, wait=20)


def test_a_shuffled_round_is_dealt_by_keyboard_and_recomputed(floor, screen):
    table = floor.open_table(1, 2, rule_set="three-card")
    terminal = screen(table.dealer, "/dealer")
    terminal.sees("Ante $5–$100 · Pair Plus $5–$100")
    terminal.sees("Ante BonusStraight flush5:1Three of a kind4:1Straight1:1")
    terminal.sees("Dealer qualifies with queen-high or better")

    terminal.type("b10q5\n")
    expect(terminal.page.get_by_role("img", name="Pair Plus $5")).to_be_visible()
    terminal.type("2b20\nd")
    terminal.sees("Still to decide: seat 1, 2")
    expect(terminal.page.locator(".card.back")).to_have_count(9)
    expect(terminal.page.locator("#seat-controls button")).to_have_text(
        ["ShowV", "FoldF", "Play $10P"]
    )
    terminal.type("p")
    terminal.sees("Play $20")
    terminal.type("f")
    terminal.sees("Round 1 · Settled")
    expect(terminal.region("Seat 2")).to_contain_text("AnteTake $20folded")
    expect(terminal.page.locator("body")).not_to_contain_text(OTHER_GAME)

    recall = screen(floor.auditor, f"/pit/round?table={table.code}&number=1")
    recall.press("Recompute the shuffle")
    recall.sees("This browser got the same cards from the seed.")
    recall.sees("The dealer got cards 7 to 9 of the deck.")


def test_three_real_cards_a_hand_are_picked_and_a_mispay_is_recorded(floor, screen):
    table = floor.open_table(1, kind="live", rule_set="three-card")
    table.dealer.post(f"{table.path}/rounds", wagers=[{"seat": 1, **PAIR_PLUS}])
    table.dealer.post(f"{table.path}/rounds/1/deal")
    terminal = screen(table.dealer, "/dealer")

    terminal.press("Play $10")
    terminal.sees("Enter the cards")
    expect(terminal.page.locator(".holder .card")).to_have_count(6)
    terminal.type("2d3h4cah2s3c\n")

    terminal.sees("Straight · qualifies")
    for line in (
        "3♣\ufe0e2♠\ufe0eA♥",
        "AntePush",
        "PlayTake $10",
        "Pair PlusPay $30straight pays 6:1",
    ):
        expect(terminal.region("Seat 1")).to_contain_text(line)
    terminal.press("Wrong pay")
    terminal.do("Record what was really paid", {"Pair Plus": "25"})
    terminal.sees("Mispaid as +$25")
    [mispay] = floor.auditor.get("adjustments", table=table.code)["results"]
    assert (mispay["bet_type"], mispay["win"]) == ("pair_plus", 500)


def test_the_limits_follow_the_game_of_a_new_table(floor, screen):
    code = floor.unique("WEB-")
    pit = screen(floor.pit_boss, "/pit")

    pit.press("New table")
    pit.fill({"Code": code, "Ante minimum": "10", "Rule set": "three-card@1"})
    pit.sees("Pair Plus maximum")
    expect(pit.page.get_by_role("dialog")).not_to_contain_text(OTHER_GAME)
    pit.confirm({"Pair Plus maximum": "50"})
    pit.sees("GameThree Card PokerAnte$10 to $100Pair Plus$5 to $50")
    pit.do("Limits", {"Pair Plus minimum": "2"})
    pit.sees("Pair Plus$2 to $50")

    pit.follow("three-card")
    pit.sees("House edge3.3730%")
    pit.sees("Pair Plus edge7.2760%")
    pit.page.goto("/pit/advice?rules=three-card@1&cards=Qs+6d+3h")
    expect(pit.row("Fold")).to_contain_text("Best")


def test_a_table_changes_game_and_its_two_antes_are_reported_apart(floor, screen):
    table = floor.open_table(1, kind="live")
    table.show({1: "2h 6h 9h Jh Kc"})
    table.dealer.post(f"{table.path}/seats/1/leave")
    pit = screen(floor.pit_boss, f"/pit/table?table={table.code}")
    counted = {"chips": chips(BANK), "cosigner": table.dealer.signature}

    pit.press("More")
    pit.press("Rule set")
    pit.fill({"Rule set": "three-card@1"})
    pit.sees("Close the table before it changes game.")
    floor.pit_boss.post(f"{table.path}/close", **counted)
    pit.confirm()
    floor.pit_boss.post(f"{table.path}/open", **counted)
    table.dealer.post(f"{table.path}/seats/1/sit", buy_in=50_000)
    play_live(table, "9c 5d 2h", dealer="Jd 8s 3c")
    play_live(table, "Kh Qh Jd", dealer="As 9s 4s")

    pit.page.goto(f"/pit/results?table={table.code}")
    pit.sees("Crazy 4 PokerAnte1$10.00−$10.00")
    expect(pit.region("Bets")).to_contain_text("Three Card PokerAnte2$20.00−$30.00")
    expect(pit.region("House win by bet: Three Card Poker")).to_contain_text("Pair Plus")
    expect(pit.region("Edge, error and luck").locator("[data-title=Game]")).to_have_text(
        ["Crazy 4 Poker", "Three Card Poker"]
    )
    saved = pit.download(pit.region("Bets").get_by_role("button", name="CSV"))
    lines = csv.reader(saved.path().read_text().splitlines())
    assert sum("ante" in line for line in lines) == 2

    pit.page.goto(f"/pit/mistakes?table={table.code}")
    expect(pit.row("Three Card Poker")).to_contain_text("Ante $10, Pair Plus $5Play $10Fold")
