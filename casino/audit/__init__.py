"""The RNG log and the hash-chained event logs."""
