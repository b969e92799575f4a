"""Checking an audit bundle from the file and a public key alone. Free of Django."""
