from games.cards import DECK, card_names
from games.shuffle import commitment_to, shuffle

SEED = bytes(range(32))


def test_the_known_answer():
    assert commitment_to(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert " ".join(card_names(shuffle(SEED, "C4-01", 1, "lucky"))) == (
        "5c Kd Qd Kh 3h 9s Tc Jc 8c Js 5h 5d 7s As 7h 2d 5s 3s 8d Qs Th Qh 3c Ah 6c Qc "
        "Ad 2s 7d Jd 3d Ac 7c 4h 4c 4s Ks Td 9d 8h Jh 9h 2c 2h 6s Ts 4d 6h 9c Kc 6d 8s"
    )


def test_each_input_changes_the_order_and_never_the_cards():
    decks = {
        shuffle(SEED, "C4-01", 1, "lucky"),
        shuffle(SEED[::-1], "C4-01", 1, "lucky"),
        shuffle(SEED, "C4-02", 1, "lucky"),
        shuffle(SEED, "C4-01", 2, "lucky"),
        shuffle(SEED, "C4-01", 1),
    }
    assert len(decks) == 5
    assert all(tuple(sorted(deck)) == DECK for deck in decks)
