"""Pit reports, reconciliation and the day close."""
