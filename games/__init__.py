"""The games as pure functions: no Django, no clock and no entropy. Start with `games.game`."""

from games.forwarding import forward
from games.released import MOVES

forward(MOVES)
