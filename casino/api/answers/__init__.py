"""Answers that more than one group of routes gives."""
