"""Challenging a revoke."""

from games.bots.knowledge import tricks_so_far
from games.engine import Action, Suit, Verb, View
from games.engine.actions import accusation


def challenge(view: View) -> Action | None:
    """A challenge that must be upheld: an opponent has played a suit that they failed to follow."""
    if not view.rules.honour:
        return None
    failed: dict[tuple[int, Suit], int] = {}
    for number, plays in enumerate(tricks_so_far(view)):
        led = plays[0].card[1]
        for seat, card in plays:
            if (seat, card[1]) in failed:
                action = Action(view.seat, Verb.CHALLENGE, accusation(seat, failed[seat, card[1]]))
                if action in view.legal:
                    return action
            if card[1] != led:
                failed.setdefault((seat, led), number)
    return None
