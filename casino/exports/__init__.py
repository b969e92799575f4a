"""Writing the signed audit bundle from the database. `casino.verifier` checks it without one."""
