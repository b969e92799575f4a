import pytest

from games.cards import DECK, card_names, parse_card, require_one_deck
from games.refusals import Invalid
from tests.games.examples import parse_hand


def test_the_deck_runs_from_the_two_of_clubs_to_the_ace_of_spades():
    names = card_names(DECK)
    assert names[:5] == ["2c", "2d", "2h", "2s", "3c"]
    assert names[-1] == "As"
    assert tuple(map(parse_card, names)) == DECK


@pytest.mark.parametrize(
    "written",
    [
        "As Td 9c 5h 2d",
        "AS TD 9C 5H 2D",
        "as,10d,9c,5h,2d",
        "AsTd9c5h2d",
        " A♠️ 10♦; 9♣\t5♥︎ 2♢ ",
        ["A♠️", "10D", " 9c", "5h", "2d"],
    ],
)
def test_every_spelling_is_the_same_hand(written):
    assert card_names(parse_hand(written)) == ["As", "Td", "9c", "5h", "2d"]


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("As Td 9c 5h", "wrong_hand_size"),
        ("As Td 9c 5h 2d 3d", "wrong_hand_size"),
        ("", "wrong_hand_size"),
        ("As Td 9c 5h 1d", "unknown_card"),
        ("As Td 9c 5h 2x", "unknown_card"),
        (["As", "Td", "9c", "5h", ""], "unknown_card"),
        ("As Td 9c 5h 10♦", "duplicate_card"),
    ],
)
def test_a_faulty_hand_is_refused(written, code):
    with pytest.raises(Invalid) as refusal:
        parse_hand(written)
    assert refusal.value.code == code


def test_a_card_in_two_hands_names_both_holders():
    hands = {"seat 1": parse_hand("AsTd9c5h2d"), "the dealer": parse_hand("KsKd9c4h3d")}
    with pytest.raises(Invalid, match="9c is entered for seat 1 and the dealer"):
        require_one_deck(hands)
