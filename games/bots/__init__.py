"""Computer players. Each decides from one seat's view, and so cannot peek.

Importing this package loads neither numba nor numpy. Asking the expert does.
"""

from games.bots.choosing import choose
from games.bots.explaining import Explanation, Hint, Why, explain
from games.bots.honour import challenge
from games.bots.levels import Level

__all__ = ["Explanation", "Hint", "Level", "Why", "challenge", "choose", "explain"]
