"""The event logs, as streams and as pages."""
