"""Celery tasks. A task carries an id, and may run any number of times or never."""
