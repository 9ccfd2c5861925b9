"""A baseline that only follows the advice that players pass on."""

from games.bots import club
from games.bots.knowledge import Knowledge
from games.engine import Action, Card, Phase, Verb, View
from games.engine.cards import STRENGTH
from games.engine.tricks import beats, following, winning


def choose(view: View) -> Action:
    if view.phase is not Phase.PLAY:
        return club.choose(view)
    known = Knowledge(view)
    return Action(view.seat, Verb.PLAY, _reply(known) if view.trick else _lead(known))


def _lead(known: Knowledge) -> Card:
    trumps = known.held(known.trump)
    side_cards = [card for card in known.hand if card not in trumps]
    if len(trumps) >= 4 and not known.higher(trumps[0]) and known.opponents_may_trump:
        return trumps[0]
    if masters := [card for card in side_cards if not known.higher(card)]:
        return max(masters, key=STRENGTH.__getitem__)
    if asked_for := known.held(known.signal):
        return asked_for[-1]
    return min(side_cards, key=STRENGTH.__getitem__) if side_cards else trumps[0]


def _reply(known: Knowledge) -> Card:
    trick, trump = known.view.trick, known.trump
    cards = sorted(following(known.hand, trick), key=lambda c: (c[1] == trump, STRENGTH[c]))
    if known.partner_is_winning:
        if cards[0][1] != trick[0].card[1]:
            wanted = {card[1] for card in cards if card[1] != trump and not known.higher(card)}
            return next((c for c in cards if c[1] in wanted and known.higher(c)), cards[0])
        return cards[0]
    winners = [card for card in cards if beats(card, winning(trick, trump).card, trump)]
    if winners and known.yet_to_play and winners[0][1] == trick[0].card[1]:
        return next((card for card in winners if not known.higher(card)), winners[0])
    return winners[0] if winners else cards[0]
