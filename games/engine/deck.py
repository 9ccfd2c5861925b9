"""The table's one deck: how it is gathered, and what each gesture does to it.

The caller supplies the randomness. A gesture chooses only the kind and amount of mixing.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from games.engine.actions import MIXING, Action, Verb
from games.engine.cards import Cards
from games.engine.state import Deal, Phase

MOST_STROKES = 10
"""The limit for one wash action. A stroke is about a tenth of a second of lively dragging."""
MOST_GESTURES = 1000
WELL_MIXED = 100

_WASH_REACH = 8
_CUT_SLIP = 2
# Seven riffles bring 32 cards within 0.164 of uniform, and a hundred strokes do as well.
_MIXING_WORTH = {Verb.RIFFLE: 15, Verb.CHOP: 2, Verb.SHUFFLE: WELL_MIXED, Verb.INSIST: WELL_MIXED}


def uniform(deck: Cards, rng: Random) -> Cards:
    return tuple(rng.sample(deck, len(deck)))


def wash(deck: Cards, strokes: int, rng: Random) -> Cards:
    """Wash the deck: each stroke slides a few neighbouring cards past the next few."""
    for _ in range(strokes):
        gap = rng.randrange(1, len(deck))
        top = max(0, gap - rng.randint(1, _WASH_REACH))
        bottom = gap + rng.randint(1, _WASH_REACH)
        deck = deck[:top] + deck[gap:bottom] + deck[top:gap] + deck[bottom:]
    return deck


def chop(deck: Cards, rng: Random) -> Cards:
    """Move the packet between two different gaps to the top."""
    top, bottom = sorted(rng.sample(range(1, len(deck)), 2))
    return deck[top:bottom] + deck[:top] + deck[bottom:]


def riffle(deck: Cards, rng: Random) -> Cards:
    """Riffle by Gilbert–Shannon–Reeds: a fair coin for each place says which half fills it."""
    coins = [rng.getrandbits(1) for _ in deck]
    halves = iter(deck[: coins.count(0)]), iter(deck[coins.count(0) :])
    return tuple(next(halves[coin]) for coin in coins)


def cut(deck: Cards, place: int, rng: Random) -> Cards:
    """Cut within two cards of `place`, so that nobody can cut to a card that they remember."""
    place = rng.randint(max(1, place - _CUT_SLIP), min(len(deck) - 1, place + _CUT_SLIP))
    return deck[place:] + deck[:place]


def with_outcome(action: Action, deck: Cards, rng: Random) -> Action:
    """A legal `action`, carrying the deck's new order if it is one that mixes."""
    if action.verb not in MIXING:
        return action
    match action.verb:
        case Verb.WASH:
            mixed = wash(deck, int(action.argument), rng)
        case Verb.CHOP:
            mixed = chop(deck, rng)
        case Verb.RIFFLE:
            mixed = riffle(deck, rng)
        case Verb.CUT:
            mixed = cut(deck, int(action.argument), rng)
        case _:
            mixed = uniform(deck, rng)
    return replace(action, deck=mixed)


def meter(shuffling: Iterable[Action]) -> int:
    """How well mixed the deck is, from 0 to `WELL_MIXED`, judged by the gestures alone."""
    worth = sum(
        int(action.argument) if action.verb is Verb.WASH else _MIXING_WORTH.get(action.verb, 0)
        for action in shuffling
    )
    return min(worth, WELL_MIXED)


def gathered(deal: Deal) -> Cards:
    """The deck after a deal: tricks in the order won, hands in seat order, then the undealt."""
    if deal.phase in (Phase.SHUFFLE, Phase.CUT):
        return deal.deck
    plays = [play for trick in deal.tricks for play in trick.plays] + list(deal.trick)
    held = [card for hand in deal.hands for card in hand]
    return (*(play.card for play in plays), *held, *deal.stock)
