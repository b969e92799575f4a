"""The terminal's own randomness in each deal, and its check of the reveal."""

import re

from playwright.sync_api import expect

from tests.browser.screens import Line

BETS = {"ante": 1000, "super_bonus": 1000}
WITHOUT_HTTPS = "Object.defineProperty(Crypto.prototype, 'subtle', { get: () => undefined })"


class Liar:
    """Stands between the terminal and its table, and alters what is said of the round."""

    def __init__(self, terminal, table):
        self.lie = None
        terminal.page.route(re.compile(rf"/{table.path}(/rounds/\d+)?$"), self._answer)

    def _answer(self, route):
        told = (response := route.fetch()).json()
        if self.lie and (round_ := told.get("round", told)):
            self.lie(round_)
        route.fulfill(response=response, json=told)


def take_bets(terminal, table, *seats, bets=BETS):
    opened = table.dealer.post(
        f"{table.path}/rounds", wagers=[{"seat": seat, **bets} for seat in seats]
    )
    terminal.sees(f"Round {opened['number']} · Taking bets")
    return f"{table.path}/rounds/{opened['number']}"


def deal(terminal):
    terminal.press("Deal")
    terminal.sees("Play or fold")


def all_play(table, path):
    decisions = [{"seat": seat, "action": "play"} for seat in table.antes]
    table.dealer.post(f"{path}/decisions", decisions=decisions)
    return table.dealer.get(path, wait=20)


def alarm(terminal):
    return terminal.page.locator("#shuffle-alarms")


def test_each_deal_has_one_new_seed_through_retries_and_reloads_and_is_checked(floor, screen):
    table = floor.open_table(2, 5, rule_set="three-card")
    terminal, sent = screen(table.dealer, "/dealer"), []
    terminal.page.on(
        "request", lambda each: each.url.endswith("/deal") and sent.append(each.post_data_json)
    )
    path = take_bets(terminal, table, 2, 5, bets={"ante": 1000})
    line = Line(terminal, "**/deal")
    line.lose_requests()
    terminal.press("Deal")
    terminal.sees("No answer yet")
    terminal.page.reload()
    line.mend()
    terminal.sees("Play or fold")
    terminal.page.reload()
    first = all_play(table, path)["shuffle"]["client_seed"]
    terminal.sees("✓ Shuffle checked")
    assert len(sent) > 1 and sent == [{"client_seed": first}] * len(sent)

    path = take_bets(terminal, table, 5, bets={"ante": 1000})
    terminal.press("Table")
    terminal.press("Deal with a player's phrase")
    terminal.fill({"Phrase": "café"})
    terminal.page.locator("dialog footer .primary").click()
    expect(terminal.refusal_at("Phrase")).to_be_visible()
    refused = sent[-1]["client_seed"]
    terminal.confirm({"Phrase": "x" * 43})
    second = all_play(table, path)["shuffle"]["client_seed"]
    terminal.sees("✓ Shuffle checked")
    assert re.fullmatch(r"\S{20} x{43}", second)
    assert first != second[:20] == refused[:20]

    path = take_bets(terminal, table, 2, bets={"ante": 1000})
    table.dealer.post(f"{path}/deal")
    all_play(table, path)
    terminal.sees("Cards fit, but dealt from elsewhere")
    expect(alarm(terminal)).to_be_empty()


def at_the_reveal(change):
    return lambda round_: round_["status"] == "settled" and change(round_)


def swap_hands(round_):
    one, other = round_["hands"]
    one["cards"], other["cards"] = other["cards"], one["cards"]


LIES = {
    "The seed is not the one that was promised": at_the_reveal(
        lambda round_: round_["shuffle"].update(seed="00" * 32)
    ),
    "The commitment was changed": at_the_reveal(
        lambda round_: round_["shuffle"].update(commitment="00" * 32)
    ),
    "It ended without its seed": at_the_reveal(lambda round_: round_["shuffle"].update(seed=None)),
    "The cards of the dealer are not the shuffle's": at_the_reveal(
        lambda round_: round_["dealer"].update(cards=round_["hands"][0]["cards"])
    ),
    "The cards of seat 1 are not the shuffle's": swap_hands,
    "The cards of seat 1 changed": lambda round_: (
        round_["status"] == "deciding" and swap_hands(round_)
    ),
}


def test_each_lie_raises_an_alarm_that_stays_until_the_floor_is_called(floor, screen):
    table = floor.open_table(1, 2)
    terminal = screen(table.dealer, "/dealer")
    liar = Liar(terminal, table)

    def call_the_floor(complaint):
        expect(alarm(terminal)).to_contain_text(complaint)
        expect(terminal.region("Round")).to_contain_text("failed its check")
        terminal.press("Stop and call the floor")
        expect(alarm(terminal)).to_be_empty()

    for complaint, lie in LIES.items():
        path = take_bets(terminal, table, 1, 2)
        liar.lie = lie  # Any sooner, and it might be told of the round before.
        deal(terminal)
        all_play(table, path)
        terminal.sees("Settled")
        call_the_floor(complaint)
    alerts = floor.pit_boss.get("alerts", table=table.code, limit=100)["results"]
    assert any("The commitment was changed" in alert["detail"] for alert in alerts)

    # The server really deals with a seed of its own, so all else fits.
    liar.lie = None
    take_bets(terminal, table, 1, 2)
    own = '{"client_seed": "the house prefers this"}'
    terminal.page.route("**/deal", lambda route: route.continue_(post_data=own))
    deal(terminal)
    terminal.page.reload()
    call_the_floor("not dealt with this terminal's seed")


def test_a_reveal_that_was_missed_is_fetched_and_checked(floor, screen):
    table = floor.open_table(1)
    terminal = screen(table.dealer, "/dealer")
    path = take_bets(terminal, table, 1)
    deal(terminal)
    terminal.page.goto("/static/web/mark.svg")
    all_play(table, path)
    table.dealer.post(f"{table.path}/rounds")
    Liar(terminal, table).lie = LIES["The seed is not the one that was promised"]
    terminal.page.goto("/dealer")
    expect(alarm(terminal)).to_contain_text("round 1 failed this terminal's check.The seed is not")


def test_without_https_it_adds_its_seed_and_says_that_it_cannot_check(floor, screen):
    table = floor.open_table(1)
    terminal = screen(table.dealer, "/dealer")
    terminal.page.add_init_script(WITHOUT_HTTPS)
    terminal.page.reload()
    path = take_bets(terminal, table, 1)
    deal(terminal)
    assert len(all_play(table, path)["shuffle"]["client_seed"]) == 20
    terminal.sees("Settled▲ Shuffles are not checked without HTTPS")
