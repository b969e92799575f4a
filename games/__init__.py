"""Crazy 4 Poker as pure functions: no Django, no clock and no entropy."""
