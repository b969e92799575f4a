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
