"""The money of a casino pit: ledger, shifts, slips, counts and reconciliation."""
