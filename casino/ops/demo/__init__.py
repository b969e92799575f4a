"""A demonstration casino, played through the same code as a real one."""
