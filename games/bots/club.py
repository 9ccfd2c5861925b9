"""The club player: the advice that players pass on, with counted cards and noted voids."""

from games.bots import club_play, half_court
from games.bots.calling import advised_trump, best_two, lone_trump, worst_two
from games.bots.knowledge import Knowledge
from games.bots.odds import Odds
from games.bots.stakes import payoffs, worth_the_risk
from games.engine import HALF_COURT, NO, YES, Action, Phase, Verb, View
from games.engine.actions import BLIND_PLACES, gift
from games.engine.cards import of_suit


def choose(view: View) -> Action:
    match view.phase:
        case Phase.PLAY:
            merits = club_play.merits(Knowledge(view))
            return Action(view.seat, Verb.PLAY, max(merits, key=merits.__getitem__))
        case Phase.TRUMP:
            return _call(view)
        case Phase.EXCHANGE:
            lone = view.seat == view.lone
            cards = worst_two(view.hand) if lone else best_two(view.hand, view.trump)
            return Action(view.seat, Verb.GIVE, gift(cards))
        case Phase.HALF:
            bold = sweep_chance(view) > half_court.least_chance(view)
            return Action(view.seat, Verb.HALF, YES if bold else NO)
        case Phase.CLOSE:
            # A hand that could sweep alone nearly always wins the ordinary way, and often sweeps.
            ordinary = payoffs(view)
            otherwise = (ordinary[-1] + ordinary[-2]) / 2
            bold = worth_the_risk(sweep_chance(view), payoffs(view, lone=view.seat), otherwise)
            return Action(view.seat, Verb.CLOSE, YES if bold else NO)
    yes, otherwise = payoffs(view, announced_by=view.seat), payoffs(view)[-1]
    bold = worth_the_risk(sweep_chance(view), yes, otherwise)
    return Action(view.seat, Verb.KAPOTHI, YES if bold else NO)


def sweep_chance(view: View) -> float:
    if view.phase is Phase.HALF:
        return half_court.prospect(view.hand)[0]
    trump = lone_trump(view.hand) if view.phase is Phase.CLOSE else view.trump
    return Odds(Knowledge(view)).sweep(view.hand, trump)


def _call(view: View) -> Action:
    if view.undertaking == HALF_COURT:
        return Action(view.seat, Verb.TRUMP, half_court.prospect(view.hand)[1])
    suit = advised_trump(view.hand) if view.lone is None else lone_trump(view.hand)
    throw_in = Action(view.seat, Verb.RESHUFFLE)
    if throw_in in view.legal and len(of_suit(view.hand, suit)) < 3:
        return throw_in
    # With one card of each suit, a blind call makes sure of a second trump.
    blind = Action(view.seat, Verb.BLIND, BLIND_PLACES[0])
    if blind in view.legal and len(of_suit(view.hand, suit)) == 1:
        return blind
    return Action(view.seat, Verb.TRUMP, suit)
