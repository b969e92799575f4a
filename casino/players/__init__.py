"""The patrons."""
