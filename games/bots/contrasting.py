"""How a better choice differs from the one made, in facts that the player could know.

A fact is offered only if it is true of one choice and not of the other. Where none is, there is
no reason: the coach then gives its numbers.
"""

from itertools import islice

from games.bots import lead_facts, reply_facts
from games.bots.facts import Fact, Point
from games.bots.knowledge import Knowledge
from games.bots.stakes import payoffs
from games.engine import YES, Action, Suit, Verb, View
from games.engine.cards import STRENGTH


def contrast(view: View, played: Action, better: Action) -> tuple[Fact, ...]:
    """At most two facts that tell `better` from `played`, the weightier first."""
    if played.verb is not better.verb or played == better:
        return ()
    known = Knowledge(view)
    match better.verb:
        case Verb.PLAY if view.trick:
            return tuple(islice(reply_facts.facts(known, played.argument, better.argument), 1))
        case Verb.PLAY:
            return lead_facts.facts(known, played.argument, better.argument)
        case Verb.TRUMP:
            fact = _call(known, played.argument, better.argument)
        case Verb.KAPOTHI:
            fact = _announcing(known) if better.argument == YES else _keeping_quiet(known)
        case _:
            fact = None
    return (fact,) if fact else ()


def _call(known: Knowledge, played: Suit, better: Suit) -> Fact | None:
    good, poor = known.held(better), known.held(played)
    if len(good) > len(poor):
        return Fact(Point.LONGER_SUIT, better, played, count=len(good), against=len(poor))
    if not good or len(good) < len(poor):
        return None
    if poor[0][0] == "A" and good[0][0] != "A":
        return Fact(Point.ACE_WINS_ANYWAY, better, played, cited=poor[0])
    if STRENGTH[good[0]] > STRENGTH[poor[0]]:
        return Fact(Point.HIGHER_SUIT, good[0], poor[0])
    return None


def _announcing(known: Knowledge) -> Fact | None:
    safe = not known.opponents_may_trump or len(known.held(known.trump)) == len(known.hand)
    if safe and not any(map(known.threat, known.hand)):
        return Fact(Point.SWEEP_CERTAIN, known.hand[0])
    return None


def _keeping_quiet(known: Knowledge) -> Fact | None:
    view = known.view
    if payoffs(view, announced_by=view.seat)[-1] <= payoffs(view)[-2]:
        return Fact(Point.SWEEP_NEEDLESS, "")
    for card in known.hand:
        if threat := known.threat(card):
            return Fact(Point.OUTRANKED, card, cited=threat)
    return None
