"""`casino par-sheet`, `advise` and `simulate`."""

import json

import pytest

from tests.commands.offline import casino
from tests.games.examples import variant


def test_a_par_sheet_in_json_gives_plain_fractions():
    sheet = json.loads(casino("par-sheet", "standard", "--json").out)
    names = ("house_edge", "element_of_risk", "standard_deviation", "queens_up_edge")
    expected = [0.03418855, 0.010901, 3.1285, 0.067772]
    assert [sheet[name] for name in names] == pytest.approx(expected, rel=1e-4)


def test_a_par_sheet_of_a_file_warns_of_what_is_wrong_with_it(tmp_path):
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(variant(super_bonus={"three_of_a_kind": 20}).as_document()))
    status, out, _ = casino("par-sheet", path)
    assert status == 0
    assert "Warning: The main game favours the player." in out
    assert "Warning: Super Bonus: straight flush pays 15:1, less than the 20:1" in out
    assert "Play 1x with K-Q-8-4 or better." in out


def test_a_faulty_rule_file_is_named_with_its_key(tmp_path):
    (tmp_path / "mine.toml").write_text('name = "mine"')
    status, _, err = casino("par-sheet", tmp_path / "mine.toml")
    assert status == 2
    assert "mine.toml: dealer_qualifies is missing" in err


def test_advice_follows_the_rule_set():
    assert "under standard: fold." in casino("advise", "Jc", "8h", "6s", "4d", "2h").out
    advice = json.loads(casino("advise", "Jc8h6s4d2h", "--rules", "ace-king", "--json").out)
    assert advice["best"] == "play_1x"
    assert advice["values"]["play_1x"] > advice["values"]["fold"] == -2
    assert advice["values"]["play_3x"] is None


def test_a_simulation_sets_its_interval_beside_the_exact_edge_and_sizes_the_tray():
    options = ("simulate", "--rounds", 60_000, "--risk", "5%", "--strategy", "triple-straights")
    result = json.loads(casino(*options, "--json").out)
    edge = result["house_edge"]
    assert edge["low"] < edge["exact"] == pytest.approx(0.146397, abs=1e-6)
    assert edge["high"] > edge["exact"]
    assert result["tray"] == 1000 * result["tray_antes"] > 0
    assert f"({result['tray_antes']} Antes) lasted in all but 5% of 200" in casino(*options).out


def test_a_short_simulation_says_how_long_the_tray_needs():
    assert "Use --rounds 300000 or more" in casino("simulate", "--rounds", 1000).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("par-sheet deluxe", "No rule set or file is called 'deluxe'"),
        ("advise As As Kd 3c 2h", "As is entered twice"),
        ("advise As Kd", "exactly 5 cards"),
        ("simulate --seats 8", "from 1 to 7"),
        ("simulate --seed -1", "from 0 to"),
        ("simulate --risk nan", "is not a share"),
        ("simulate --confidence 99", "is not a share"),
        ("simulate --ante 10.50", "is not a whole number"),
    ],
)
def test_bad_usage_names_its_cause(arguments, cause):
    status, out, err = casino(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_a_progressives_par_sheet_has_its_break_even_and_long_run_edge():
    asked = ("par-sheet", "standard-progressive", "--reset", 500_000)
    rate = ("--contribution-basis-points", 2000)
    bet = json.loads(casino(*asked, *rate, "--json").out)["side_bets"]["progressive"]
    assert (bet["break_even"], bet["break_even_by_others"][5]) == (2_789_833, 2_481_917)
    names = ("edge", "fixed_return", "envy_return", "long_run_edge")
    expected = [0.51525225, 0.48474775, 0.01137378, 0.22290762]
    assert [bet[name] for name in names] == pytest.approx(expected, abs=1e-8)
    assert "5 24,819.17 16.6039%" in " ".join(casino(*asked, *rate).out.split())
    assert "Give both" in casino(*asked).err
    assert "standard has no progressive bet" in casino("par-sheet", *asked[2:], *rate).err


def test_a_capped_par_sheet_says_where_the_cap_bites(tmp_path):
    (tmp_path / "mine.json").write_text(json.dumps(variant(bonus_cap=5_000_000).as_document()))
    out = " ".join(casino("par-sheet", tmp_path / "mine.json").out.split())
    assert "Super Bonus alone 250.00" in out
    assert "500.00 3.6035% 6.8695%" in out


def test_a_rule_sets_own_side_bet_is_simulated():
    asked = ("simulate", "--rules", "standard-progressive", "--rounds", 30_000, "--side-bet")
    summary = json.loads(casino(*asked, "progressive=100", "--json").out)
    edge = summary["progressive_edge"]
    assert edge["low"] < edge["exact"] < edge["high"]
    assert summary["side_bets"] == {"queens_up": 0, "progressive": 100}
    assert "is always 1.00" in casino(*asked, "progressive=500").err
    assert "not a key and a stake" in casino(*asked, "progressive").err
