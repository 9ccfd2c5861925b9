"""The beginner: grabs the trick in sight with a big card, counts nothing, and minds a partner."""

from random import Random

from games.bots import club
from games.bots.knowledge import Knowledge
from games.engine import NO, OFFERS, SUITS, YES, Action, Card, Phase, Verb, View
from games.engine.cards import STRENGTH, of_suit
from games.engine.tricks import beats, following, winning

_NOTICES_A_RUFF = 0.75
_CASHES_AN_ACE = 0.6


def choose(view: View, rng: Random) -> Action:
    match view.phase:
        case Phase.PLAY:
            known = Knowledge(view)
            card = _reply(known, rng) if view.trick else _lead(known, rng)
            return Action(view.seat, Verb.PLAY, card)
        case Phase.TRUMP:
            points = {s: sum(4 + STRENGTH[c] for c in of_suit(view.hand, s)) for s in SUITS}
            return Action(view.seat, Verb.TRUMP, max(SUITS, key=points.__getitem__))
        case Phase.HALF | Phase.CLOSE:
            return Action(view.seat, OFFERS[view.phase].verb, NO)
        case Phase.KAPOTHI:
            obvious = all(card[1] == view.trump or card[0] == "A" for card in view.hand)
            bold = obvious and club.choose(view).argument == YES
            return Action(view.seat, Verb.KAPOTHI, YES if bold else NO)
    return club.choose(view)


def _lead(known: Knowledge, rng: Random) -> Card:
    cards = [card for card in known.hand if not known.wastes_trumps(card)] or list(known.hand)
    if asked_for := known.held(known.signal):
        return asked_for[0]
    aces = [card for card in cards if card[0] == "A"]
    if aces and rng.random() < _CASHES_AN_ACE:
        return rng.choice(aces)
    return known.held(rng.choice(cards)[1])[0]


def _reply(known: Knowledge, rng: Random) -> Card:
    trick, trump = known.view.trick, known.trump
    cards = sorted(following(known.hand, trick), key=lambda c: (c[1] == trump, STRENGTH[c]))
    best = winning(trick, trump).card
    winners = [card for card in cards if beats(card, best, trump)]
    if not winners or known.partner_is_winning:
        return cards[0]
    if winners[0][1] == trick[0].card[1]:
        return winners[-1]
    return winners[0] if rng.random() < _NOTICES_A_RUFF else cards[0]
