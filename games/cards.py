"""Playing cards: numbers from 0 (`2c`) to 51 (`As`), and the ways people write them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from games.refusals import Invalid

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ACE = 14
DECK: Cards = tuple(range(52))

_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
_BY_NAME = {name.lower(): card for card, name in enumerate(_NAMES)}
# Phones follow a suit symbol with an invisible variation selector.
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_WORD = re.compile(r"(?:10|[2-9tjqka])[cdhs]|[^\s,;]+", re.IGNORECASE)


def rank_of(card: Card) -> int:
    """From 2 to 14, ace high."""
    return card // 4 + 2


def suit_of(card: Card) -> int:
    return card % 4


def card_names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]


def parse_card(text: str, field: str | None = None) -> Card:
    """Read `Td`, `10d`, `10♦` or `TD`."""
    card = _BY_NAME.get(text.strip().translate(_PLAIN_SUITS).lower().replace("10", "t"))
    if card is None:
        raise Invalid(
            "unknown_card",
            f"{text[:20]!r} is not a card. Write a rank and a suit, such as As or Td.",
            field,
        )
    return card


def parse_cards(
    written: str | Sequence[str], size: int, holder: str = "the hand", field: str | None = None
) -> Cards:
    """Read this many different cards from a list or from one string."""
    words = _WORD.findall(written.translate(_PLAIN_SUITS)) if isinstance(written, str) else written
    cards = tuple(parse_card(word, field) for word in words)
    if len(cards) != size:
        raise Invalid(
            "wrong_hand_size", f"Enter exactly {size} cards for {holder}, not {len(cards)}.", field
        )
    require_one_deck({holder: cards}, field)
    return cards


def require_one_deck(hands: Mapping[str, Cards], field: str | None = None) -> None:
    """Refuse a card that appears twice among hands, which are keyed by who holds them."""
    holders: dict[Card, str] = {}
    for holder, cards in hands.items():
        for card in cards:
            if card in holders:
                first = holders[card]
                where = f"twice for {holder}" if first == holder else f"for {first} and {holder}"
                raise Invalid(
                    "duplicate_card", f"{_NAMES[card]} is entered {where}. Check the cards.", field
                )
            holders[card] = holder
