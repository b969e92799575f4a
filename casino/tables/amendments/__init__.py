"""Putting a wrong entry right: the original stays, and the difference is posted beside it."""
