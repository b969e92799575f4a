"""Backups: the database, with the keys and settings that it cannot be read without."""
