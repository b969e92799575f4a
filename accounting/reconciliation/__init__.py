"""Comparing independent records of the same money. Nothing here repairs anything."""
