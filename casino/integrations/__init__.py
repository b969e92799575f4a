"""Telling other systems and absent people what happened: webhooks and notices."""
