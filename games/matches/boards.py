"""The rules of a set of boards, and how a position on a board is named."""

from hashlib import sha256

from games.engine import Rules
from games.engine.state import Deal

BOARDS = 8
RULES = Rules.parse({"preset": "simple", "stop_when_decided": True, "boards": BOARDS})


def position_key(deal: Deal) -> str:
    """Names a board and the actions so far, without giving a card away."""
    actions = [f"{action.verb}:{action.argument}" for action in deal.actions]
    return sha256(" ".join([str(deal.dealer), *deal.deck, *actions]).encode()).hexdigest()[:32]
