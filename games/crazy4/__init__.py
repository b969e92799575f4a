"""Crazy 4 Poker: the best four of five cards, with a Super Bonus and Queens Up."""
