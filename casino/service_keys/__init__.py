"""Service keys: how another system reads the casino without a person's password."""
