"""Seeded random matches, and redeals of the cards that a seat cannot see."""

from dataclasses import dataclass, replace

from games.engine import (
    NO,
    OPTIONS,
    PRESETS,
    Action,
    Phase,
    Rules,
    State,
    Verb,
    apply,
    legal_actions,
    start,
)
from games.engine.actions import YES, gift
from games.engine.deck import uniform, with_outcome
from games.engine.tricks import following

# Evenly chosen actions would spend every challenge on the first card, and play every deal alone.
_ODDS = {Verb.CHALLENGE: 0.02, Verb.DEAL: 3}
_LONE_ODDS, _REVOKE_ODDS = 0.08, 0.15
_ALONE = (Verb.HALF, Verb.CLOSE)
_MOST_ACTIONS = 20_000


@dataclass(frozen=True)
class Playout:
    """`actions[n]` leads from `states[n]` to `states[n + 1]`."""

    states: list[State]
    actions: list[Action]


def random_rules(rng, **fixed):
    options = {option: rng.choice(values) for option, values in OPTIONS.items()}
    options |= {"preset": rng.choice(list(PRESETS)), "players": rng.choice([2, 3, 4, 4, 4, 4])}
    return Rules.parse(options | fixed)


def random_start(rules, rng):
    return start(rules, uniform(rules.deck, rng), rng.choice(rules.seats))


def random_action(state, rng):
    """A legal action of any seat or of the house, carrying its outcome if it mixes the deck."""
    by_verb = {}
    for seat in (*state.rules.seats, None):
        for action in legal_actions(state, seat):
            by_verb.setdefault(action.verb, []).append(action)
    [verb] = rng.choices(list(by_verb), [_ODDS.get(verb, 1) for verb in by_verb])
    action = rng.choice(by_verb[verb])
    if verb in _ALONE:
        action = Action(action.seat, verb, YES if rng.random() < _LONE_ODDS else NO)
    elif verb is Verb.PLAY and state.rules.honour and rng.random() > _REVOKE_ODDS:
        honest = following(state.deal.hands[action.seat], state.deal.trick)
        action = Action(action.seat, verb, rng.choice(honest))
    return with_outcome(action, state.deal.deck, rng)


def random_match(rules, rng):
    """A whole match, from its first shuffle to the phase `finished`."""
    states, actions = [random_start(rules, rng)], []
    while states[-1].deal.phase is not Phase.FINISHED:
        assert len(actions) < _MOST_ACTIONS, "The match does not end."
        actions.append(random_action(states[-1], rng))
        states.append(apply(states[-1], actions[-1]))
    return Playout(states, actions)


def unseen(state, seat):
    """The cards whose place `seat` may not know, worked out without the engine's `view`."""
    deal = state.deal
    seen = {action.argument for action in deal.actions if action.verb is Verb.PLAY}
    seen.add(deal.trump_card)
    seen.update(challenge.revoke.held for challenge in deal.challenges if challenge.revoke)
    called = any(action.verb in (Verb.TRUMP, Verb.BLIND) for action in deal.actions)
    under_the_cross = state.rules.players == 4 and not called and seat == (deal.dealer + 3) % 4
    if seat is not None and not under_the_cross:
        seen.update(deal.hands[seat])
    if seat is not None and seat in (deal.lone, deal.sitting_out):
        gifts = (action.argument for action in deal.actions if action.verb is Verb.GIVE)
        seen.update(card for cards in gifts for card in cards.split())
    return [card for card in state.rules.deck if card not in seen]


def redeal_unseen(state, seat, rng):
    """`state` with every secret from `seat` (None: a spectator) changed at random.

    The secrets are the unseen cards, the deck's order, revokes that nobody has caught, and the
    other seats' wishes to play alone. The result is for looking at, not for playing on.
    """
    deal, hidden = state.deal, unseen(state, seat)
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    def disguised(action):
        if action.verb is Verb.GIVE:
            return replace(action, argument=gift(swapped(action.argument.split())))
        if action.verb in _ALONE and action.seat not in (seat, deal.lone):
            return replace(action, argument=rng.choice([YES, NO]))
        return action

    redealt = replace(
        deal,
        deck=uniform(deal.deck, rng),
        hands=tuple(map(swapped, deal.hands)),
        stock=swapped(deal.stock),
        revokes=tuple(revoke for revoke in deal.revokes if revoke.seat == seat),
        actions=tuple(map(disguised, deal.actions)),
    )
    return replace(state, deal=redealt)
