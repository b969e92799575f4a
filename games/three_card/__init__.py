"""Three Card Poker, with an Ante bonus and Pair Plus."""
