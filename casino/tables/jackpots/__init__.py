"""Linked jackpots, and awards that are paid by hand."""
