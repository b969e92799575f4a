"""Watching play for cheating, and the cases that it opens. No lower layer can read them."""
