"""Positions written as text, so that a test reads like the rule that it checks."""

from dataclasses import replace
from random import Random

from games.engine import Action, Phase, Play, Rules, Verb, apply, awaited, deal_from, start
from games.engine import legal_actions as legal
from games.engine.deck import with_outcome

# In each layout seat 3 deals, and seat 0 calls spades. A hand's first four cards are its first
# batch, and `play_out` plays the leftmost legal card.
SWEEP = (
    "AS KS QS JS TS 9S AH KH",
    "8S 7S QH JH TH 9H 8H 7H",
    "AD KD QD JD TD 9D 8D 7D",
    "AC KC QC JC TC 9C 8C 7C",
)
"""Seat 0 takes all eight."""

ONE_LOSER = ("AS KS QS JS TS 9S AH 7H", "8S 7S QH JH TH 9H 8H KH", *SWEEP[2:])
"""Seat 0 takes the first seven, and seat 1 the last."""

LEVEL = ("AS KS QS JS 7H 8H 9H TH", "TS 9S 8S 7S AH KH QH JH", *SWEEP[2:])
"""Seat 0 takes the first four, and seat 1 the rest."""

BROKEN = ("7S 8S 9S 7H 8H 9H TH AS", "KS QS JS TS AH KH QH JH", *SWEEP[2:])
"""Seat 0 takes only one trick."""

SWEPT = ("7S 8S 9S TS 7H 8H 9H TH", "AS KS QS JS AH KH QH JH", *SWEEP[2:])
"""Seat 1 takes all eight."""


def trick(cards, leader=0):
    return tuple(Play((leader + place) % 4, card) for place, card in enumerate(cards.split()))


def stacked(hands):
    """The deck that deals four hands in two batches of four, the caller's hand first."""
    held = [hand.split() for hand in hands]
    return [card for batch in (0, 4) for hand in held for card in hand[batch : batch + 4]]


def fresh(dealer=None, **options):
    rules = Rules.parse(options)
    return start(rules, rules.deck, rules.players - 1 if dealer is None else dealer)


def dealt(hands, score=(0, 0), carried=0, **options):
    return replace(deal_from(fresh(**options), stacked(hands)), score=score, carried=carried)


def called(hands, trump="S", **options):
    return do(dealt(hands, **options), 0, "trump", trump)


def do(state, seat, verb, argument=""):
    action = with_outcome(Action(seat, Verb(verb), argument), state.deal.deck, Random(0))
    return apply(state, action)


def play(state, cards):
    for card in cards.split():
        state = do(state, state.deal.turn, "play", card)
    return state


def play_out(state, kapothi=None, tricks=None):
    """Play leftmost cards, following suit, up to `tricks` or to a question with no answer given."""
    while len(state.deal.tricks) != tricks:
        if state.deal.phase is Phase.KAPOTHI and kapothi:
            state = do(state, state.deal.turn, "kapothi", kapothi)
        if state.deal.phase is not Phase.PLAY:
            break
        hand, led = state.deal.hands[state.deal.turn], state.deal.trick[:1]
        state = play(state, next((c for c in hand if led and c[1] == led[0].card[1]), hand[0]))
    return state


def answer_close(state, *wishing, verb="close"):
    for seat in awaited(state):
        state = do(state, seat, verb, "yes" if seat in wishing else "no")
    return state


def choices(state, seat, verb):
    return [action.argument for action in legal(state, seat) if action.verb == verb]


def verbs(state, seat):
    return {action.verb for action in legal(state, seat)}


def award(state):
    return state.results[-1].award
