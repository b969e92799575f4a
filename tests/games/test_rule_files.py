import json
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.refusals import Invalid
from games.registry import SHIPPED
from games.rule_files import parse_rules, rules_from_document, shipped_rules
from tests.games.examples import STANDARD, variant

TOML = (files("games.crazy4") / "rule_sets" / "standard.toml").read_text("utf-8")
STANDARD_HASH = "be21f27a458a46178a481257644461f6b08d286eec7374ee7430b0e35aa71fc3"
JSON = json.dumps(STANDARD.as_document(), indent=2)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_rule_set_survives_being_written_and_read(name):
    rules = shipped_rules(name)
    assert rules.name == name
    assert parse_rules(json.dumps(rules.as_document()).encode()) == rules


@pytest.mark.parametrize("game", ["crazy4", "Crazy 4", "crazy-4 poker"])
def test_naming_the_default_game_changes_no_hash(game):
    assert variant(game=game).content_hash == STANDARD.content_hash == STANDARD_HASH


def test_a_name_that_is_not_shipped_is_refused():
    with pytest.raises(Invalid, match="Did you mean standard"):
        shipped_rules("standart")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", [TOML + "# Café – règles\n", JSON], ids=["toml", "json"])
def test_a_file_reads_the_same_however_it_was_saved(text, encoding, newline):
    rules = parse_rules(text.replace("\n", newline).encode(encoding))
    assert rules.content_hash == STANDARD.content_hash


@pytest.mark.parametrize(
    "text",
    [
        TOML.upper().replace("STANDARD", "standard"),
        TOML.replace("_", "-"),
        JSON.replace("_", " "),
        TOML.replace('"3:2"', "“3 to 2”"),
        TOML.replace(" = ", "\u00a0=\u00a0"),
    ],
    ids=["capitals", "hyphens", "spaces", "curly quotes", "no-break spaces"],
)
def test_case_and_punctuation_do_not_matter(text):
    assert parse_rules(text.encode()) == STANDARD


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("k", "K"),
        ("King-high or better", "K"),
        ("ace-king high", "AK"),
        ("KA", "AK"),
        ("K-Q-8-4", "KQ84"),
        ("Q 10", "QT"),
        (9, "9"),
        ("pair", "AKQJ"),
    ],
)
def test_a_qualifier_has_one_spelling(written, meant):
    assert variant(dealer_qualifies=written).dealer_qualifies == meant


FAULTS = {
    "super_bonus.flsh is not a known key. Did you mean flush?": TOML.replace(
        "\nflush", "\nflsh", 1
    ),
    "queens_up.two_pair is missing": TOML.replace("two_pair = 2", ""),
    "queens_up.two_pair appears twice": TOML + "Two_Pair = 3",
    "game cannot be 'pai gow'": 'game = "pai gow"\n' + TOML,
    "game appears twice": 'game = "crazy4"\nGame = "crazy4"\n' + TOML,
    "line 12": TOML.replace('"3:2"', "3:2"),
    "Put words and odds in quotes": TOML.replace('"K"', "K"),
    "That line reads 'two_pair = 3'": TOML + "two_pair = 3\n",
    "the key 'flush' appears twice": JSON.replace('"flush": "3:2"', '"flush": 9, "flush": 1'),
    "line 2": JSON.replace('"standard"', "standard"),
    "dealer_qualifies cannot be 'KK'": TOML.replace('"K"', '"KK"'),
    "dealer_qualifies cannot be 'pair of twos'": TOML.replace('"K"', '"pair of twos"'),
    'Write "all_cards" or "top_rank"': TOML.replace("all_cards", "kicker"),
    "name cannot be '../up'": TOML.replace('"standard"', '"../up"'),
    "name cannot be 'a\\x00'": JSON.replace("standard", "a\\u0000"),
    "'\\ud800' is not a known key": JSON.replace("tie_break", "\\ud800"),
    "super_bonus.four_aces: that value": TOML.replace("200", "0x" + "f" * 8000),
    "super_bonus must be a table": json.dumps(STANDARD.as_document() | {"super_bonus": 2}),
    "A rule set must be a table": f"[{JSON}]",
    "nested too deeply": '{"a":' + "[" * 9000,
    "cannot be read": "a = " + "[" * 9000,
    "not a text file": "PK\3\4\0\0",
    "is empty": "\n",
    "at most 16,384 bytes": TOML + "#" * 20_000,
}


@pytest.mark.parametrize("expected", FAULTS)
def test_a_fault_is_named(expected):
    with pytest.raises(Invalid) as refusal:
        parse_rules(FAULTS[expected].encode())
    assert expected in refusal.value.detail


awkward_text = st.text(st.characters() | st.sampled_from("\0\ud800\n"), max_size=60)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | awkward_text,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(awkward_text, inner, max_size=2),
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from([*STANDARD.as_document(), "game"]) | awkward_text, values)
def test_any_value_is_read_or_refused_in_printable_words(key, value):
    try:
        rules = rules_from_document(STANDARD.as_document() | {key: value})
    except Invalid as refusal:
        assert f"{refusal.detail}{refusal.field}".isprintable()
    else:
        assert rules_from_document(rules.as_document()) == rules
