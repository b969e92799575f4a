"""Totals and stored stakes for bets and games that have no column of their own."""

from datetime import date
from fractions import Fraction

import pytest

from accounting import totals
from accounting.grouping import By, Grouping
from accounting.house_win import HouseWin, house_win
from accounting.models import Shift, StakeTotal, WinTotal
from accounting.periods import Period
from accounting.results import results_by
from casino.reports import pricing
from casino.reports.models import GAIN_COLUMNS, DealerTotal, gains_from_columns
from casino.reports.pace import pace_by
from casino.rule_sets.catalogue import edges
from casino.tables.models import Hand
from games.resolution import Outcome, Result
from tests.pit import FLUSH
from tests.reports.reading import rows

ALWAYS = Period(date.min, date.max)
OTHER = {"ante": Fraction(1, 10), "play": Fraction(-1, 20), "lucky": Fraction(1, 4)}


def folded(**stakes):
    return {bet: Outcome(stake, Result.LOSE, -stake, "folded") for bet, stake in stakes.items()}


@pytest.fixture
def known_edges(pit, table):
    """One hand of Crazy 4 at one table, and two rounds of another game at a second."""
    table.sit(1)
    table.play()
    pit.open_table("XX-01")
    shift = Shift.objects.get(tray__code="XX-01")
    for _ in range(2):
        hands = [folded(ante=700, lucky=200), folded(ante=700)]
        totals.add_rounds(shift, [hands], dealer="dee", rule_set_hash="other", game="other")
    return {**edges(), "other": OTHER}


def test_house_win_keeps_each_games_antes_apart(known_edges):
    won = house_win(ALWAYS, known_edges)
    assert list(won.bets) == ["ante", "play", "super_bonus", "queens_up", "lucky"]
    assert (won.game, won.rounds, won.hands) == (None, 3, 5)
    other = won.games["other"]
    assert {bet: (line.win, line.theoretical_win) for bet, line in other.bets.items()} == {
        "ante": (2800, 280),
        "play": (0, -140),
        "lucky": (400, 100),
    }
    assert (won.games["crazy4"].hands, won.games["crazy4"].win) == (1, won.win - 3200)

    total = HouseWin()
    assert list(total.bets) == ["ante", "play", "super_bonus", "queens_up"]
    for part in (house_win(ALWAYS._replace(table="XX-01"), known_edges), HouseWin()):
        total.add(part)
    assert (total.game, total.bets) == ("other", other.bets)


def test_reports_group_by_game(pit, known_edges):
    by_game = Grouping(ALWAYS, [By.GAME])
    results, paces = results_by(by_game, known_edges), pace_by(by_game, pit.now)
    expected = {"crazy4": 1, "other": 4}
    assert {group.game: result.played.hands for group, result in results.items()} == expected
    assert {group.game: pace.hands for group, pace in paces.items()} == expected
    assert totals.count_dealt(WinTotal.objects.filter(game="other"), []) == {
        (): totals.Dealt(rounds=2, hands=4, bets=6)
    }


def test_like_stakes_share_a_row_and_crazy_4_rows_use_no_json(known_edges):
    rows = StakeTotal.objects.filter(game="other").order_by("other_stakes")
    assert [(row.stakes, row.hands) for row in rows] == [
        ({"ante": 700}, 2),
        ({"ante": 700, "lucky": 200}, 2),
    ]
    assert StakeTotal.objects.get(game="crazy4").other_stakes == {}
    assert Hand.objects.get().other_stakes is None


@pytest.mark.parametrize(
    ("stakes", "in_json"),
    [
        ({"ante": 10, "play": 30, "super_bonus": 10, "queens_up": 5}, None),
        ({"ante": 10, "super_bonus": 10, "lucky": 1}, {"super_bonus": 10, "lucky": 1}),
        ({"ante": 10, "play": 10}, {}),
    ],
)
def test_a_hand_gives_back_the_stakes_that_it_was_given(stakes, in_json):
    hand = Hand()
    hand.staked = stakes
    assert (hand.staked, hand.other_stakes, hand.play) == (stakes, in_json, stakes.get("play"))


def test_gains_without_a_column_add_up_over_batches(table):
    shift = Shift.objects.get()
    key = {"shift_id": shift.pk, "gaming_day": shift.gaming_day, "dealer": "dee", "game": "other"}
    for gains in ({"ante": 1}, {"ante": 2, "lucky": -5}, {"lucky": 7, "bold": 3}, {}):
        batch = pricing._Batch()
        batch.gains[tuple(key.values())].update(gains)
        batch.save()
    kept = gains_from_columns(DealerTotal.objects.values_list(*GAIN_COLUMNS).get(**key))
    assert {bet: gain for bet, gain in kept.items() if gain} == {"ante": 3, "lucky": 2, "bold": 3}


def test_a_floor_of_one_game_reads_the_same_by_game_as_by_day(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    overpaid = {"seat": 1, "bet_type": "super_bonus", "net": 2000}
    live_table.dealer.post(f"{live_table.round_path}/payments", payments=[overpaid])
    figures = {"results": "game_win", "pace": "hands", "mispays": "rate", "believability": "high"}
    for report, figure in figures.items():
        [by_game], [by_day] = rows(pit, report, by="game"), rows(pit, report, by="day")
        assert by_game[figure] == by_day[figure] != 0
