from itertools import chain, combinations

import numpy as np
import pytest

from games.cards import DECK
from games.crazy4.hands import strength


@pytest.fixture(scope="session")
def every_hand():
    """All 2,598,960 hands, one to a row."""
    return np.fromiter(chain.from_iterable(combinations(DECK, 5)), np.int8).reshape(-1, 5)


@pytest.fixture(scope="session")
def every_strength():
    """The engine's strength for each row of `every_hand`."""
    return np.fromiter(map(strength, combinations(DECK, 5)), np.int32)
