"""Simulated players, dealers and decks. The cheats here share no code with the product's models."""

from functools import cache
from itertools import islice
from random import Random
from statistics import median
from typing import NamedTuple

import numpy as np

from casino.par_sheets import advice_for, showdowns_for
from games.cards import DECK, rank_of, suit_of
from games.game import Rules
from games.protection.allowance import Allowance
from games.protection.footage import Footage, SeenHand
from games.ranking import high_cards, weakest
from games.rule_files import shipped_rules

CRAZY_4, THREE_CARD = shipped_rules("standard"), shipped_rules("three-card")
ANTE = 1000


class View(NamedTuple):
    """A strategy turns this into a Play bet in Antes. Honest ones leave `dealer` alone."""

    rules: Rules
    cards: tuple
    neighbours: list
    dealer: tuple
    chance: Random
    won_last: bool

    @property
    def hand(self):
        return self.rules.game.strength(self.cards)

    @property
    def most(self):
        return self.rules.raising.most_with(self.hand)


def simple(view):
    return view.rules.simple_multiple(view.hand)


def expert(view):
    return advice_for(view.rules, view.cards).best


def at_random(view):
    return view.chance.choice([0, 1, view.most])


def sloppy(view):
    return at_random(view) if view.chance.random() < 0.25 else simple(view)


def superstitious(view):
    """Rides a win, and otherwise wants a seven or mostly red cards."""
    red = sum(suit_of(card) in (1, 2) for card in view.cards) * 2 > len(view.cards)
    return view.most if view.won_last or red or 7 in map(rank_of, view.cards) else 0


def glancing(view):
    """Sees every other hand, and stays in on a weak one if they have used up the high cards."""
    if view.rules.game.category_of(view.hand) > 0:
        return simple(view)
    high = sum(rank_of(card) >= view.rules.qualifier >> 12 for card in view.neighbours)
    return int(high > len(view.neighbours) * (15 - (view.rules.qualifier >> 12)) / 13)


def glancing_when_close(view):
    """The same, but only below Q-9-2. Of the habits tried, it is most like seeing one card."""
    return glancing(view) if view.hand < high_cards("Q92") else simple(view)


def counting(view):
    """Sees every other hand, and plays as a cheat would against the likelier end of the round."""
    size, seen = len(view.cards), {*view.cards, *view.neighbours}
    rest = [card for card in DECK if card not in seen]
    guesses = [knowing_all(view._replace(dealer=view.chance.sample(rest, size))) for _ in range(5)]
    return max(sorted(set(guesses)), key=guesses.count)


HONEST = (expert, sloppy, at_random, superstitious, glancing, counting)


def knowing_all(view):
    return _best_against(view.rules, view.hand, view.rules.game.strength(view.dealer))


def _best_against(rules, hand, dealer):
    def net(multiple):
        stakes = _stakes(rules, multiple)
        outcomes = rules.settle(stakes, hand, dealer, 1) if multiple else rules.forfeit(stakes)
        return sum(outcome.net for outcome in outcomes.values())

    return max(sorted({0, 1, rules.raising.most_with(hand)}), key=net)


def seeing_one(view):
    """Three Card Poker's published strategy: against a Q, K or A, play that card with 9-2."""
    seen = rank_of(view.dealer[0])
    return int(seen < 12 or view.hand >= high_cards("QKA"[seen - 12] + "92"))


def now_and_then(strategy, share):
    return lambda view: strategy(view) if view.chance.random() < share else expert(view)


@cache
def _stakes(rules, multiple):
    return rules.stakes({"ante": ANTE, "play": ANTE * multiple})


def shuffled(chance):
    return tuple(chance.sample(DECK, len(DECK)))


def keying_trips(share):
    """A dealer who keys three of a kind or better for the first seat, in this share of rounds."""

    def key(rules, cards, others, chance):
        if chance.random() >= share:
            return cards
        rest = [card for card in DECK if card not in others]
        trips = weakest(rules.game.categories["THREE_OF_A_KIND"])
        # At a full table, the cards that are left may make no such hand.
        tries = (tuple(chance.sample(rest, len(cards))) for _ in range(2000))
        return next((each for each in tries if rules.game.strength(each) >= trips), cards)

    return key


def rounds(rules, seats, chance, *, folds_entered=True, shuffle=shuffled, key=None, **labels):
    """Rounds without end. `seats` are (name, strategy)."""
    won = dict.fromkeys(range(len(seats)), False)
    while True:
        deal = rules.deal(shuffle(chance), range(len(seats)))
        seen = []
        for seat, (name, strategy) in enumerate(seats):
            cards = deal.hands[seat]
            others = [card for each in deal.hands if each != seat for card in deal.hands[each]]
            if key and seat == 0:
                cards = key(rules, cards, {*others, *deal.dealer}, chance)
            view = View(rules, cards, others, deal.dealer, chance, won[seat])
            multiple = strategy(view)
            won[seat] = multiple and view.hand > rules.game.strength(deal.dealer)
            shown = cards if multiple or folds_entered else None
            # Keyed in order of rank, as many dealers would.
            dealer = tuple(sorted(deal.dealer))
            seen.append(SeenHand(name, shown, dealer, _stakes(rules, multiple), **labels))
        yield seen


def footage(rules, seed=0, odds=10_000):
    return Footage(rules, showdowns_for(rules), Allowance(odds), np.random.default_rng(seed))


def watched(rules, seats, many, *, seed=0, odds=10_000, **options):
    film = footage(rules, seed, odds)
    for each in islice(rounds(rules, seats, Random(seed), **options), many):
        film.watch_round(each)
    return film


def until_flagged(film, subject, played, most=3000):
    for each in islice(played, most):
        film.watch_round(each)
        if subject.flagged_at:
            return subject.flagged_at
    return most


def median_hands(rules, strategy, trials, *, neighbours=0, **options):
    seats = [("suspect", strategy), *((f"other {n}", simple) for n in range(neighbours))]

    def trial(seed):
        film = footage(rules, seed)
        played = rounds(rules, seats, Random(seed), **options)
        return until_flagged(film, film.people["suspect"], played)

    return median(map(trial, range(trials)))


def median_rounds(rules, shuffle_for, trials, *, seats=3, **options):
    """Until the deck is flagged. `shuffle_for` makes a new table's shuffle."""

    def trial(seed):
        film, players = footage(rules, seed), [(str(n), simple) for n in range(seats)]
        played = rounds(rules, players, Random(seed), shuffle=shuffle_for(), table="T", **options)
        return until_flagged(film, film.tables["T"], played)

    return median(map(trial, range(trials)))


def lacking(card):
    return lambda: lambda chance: tuple(each for each in shuffled(chance) if each != card)


def same_top(count):
    """The same cards come off the top every round, in a new order."""

    def shuffle(chance):
        top = chance.sample(_ANY_ORDER[:count], count)
        return (*top, *chance.sample(_ANY_ORDER[count:], len(DECK) - count))

    return lambda: shuffle


def slug(count):
    """These cards are never parted, wherever they land."""

    def shuffle(chance):
        rest, at = chance.sample(_ANY_ORDER[count:], len(DECK) - count), chance.randrange(15)
        return (*rest[:at], *_ANY_ORDER[:count], *rest[at:])

    return lambda: shuffle


def new_deck():
    """Only cut."""

    def shuffle(chance):
        cut = chance.randrange(len(DECK))
        return _BY_SUIT[cut:] + _BY_SUIT[:cut]

    return shuffle


_ANY_ORDER = shuffled(Random(0))
_BY_SUIT = tuple(sorted(DECK, key=lambda card: (suit_of(card), rank_of(card) % 14)))
