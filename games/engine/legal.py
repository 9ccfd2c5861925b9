"""Who may do what. The pages, the server's checks and the bots all ask here."""

from functools import cache, lru_cache
from itertools import combinations
from typing import assert_never

from games.engine.actions import BLIND_PLACES, NO, YES, Action, Verb, accusation, gift
from games.engine.cards import DECK, NUMBER_RANKS, SUITS, in_order
from games.engine.deck import MOST_GESTURES, MOST_STROKES
from games.engine.state import OFFERS, Phase, State
from games.engine.tricks import following

# Built once: listing a hand's plays is the engine's hottest path.
_PLAYS = [{card: Action(seat, Verb.PLAY, card) for card in DECK} for seat in range(4)]
_OPEN_TO_CHALLENGE = (Phase.PLAY, Phase.KAPOTHI, Phase.CHALLENGE)


def awaited(state: State) -> tuple[int, ...]:
    """The seats that play is waiting for. Empty when it is for the house to act."""
    deal = state.deal
    if deal.turn is not None:
        return (deal.turn,)
    if (offer := OFFERS.get(deal.phase)) is None:
        return ()
    asked = {(deal.dealer + 1 + place) % 4 for place in offer.places}
    return tuple(sorted(asked - {each.seat for each in deal.actions if each.verb is offer.verb}))


def legal_actions(state: State, seat: int | None) -> tuple[Action, ...]:
    """All that `seat` may do now. Seat None is the house."""
    if seat is None:
        return _for_the_house(state)
    actions = _in_turn(state, seat) if seat in awaited(state) else ()
    return actions + _challenges(state, seat) if state.rules.honour else actions


def _for_the_house(state: State) -> tuple[Action, ...]:
    match phase := state.deal.phase:
        case Phase.SHUFFLE:
            return (Action(None, Verb.SHUFFLE),) if state.rules.shuffle == "automatic" else ()
        case Phase.CHALLENGE:
            return (Action(None, Verb.SETTLE),)
        case Phase.SCORED:
            return (Action(None, Verb.NEXT),)
        case Phase.CUT | Phase.TRUMP | Phase.HALF | Phase.CLOSE | Phase.EXCHANGE:
            return ()
        case Phase.PLAY | Phase.KAPOTHI | Phase.FINISHED:
            return ()
    assert_never(phase)


def _in_turn(state: State, seat: int) -> tuple[Action, ...]:
    rules, deal = state.rules, state.deal
    hand = deal.hands[seat]
    # Cards are listed in order: the order of dealing would give away the deck's.
    match phase := deal.phase:
        case Phase.PLAY:
            cards = hand if rules.honour else following(hand, deal.trick)
            return tuple(map(_PLAYS[seat].__getitem__, in_order(cards)))
        case Phase.SHUFFLE:
            return _shuffles(seat, len(deal.shuffling))
        case Phase.CUT:
            return _cuts(seat, len(deal.deck))
        case Phase.TRUMP:
            return _calls(state, seat)
        case Phase.HALF | Phase.CLOSE:
            return _answers(seat, OFFERS[phase].verb)
        case Phase.EXCHANGE:
            pairs = combinations(in_order(hand), 2)
            return tuple(Action(seat, Verb.GIVE, gift(pair)) for pair in pairs)
        case Phase.KAPOTHI:
            return _answers(seat, Verb.KAPOTHI)
        case Phase.CHALLENGE | Phase.SCORED | Phase.FINISHED:
            return ()
    assert_never(phase)


def _calls(state: State, seat: int) -> tuple[Action, ...]:
    rules, deal = state.rules, state.deal
    calls = [Action(seat, Verb.TRUMP, suit) for suit in SUITS]
    if deal.lone is not None:
        return tuple(calls)
    if rules.blind_trump:
        calls += [Action(seat, Verb.BLIND, place) for place in BLIND_PLACES]
    if rules.number_card_redeal and all(card[0] in NUMBER_RANKS for card in deal.hands[seat]):
        calls.append(Action(seat, Verb.RESHUFFLE))
    return tuple(calls)


def _answers(seat: int, verb: Verb) -> tuple[Action, ...]:
    return Action(seat, verb, YES), Action(seat, verb, NO)


@cache
def _cuts(seat: int, cards: int) -> tuple[Action, ...]:
    cuts = (Action(seat, Verb.CUT, str(place)) for place in range(1, cards))
    return (*cuts, Action(seat, Verb.DECLINE), Action(seat, Verb.INSIST))


@lru_cache(maxsize=256)
def _shuffles(seat: int, gestures: int) -> tuple[Action, ...]:
    actions = [Action(seat, Verb.SHUFFLE)]
    if gestures:
        actions.append(Action(seat, Verb.DEAL))
    if gestures < MOST_GESTURES:
        actions += [Action(seat, Verb.CHOP), Action(seat, Verb.RIFFLE)]
        actions += [Action(seat, Verb.WASH, str(n)) for n in range(1, MOST_STROKES + 1)]
    return tuple(actions)


def _challenges(state: State, seat: int) -> tuple[Action, ...]:
    rules, deal = state.rules, state.deal
    side = rules.side(seat)
    spent = any(rules.side(challenge.by) == side for challenge in deal.challenges)
    if spent or deal.phase not in _OPEN_TO_CHALLENGE:
        return ()
    tricks = [trick.plays for trick in deal.tricks] + [deal.trick]
    return tuple(
        Action(seat, Verb.CHALLENGE, accusation(play.seat, number))
        for number, plays in enumerate(tricks)
        for play in plays
        if rules.side(play.seat) != side
    )
