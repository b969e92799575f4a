"""Alerts and the morning report, by e-mail or chat."""
