"""Holding a gaming day's books to its logs, explaining what differs, and closing the day."""
