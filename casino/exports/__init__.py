"""The signed audit bundle: cutting it from the database, and verifying it without one."""
