"""Downloads from a floor with two games, which both have an Ante and a Play bet."""

import csv

from tests.pit import FLUSH


def downloaded(pit, report, /, *headings, **query):
    text = pit.auditor.send("GET", f"reports/{report}", format="csv", **query).text
    rows = list(csv.DictReader(text.lstrip("\ufeff").splitlines()))
    return [tuple(row[heading] for heading in headings) for row in rows]


def test_no_row_adds_two_games_bets_together(pit, live_table):
    crazy4 = ["ante", "play", "super_bonus", "queens_up"]
    assert downloaded(pit, "house-win", "Bet type", "Game") == [(bet, "") for bet in crazy4]
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    ante = "Bets ante win (USD)"
    assert downloaded(pit, "house-win", "Bet type") == [(bet,) for bet in crazy4]
    assert downloaded(pit, "results", "Game", ante, by="day") == [("", "-10.00")]
    assert downloaded(pit, "cumulative-win", ante) == [("-10.00",)]

    other = pit.open_table("3C-01", rule_set="three-card", kind="live", pit="North")
    other.sit(1)
    other.play_cards({1: "Jd 8s 6c"}, "2c 3d 4h", {1: 2000}, bets={"ante": 2000})
    games = [table["game"] for table in pit.auditor.get("tables")["results"]]
    antes = sorted(zip(games, ("20.00", "-10.00"), strict=True))
    lines = downloaded(pit, "house-win", "Bet type", "Game", "Win (USD)")
    assert [line[1:] for line in lines if line[0] == "ante"] == antes
    for report in ("results", "believability"):
        assert downloaded(pit, report, "Game", ante, by="day") == antes
    for report in ("results-to-date", "cumulative-win"):
        assert set(downloaded(pit, report, ante)) == {("",)}
        assert set(downloaded(pit, report, ante, table="3C-01")) == {("20.00",)}
        assert set(downloaded(pit, report, ante, pit="North")) == {("20.00",)}
    assert sorted(set(downloaded(pit, "results-to-date", "Game", ante, by="game"))) == antes
    assert downloaded(pit, "cumulative-win", ante, dealer=other.dealer.username) == [("20.00",)]
    assert downloaded(pit, "pace", "Game", "Hands", by="day") == [("", "2")]


def test_a_row_of_bets_says_which_day_and_dealer_it_is_of(pit, table):
    table.sit(1)
    table.play()
    rows = downloaded(pit, "results", "Dealer", "From", by="day,dealer", sheet="by_game")
    assert set(rows) == {(table.dealer.username, pit.today)}
