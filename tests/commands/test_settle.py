import json
from subprocess import PIPE

import pytest

from tests.commands.offline import casino, start_casino
from tests.games.examples import BETS, WORKED_HANDS

TRIPS = {"player": "7s 7d 7h Kc Kd", "dealer": "Ah Qh 9h 4h 2c", "ante": 1000, "play": 3000}


def line(**changes):
    return json.dumps(TRIPS | changes, ensure_ascii=False)


@pytest.fixture
def settle(tmp_path):
    def run(text, *options, encoding="utf-8"):
        (tmp_path / "hands.jsonl").write_bytes(text.encode(encoding))
        return casino("settle", *options, tmp_path / "hands.jsonl")

    return run


def test_the_worked_hands_come_back_one_line_each(settle):
    lines = [
        line(player=player, dealer=dealer, ante=10, super_bonus=10, queens_up=5, play=play)
        for player, dealer, play, _ in WORKED_HANDS.values()
    ]
    answers = map(json.loads, settle("\n".join(lines)).out.splitlines())
    for answer, (*_, nets) in zip(answers, WORKED_HANDS.values(), strict=True):
        assert tuple(answer["bets"].get(bet, {"net": 0})["net"] for bet in BETS) == nets
        assert answer["net"] == sum(nets)


def test_another_rule_set_pays_its_own_odds(settle):
    assert json.loads(settle(line(), "--rules", "trips-15").out)["bets"]["super_bonus"] == {
        "stake": 1000,
        "result": "win",
        "net": 15_000,
        "reason": "three of a kind pays 15:1",
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_windows_file_with_blank_lines_reads_the_same(settle, encoding):
    symbols = line(player=["7♠️", "7♦", "7H", "kc", "Kd"])
    assert settle(f"\r\n{symbols}\r\n \r\n", encoding=encoding) == settle(line())


FAULTS = {
    "Did you mean queens_up?": line(queensup=500),
    "play is missing": line().replace(', "play": 3000', ""),
    "not 1000.0": line(ante=1000.0),
    "not true": line(queens_up=True),
    "not '1000'": line(ante="1000"),
    "not -1": line(play=-1),
    "not 0": line(ante=0),
    "not 10000000001": line(ante=10_000_000_001),
    "super_bonus must equal the ante": line(super_bonus=0),
    "7s is entered for the player and the dealer": line(dealer="7s Qh 9h 4h 2c"),
    "exactly 5 cards for the dealer": line(dealer=[]),
    "player must be five cards": line(player=[1, 2, 3, 4, 5]),
    "dealer must be five cards": line(dealer=None),
    "needs a pair of aces": line(player="Ks Kd 7h 3c 2d"),
    "The Play bet must be": line(play=3001),
    "the key 'ante' appears twice": line().replace("{", '{"ante": 5, '),
    "not JSON": line()[:-1],
    "one JSON object": "[]",
    "nested too deeply": "[" * 4000,
    "at most 4,096 characters": "x" * 1_000_000,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_line_ends_the_run_and_is_named(settle, cause):
    status, out, err = settle(f"{line()}\n\n{FAULTS[cause]}\n{line()}\n")
    assert (status, len(out.splitlines())) == (2, 1)
    assert "line 3: " in err
    assert cause in err


def test_a_missing_file_is_bad_input(tmp_path):
    status, _, err = casino("settle", tmp_path / "absent.jsonl")
    assert status == 2
    assert "absent.jsonl" in err


def test_another_program_gets_each_answer_before_it_asks_again():
    with start_casino("settle", stdin=PIPE, stdout=PIPE) as process:
        for play, net in ((3000, 6000), (0, -2000)):
            print(line(play=play), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["net"] == net
    assert process.returncode == 0


def test_a_share_of_the_meter_is_shown_beside_what_the_tray_pays(settle):
    bet = {"side_bets": {"progressive": 100}}
    aces = bet | {"player": "As Ad Ah Ac 3d", "dealer": "Kd Ks 8h 6d 2c"}
    text = "\n".join([line(**bet), line(**aces), line(**aces, meter=700_001)])
    rules = ("--rules", "standard-progressive")
    trips, *hits = map(json.loads, settle(text, *rules, "--meter", 500_000).out.splitlines())
    assert (trips["bets"]["progressive"]["net"], "meter_share" in trips) == (1400, False)
    share = {"bet": "progressive", "line": "four_aces", "share": "100%"}
    assert [hit["meter_share"] for hit in hits] == [
        share | {"amount": amount} for amount in (500_000, 700_001)
    ]
    assert hits[0]["net"] == 1000 + 3000 + 200_000 - 100
    assert json.loads(settle(line(**aces), *rules).out)["meter_share"]["amount"] is None


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"side_bets": {"progressive": 500}}, "The Progressive bet is always 1.00, not 5.00."),
        ({"side_bets": {"progresive": 100}}, "Did you mean progressive?"),
        ({"side_bets": {"progressive": "100"}}, "progressive must be a whole number of cents"),
        ({"side_bets": [100]}, "side_bets must be an object"),
        ({"progressive": 100}, 'Write progressive inside "side_bets"'),
        ({"meter": -1}, "meter must be a whole number of cents"),
    ],
)
def test_a_wrong_side_stake_is_refused_by_name(settle, fields, said):
    status, _, err = settle(line(**fields), "--rules", "standard-progressive")
    assert (status, said in err) == (2, True), err
