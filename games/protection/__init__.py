"""Evidence of cheating from cards and decisions, for any game and rule set.

`evidence.py` is the method and `allowance.py` the levels at which it flags. Each other module
turns one round into the factors of one test.
"""
