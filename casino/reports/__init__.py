"""Pit reports, ratings and round recall."""
